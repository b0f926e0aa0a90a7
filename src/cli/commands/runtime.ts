import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { oneOf } from "../../kernel/core/schema.ts";
import { addExamples } from "../help.ts";
import { copyRuntime, RUNTIME_NAMES, type RuntimeName } from "../output/runtime.ts";
import { checkFlag, invalid } from "../speech.ts";
import { writingAsync } from "../system-errors.ts";
import { tell } from "../terminal.ts";

export function define(command: Command): void {
  command
    .description("copy the Lua, Godot or Unity runtime into a game")
    .argument(
      "<engine>",
      `one of ${RUNTIME_NAMES.join(", ")}; godot is Godot 4, and unity is any C#`,
    )
    .option("-o, --out <folder>", "the game's folder (required)")
    .action(run);
  addExamples(command, ["runtime lua --out my-game", "runtime godot --out ."]);
}

async function run(engine: string, { out }: { out?: string }): Promise<void> {
  const name = checkFlag<RuntimeName>("engine", oneOf(RUNTIME_NAMES), engine);
  if (out === undefined || out === "") throw invalid("runtime-needs-folder", { name });
  const runtimes = fileURLToPath(new URL("../../runtimes/", import.meta.url));
  await writingAsync(out, async () => {
    const { path, written, removed } = await copyRuntime(name, runtimes, out);
    tell(written + removed.length > 0 ? "runtime-copied" : "runtime-current", { name, path });
    if (removed.length > 0)
      tell("stale-removed", { count: removed.length, folder: path, files: removed });
  });
}
