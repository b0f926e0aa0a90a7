import type * as english from "../en/pack.ts";

export const PACK: typeof english.PACK = {};
