import { defineConfig } from "vitest/config";
import { boundImports } from "./test/bound-imports.ts";

// Timeouts only catch hangs: speed is measured by the benchmarks, never by a test.
const shared = { testTimeout: 180_000, hookTimeout: 300_000, setupFiles: ["test/setup.ts"] };

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [boundImports],
        test: {
          ...shared,
          name: "unit",
          // No module keeps state that a test can see, and loading the kernel anew for each file is dear.
          isolate: false,
          unstubGlobals: true,
          restoreMocks: true,
          include: ["{src,test,playground,translate}/**/*.test.ts"],
          exclude: [
            "test/engines/**",
            "test/browser/**",
            "test/conformance/conformance.test.ts",
            "**/*.long.test.ts",
          ],
        },
      },
      {
        plugins: [boundImports],
        test: {
          ...shared,
          name: "long",
          include: [
            "{src,test,playground,translate}/**/*.long.test.ts",
            "test/frozen/corpus.test.ts",
          ],
        },
      },
      { test: { ...shared, name: "engines", include: ["test/engines/**/*.test.ts"] } },
      {
        test: { ...shared, name: "conformance", include: ["test/conformance/conformance.test.ts"] },
      },
      { test: { ...shared, name: "browser", include: ["test/browser/**/*.test.ts"] } },
    ],
  },
});
