/** What each folder of src/ may import, besides itself. */
const LAYERS = {
  kernel: [],
  sentences: [],
  library: ["kernel", "sentences"],
  elements: ["kernel", "sentences", "library", "formats"],
  formats: ["kernel", "sentences", "library"],
};

/** The playground's folders from the bottom up. Each may import only those before it. */
const PAGE_LAYERS =
  "state settings work link texts ui store code form takeaway board map edit campaign projects welcome tabs".split(
    " ",
  );

module.exports = {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, below]) => ({
      name: `${layer}-imports-downward`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: "^(src|playground)/", pathNot: `^src/(${[layer, ...below].join("|")})/` },
    })),
    ...PAGE_LAYERS.map((layer, height) => ({
      name: `playground-${layer}-imports-downward`,
      severity: "error",
      from: { path: `^playground/${layer}/` },
      to: {
        path: "^playground/",
        pathNot: `^playground/(${PAGE_LAYERS.slice(0, height + 1).join("|")})/`,
      },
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
        pathNot: [
          "^src/index\\.ts$",
          "^src/(library/[a-z]+|formats|elements|upgrade)/index\\.ts$",
          // The editor turns a named gravity into arrows, which no public call gives.
          "^src/library/board/drawings\\.ts$",
          // A zipped campaign's files move as an upgraded one's do.
          "^src/formats/campaign-paths\\.ts$",
        ],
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
