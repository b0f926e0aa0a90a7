import { defineConfig } from "vite";

export default defineConfig({
  // Relative URLs let the folder work under any path of any static host.
  base: "./",
  logLevel: "warn",
  build: {
    outDir: "../dist/playground",
    emptyOutDir: true,
    // The font and the icons travel inside the page's two files, so it fetches nothing later.
    assetsInlineLimit: () => true,
    chunkSizeWarningLimit: 1000,
    modulePreload: false,
    license: { fileName: "licenses.md" },
  },
});
