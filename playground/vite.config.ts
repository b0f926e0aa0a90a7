import { globSync } from "tinyglobby";
import { defineConfig, type Plugin } from "vite";
import { fileSchema } from "../scripts/file-schemas.ts";
import { assetsOf, modulesOf, noticesFor } from "../scripts/notices.ts";

/** The workers are built first, so the page's own bundle is the last to add to this. */
const bundled: string[] = [];

function notices(isPage: boolean): Plugin {
  return {
    name: "notices",
    generateBundle(_, bundle) {
      bundled.push(...modulesOf(Object.values(bundle)));
      if (!isPage) return;
      const sheets = globSync("**/*.css", { cwd: import.meta.dirname, absolute: true });
      const source = noticesFor("This page", bundled.concat(sheets.flatMap(assetsOf)));
      this.emitFile({ type: "asset", fileName: "licenses.md", source });
    },
  };
}

/** The text editor completes words from the schemas that the package ships. */
function schemas(): Plugin {
  const name = "virtual:schemas";
  const json = JSON.stringify({ rules: fileSchema("rules"), campaign: fileSchema("campaign") });
  return {
    name: "schemas",
    resolveId: (id) => (id === name ? `\0${name}` : undefined),
    load: (id) => (id === `\0${name}` ? `export default ${json};` : undefined),
  };
}

export default defineConfig({
  // Relative URLs let the folder work under any path of any static host.
  base: "./",
  logLevel: "warn",
  plugins: [notices(true), schemas()],
  resolve: {
    alias: [
      { find: /^jschardet$/, replacement: `${import.meta.dirname}/work/detector.ts` },
      // A browser's own decoder is sound.
      { find: "@exodus/bytes/encoding.js", replacement: "@exodus/bytes/encoding-browser.js" },
    ],
  },
  worker: { plugins: () => [notices(false)] },
  build: {
    outDir: "../dist/playground",
    emptyOutDir: true,
    // The font and the icons travel inside the page's two files, so it later fetches only a
    // runtime that is asked for, the text editor, and the detector of encodings.
    assetsInlineLimit: () => true,
    chunkSizeWarningLimit: 2000,
    modulePreload: false,
  },
});
