import type { UserConfig } from "vite";

// Bundled as the command is, since V8 folds a constant into a loop only if it comes from the same module.
export default {
  logLevel: "warn",
  build: { ssr: "bench/fair/main.ts", outDir: "node_modules/.cache/bench-fair" },
} satisfies UserConfig;
