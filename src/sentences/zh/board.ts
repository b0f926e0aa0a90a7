import type * as english from "../en/board.ts";

export const BOARD: typeof english.BOARD = {};
