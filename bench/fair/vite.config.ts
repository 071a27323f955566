import type { UserConfig } from "vite";

/** Bundled as the command is, for the reason given in `vite.node.config.ts`. */
export default {
  logLevel: "warn",
  build: {
    ssr: "bench/fair/main.ts",
    outDir: "node_modules/.cache/bench-fair",
    rolldownOptions: { output: { topLevelVar: false } },
  },
} satisfies UserConfig;
