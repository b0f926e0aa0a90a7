import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Engine,
  environmentFor,
  GODOT_3,
  GODOT_4,
  makeProject,
  SINGLE_FILE_IN_4,
  scriptText,
} from "../../engines/godot/engines.ts";
import { findProgram } from "../../engines/programs.ts";
import type { Runtime } from "../protocol.ts";

function godot(engine: Engine, slowdown: number): Runtime {
  return {
    name: engine.name,
    language: "gdscript",
    slowdown,
    files: [engine.runtime.from],
    prepare(folder, build) {
      const runtime = { ...engine.runtime, from: join(build, engine.runtime.from) };
      makeProject({ ...engine, runtime }, folder, {
        "driver.gd": readFileSync("test/conformance/drivers/godot.gd", "utf8"),
        "io.gd": scriptText(engine === GODOT_3 ? "io-3.gd" : "io-4.gd"),
      });
      return (requests, answers) => ({
        program: findProgram(engine.program),
        args: [...engine.flags, "--path", folder, "-s", "driver.gd"],
        env: { ...environmentFor(folder), REQUESTS: requests, ANSWERS: answers },
      });
    },
  };
}

// The single file takes a thin slice in Godot 4, as it differs there only in its prelude.
export default [godot(GODOT_4, 150), godot(GODOT_3, 400), godot(SINGLE_FILE_IN_4, 1200)];
