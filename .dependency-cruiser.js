// Imports only point up this list. See docs/architecture.md.
const PURE_LAYERS = ["cards", "games", "notation", "attempt", "solver", "coach", "stats"];

const folders = (names) => `^src/(${names.join("|")})/`;

export default {
  forbidden: [
    ...PURE_LAYERS.map((layer, index) => ({
      name: `${layer}-imports-only-earlier-layers`,
      severity: "error",
      from: { path: folders([layer]) },
      to: { path: [folders([...PURE_LAYERS.slice(index + 1), "web", "cli"]), "^src/index\\.ts$"] },
    })),
    { name: "web-apart-from-cli", severity: "error", from: { path: "^src/web/" }, to: { path: "^src/cli/" } },
    { name: "cli-apart-from-web", severity: "error", from: { path: "^src/cli/" }, to: { path: "^src/web/" } },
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
