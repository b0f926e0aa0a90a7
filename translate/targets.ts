import { CSHARP_TARGET } from "./csharp/index.ts";
import { GDSCRIPT_TARGET } from "./gdscript/index.ts";
import { LUA_TARGET } from "./lua/index.ts";
import type { Target } from "./model.ts";

/** The runtimes that `npm run runtimes` writes. */
export const TARGETS: readonly Target[] = [LUA_TARGET, CSHARP_TARGET, GDSCRIPT_TARGET];
