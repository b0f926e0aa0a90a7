import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { oneOf } from "../../kernel/core/schema.ts";
import { addExamples } from "../help.ts";
import { copyRuntime } from "../runtime/copy.ts";
import { ENGINE_NAMES, ENGINES, type EngineName } from "../runtime/engines.ts";
import { checkFlag, firstFew, invalid } from "../speech.ts";
import { writingAsync } from "../system-errors.ts";
import { tell } from "../terminal.ts";

interface Flags {
  out?: string;
  only?: string;
  force?: boolean;
}

export function define(command: Command): void {
  command
    .description("copy the Lua, Godot or Unity runtime into a game")
    .argument(
      "<engine>",
      `one of ${ENGINE_NAMES.join(", ")}; godot is Godot 4.4 and later, and unity is any C#`,
    )
    .option("-o, --out <folder>", "the game's folder (required)")
    .option("--only <part>", "board or map: copy only what that needs; Spire maps go with map")
    .option("--force", "replace files that have been edited")
    .action(run);
  addExamples(command, ["runtime lua --out my-game", "runtime godot --only map --out ."]);
}

async function run(engine: string, { out, only, force = false }: Flags): Promise<void> {
  const name = checkFlag<EngineName>("engine", oneOf(ENGINE_NAMES), engine);
  if (only !== undefined) checkFlag("--only", oneOf(["board", "map"]), only);
  if (out === undefined || out === "") throw invalid("runtime-needs-folder", { name });
  const { source, scripts, placeIn, refuseIfTooOld } = ENGINES[name];
  // The whole runtimes lie beside dist/, and their parts within it.
  const folder = only === undefined ? "../../runtimes" : `../runtimes/${only}`;
  const from = fileURLToPath(new URL(`${folder}/${source}`, import.meta.url));
  await writingAsync(out, async () => {
    refuseIfTooOld?.(out);
    const to = placeIn(out);
    const { written, removed } = await copyRuntime(from, to, scripts, force);
    const path = join(to, scripts?.[0] ?? "");
    tell(written + removed.length > 0 ? "runtime-copied" : "runtime-current", { name, path });
    if (removed.length > 0) {
      tell("stale-removed", { count: removed.length, folder: path, files: firstFew(removed) });
    }
  });
}
