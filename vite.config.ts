import { mergeConfig, type UserConfig } from "vite";
import { compileHint } from "./build/compile-hint.ts";
import { gameBundle, site } from "./build/site-plugin.ts";
import packageJson from "./package.json" with { type: "json" };

// The site's owner may set both. See docs/hosting.md.
const siteUrl = process.env.OPENHAND_URL?.replace(/\/?$/, "/");
const feedback = process.env.OPENHAND_FEEDBACK ?? "";

const BUNDLING = {
  base: "./",
  define: {
    OPENHAND_VERSION: JSON.stringify(packageJson.version),
    OPENHAND_FEEDBACK: JSON.stringify(feedback),
  },
  plugins: [compileHint],
  worker: { format: "es" },
  build: {
    outDir: "dist/site",
    target: ["chrome123", "firefox128", "safari17.5", "ios17.5"],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
} satisfies UserConfig;

export default mergeConfig(BUNDLING, {
  appType: "mpa",
  build: { rolldownOptions: gameBundle("building") },
  plugins: [site({ url: siteUrl, feedback }, BUNDLING)],
} satisfies UserConfig);
