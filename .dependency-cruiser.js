// Imports only point up these lists. Folders that share a line never import each other. See docs/architecture.md.
const LAYERS = [
  ["cards"],
  ["games"],
  ["notation"],
  ["attempt"],
  ["solver"],
  ["coach"],
  ["stats"],
  ["library", "web"],
  ["cli"],
];

const WEB_LAYERS = [
  ["styles"],
  ["base"],
  ["solver"],
  ["storage"],
  ["widgets", "progress"],
  ["table"],
  ["game"],
  ["stage"],
  ["play", "review", "stats", "home", "practice", "solve"],
  ["app", "pages"],
  ["entries"],
];

/** A folder may import only from itself and from earlier lines. One that is on no line can be imported by none. */
function layerRules(root, layers) {
  return layers.flatMap((line, index) =>
    line.map((folder) => ({
      name: `${root}/${folder}-imports-only-earlier-layers`,
      severity: "error",
      from: { path: `^${root}/${folder}/` },
      to: {
        path: `^${root}/[^/]+/`,
        pathNot: `^${root}/(${[folder, ...layers.slice(0, index).flat()].join("|")})/`,
      },
    })),
  );
}

export default {
  forbidden: [
    ...layerRules("src", LAYERS),
    ...layerRules("src/web", WEB_LAYERS),
    { name: "no-loose-files-in-web", severity: "error", from: {}, to: { path: "^src/web/[^/]+$" } },
    { name: "cli-apart-from-web", severity: "error", from: { path: "^src/cli/" }, to: { path: "^src/web/" } },
    {
      name: "library-face-only-for-cli",
      severity: "error",
      from: { pathNot: "^src/cli/" },
      to: { path: "^src/index\\.ts$" },
    },
    {
      name: "node-only-in-cli",
      severity: "error",
      from: { pathNot: "^src/cli/" },
      to: { dependencyTypes: ["core"] },
    },
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.ts$" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
