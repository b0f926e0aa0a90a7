// The built library as a runtime, for the benchmark to hold the others against.
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import type { Runtime } from "../protocol.ts";

function node(name: string, slowdown: number, flags: string[]): Runtime {
  return {
    name,
    language: "javascript",
    slowdown,
    files: ["dist/pathloom.min.js"],
    prepare(folder) {
      const outfile = join(folder, "driver.mjs");
      const entryPoints = ["test/conformance/drivers/javascript-main.ts"];
      buildSync({ entryPoints, bundle: true, format: "esm", platform: "node", outfile });
      return (requests, answers) => ({
        program: process.execPath,
        args: [...flags, outfile, resolve("dist/esm/index.js"), requests, answers],
      });
    },
  };
}

export default [node("Node", 1, []), node("Node --jitless", 30, ["--jitless", "--no-expose-wasm"])];
