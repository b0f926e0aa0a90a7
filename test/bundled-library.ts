import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";

/**
 * The library from its source, as one file. Under Vitest every call between two modules goes
 * through a getter, which would make a long run several times slower.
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
