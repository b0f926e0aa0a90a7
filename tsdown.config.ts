import { writeFile } from "node:fs/promises";
import { defineConfig, type UserConfig } from "tsdown";

// The small libraries are bundled, so that a game's packer meets nothing newer than our target.
const common: UserConfig = {
  hash: false,
  dts: false,
  deps: { onlyBundle: false },
  inputOptions: { resolve: { mainFields: ["module", "main"] }, checks: { pluginTimings: false } },
  outExtensions: () => ({ js: ".js", dts: ".d.ts" }),
  logLevel: "warn",
};

// ES2015 is what WeChat's packer accepts.
const portable: UserConfig = { ...common, platform: "neutral", target: "es2015" };

const library: UserConfig = {
  ...portable,
  entry: {
    index: "src/index.ts",
    board: "src/library/board/index.ts",
    map: "src/map/index.ts",
    spire: "src/spire/index.ts",
    formats: "src/formats/index.ts",
  },
  dts: true,
  // In a folder of their own, or a chunk of types may take the name of an entry.
  outputOptions: { chunkFileNames: "shared/[name].js" },
};

export default defineConfig([
  { ...library, format: "esm", outDir: "dist/esm" },
  {
    ...library,
    format: "cjs",
    outDir: "dist/cjs",
    // WeChat wants `main` to end in .js, so the folder says what its files are.
    onSuccess: () => writeFile("dist/cjs/package.json", '{ "type": "commonjs" }\n'),
  },
  {
    ...portable,
    entry: "src/index.ts",
    format: "iife",
    globalName: "Pathloom",
    minify: true,
    clean: false,
    outputOptions: { entryFileNames: "pathloom.min.js" },
  },
  {
    ...common,
    entry: { main: "src/cli/main.ts", worker: "src/cli/jobs/worker.ts" },
    platform: "node",
    target: "node20",
    outDir: "dist/cli",
  },
]);
