/** What each folder of src/ may import, besides itself. */
const LAYERS = {
  kernel: [],
  sentences: [],
  library: ["kernel", "sentences"],
  pack: ["kernel", "sentences", "library"],
  formats: ["kernel", "sentences", "library", "pack"],
};

module.exports = {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, below]) => ({
      name: `${layer}-imports-downward`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: "^(src|playground)/", pathNot: `^src/(${[layer, ...below].join("|")})/` },
    })),
    {
      name: "only-cli-touches-node",
      severity: "error",
      from: { path: "^(src|playground)/", pathNot: "^src/cli/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "playground-uses-public-entries",
      severity: "error",
      from: { path: "^playground/" },
      to: {
        path: "^src/",
        pathNot: ["^src/index\\.ts$", "^src/(library/[a-z]+|formats)/index\\.ts$"],
      },
    },
    {
      name: "oracles-share-no-code",
      severity: "error",
      from: { path: "^test/oracles/" },
      to: { path: "^(src|dist)/" },
    },
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
  ],
  options: {
    exclude: "\\.test\\.ts$",
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
