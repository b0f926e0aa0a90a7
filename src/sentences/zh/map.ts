import type * as english from "../en/map.ts";

export const MAP: typeof english.MAP = {};
