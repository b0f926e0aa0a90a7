import type * as english from "../en/formats.ts";

export const FORMATS: typeof english.FORMATS = {};
