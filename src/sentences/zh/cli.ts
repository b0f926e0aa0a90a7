import type * as english from "../en/cli.ts";

export const CLI: typeof english.CLI = {};
