import { writeFile } from "node:fs/promises";
import { defineConfig, type UserConfig } from "tsdown";

// ES2015 is what WeChat's packer accepts. The small libraries are bundled for the same reason.
const library: UserConfig = {
  entry: {
    index: "src/index.ts",
    board: "src/board/index.ts",
    map: "src/map/index.ts",
    spire: "src/spire/index.ts",
    formats: "src/formats/index.ts",
  },
  platform: "neutral",
  target: "es2015",
  dts: true,
  hash: false,
  outExtensions: () => ({ js: ".js", dts: ".d.ts" }),
  deps: { onlyBundle: false },
  logLevel: "warn",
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
]);
