import { defineConfig } from "vite";

/**
 * The library and the command. They are bundled for speed: V8 folds a module's own constants into the solver's
 * loops, but looks up an imported one each time that it is used.
 */
export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/node",
    rolldownOptions: {
      input: { index: "src/index.ts", "cli/main": "src/cli/main.ts", "cli/worker": "src/cli/worker.ts" },
      output: { chunkFileNames: "[name].js", topLevelVar: false },
    },
  },
});
