import { writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { defineConfig, type Rolldown, type UserConfig } from "tsdown";
import { bundledWorker, OWN_WORKER_FRAME, ownWorker } from "./scripts/inline-worker.ts";
import { bannerFor, modulesOf, noticesFor } from "./scripts/notices.ts";
import { pureConstants } from "./scripts/pure-constants.ts";

/** What the command draws PNGs with, so that it needs no native code and no font of the system's. */
const ASSETS = [
  "@resvg/resvg-wasm/index_bg.wasm",
  "dejavu-fonts-ttf/ttf/DejaVuSans.ttf",
  "dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf",
  "@expo-google-fonts/noto-emoji/700Bold/NotoEmoji_700Bold.ttf",
].map((path) => resolve("node_modules", path));

/** The builds run side by side, and each rewrites the notices, so the last one lists them all. */
const bundled = [...ASSETS];
const notices = {
  name: "notices",
  writeBundle(_: unknown, bundle: Record<string, { type: string }>): void {
    bundled.push(...modulesOf(Object.values(bundle)));
    writeFileSync("dist/THIRD-PARTY-NOTICES.md", noticesFor("This package", bundled));
  },
};

const READING =
  /node_modules.(jschardet|@exodus|numfmt|saxen|htmlparser2|entities).*\.(c?js|json)$/;

const checks = { pluginTimings: false };

// Every library is bundled, so that a game's packer finds no dependency to trip on.
const common: UserConfig = {
  hash: false,
  dts: false,
  deps: { onlyBundle: false },
  inputOptions: { resolve: { mainFields: ["module", "main"] }, checks },
  outExtensions: () => ({ js: ".js", dts: ".d.ts" }),
  logLevel: "warn",
  plugins: [notices],
};

// ES2015 is what WeChat's packer accepts.
const portable: UserConfig = {
  ...common,
  platform: "neutral",
  target: "es2015",
  // Left alone, tsdown builds CommonJS for Node, and takes the libraries' entries for Node.
  inputOptions: {
    platform: "browser",
    resolve: { mainFields: ["browser", "module", "main"] },
    checks,
  },
};

const library: UserConfig = {
  ...portable,
  entry: {
    index: "src/index.ts",
    board: "src/library/board/index.ts",
    map: "src/library/map/index.ts",
    spire: "src/library/spire/index.ts",
    formats: "src/formats/index.ts",
  },
  dts: true,
  inputOptions: { ...portable.inputOptions, preserveEntrySignatures: "allow-extension" },
  plugins: [notices, pureConstants],
  outputOptions: {
    // In a folder of their own, or a chunk of types may take the name of an entry.
    chunkFileNames: "shared/[name].js",
    // A bundler drops an unused file whole, but cannot tell that these libraries do nothing on loading.
    codeSplitting: {
      includeDependenciesRecursively: false,
      groups: [{ name: "reading", test: READING }],
    },
  },
};

/** The elements play with the library's own classes, so `instanceof` and the types agree with it. */
const sharedLibrary: Rolldown.Plugin = {
  name: "shared-library",
  resolveId: {
    order: "pre",
    handler(source) {
      const [, part] = /library\/(board|map)\/index\.ts$/.exec(source) ?? [];
      return part === undefined ? null : { id: `../esm/${part}.js`, external: "absolute" };
    },
  },
};

const elements: UserConfig = {
  ...portable,
  entry: "src/elements/index.ts",
  target: "es2022",
  // Lit's build for Node runs in browsers too, and also in a worker or a server's render of a page.
  inputOptions: { resolve: { conditionNames: ["node", "import"] }, checks },
};

export default defineConfig([
  {
    ...elements,
    format: "esm",
    outDir: "dist/elements",
    dts: true,
    plugins: [sharedLibrary, notices, pureConstants, bundledWorker],
  },
  {
    ...elements,
    format: "iife",
    minify: true,
    clean: false,
    plugins: [notices, pureConstants, ownWorker],
    outputOptions: {
      entryFileNames: "pathloom-elements.min.js",
      postBanner: (chunk) => bannerFor(modulesOf([chunk])) + OWN_WORKER_FRAME.opening,
      postFooter: OWN_WORKER_FRAME.closing,
    },
  },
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
    outputOptions: {
      entryFileNames: "pathloom.min.js",
      postBanner: (chunk) => bannerFor(modulesOf([chunk])),
    },
  },
  {
    ...common,
    entry: {
      main: "src/cli/main.ts",
      janitor: "src/cli/output/janitor.ts",
      worker: "src/cli/jobs/worker.ts",
      // The pool looks for its threads' entry here, beside its own code.
      "entry/worker": "node_modules/tinypool/dist/entry/worker.js",
    },
    platform: "node",
    target: "node20",
    outDir: "dist/cli",
    // Node takes about a millisecond to load a file, so what a plain run needs is in few.
    outputOptions: {
      codeSplitting: {
        groups: [
          { name: "drafts", test: /cli[/\\]output[/\\]drafts\.ts/ },
          { name: "writers", test: /cli[/\\](output[/\\]render|speech)\.ts/ },
          { name: "start", test: /cli[/\\](generate|program|exit|route)\.ts/ },
        ],
      },
    },
    // Less to scan at start-up. Functions keep their names, so that a stack trace can be read.
    minify: { compress: true, mangle: { keepNames: true } },
    // Not in the package: a test reads from them which libraries were bundled.
    sourcemap: "hidden",
    copy: ASSETS.map((from) => ({ from, to: "dist/cli/assets" })),
  },
]);
