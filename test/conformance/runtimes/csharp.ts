import { join } from "node:path";
import { commandFor, compile, compileRuntime, PLATFORMS, RUNTIME } from "../../csharp/toolchain.ts";
import type { Runtime } from "../protocol.ts";

const SOURCES = ["Driver.cs", "RawJson.cs"].map(
  (name) => `test/conformance/drivers/csharp/${name}`,
);

export default PLATFORMS.map(
  (platform): Runtime => ({
    name: platform,
    language: "csharp",
    slowdown: platform === "Mono" ? 2 : 1,
    files: [RUNTIME],
    prepare(folder) {
      const driver = compile(platform, join(folder, "driver.exe"), SOURCES, [
        compileRuntime(platform, folder),
      ]);
      return (requests, answers) => commandFor(platform, driver, [requests, answers]);
    },
  }),
);
