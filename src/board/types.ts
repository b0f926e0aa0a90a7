export type * from "../library/board/types.ts";
