import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";

/**
 * The library from its source, as one file, in which a long run is far quicker than in
 * Vitest's own modules.
 */
export function bundledLibrary() {
  const folder = mkdtempSync(join(tmpdir(), "pathloom-library-"));
  const outfile = join(folder, "library.cjs");
  try {
    buildSync({ entryPoints: ["src/index.ts"], bundle: true, format: "cjs", outfile });
    return createRequire(import.meta.url)(outfile);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
