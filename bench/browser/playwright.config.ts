import { defineConfig } from "@playwright/test";
import tests, { launchOptions } from "../../playwright.config.ts";

/** One browser at a time, so that nothing else competes for the processor. */
export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../../test-results",
  reporter: "line",
  workers: 1,
  timeout: 900_000,
  projects: [{ name: "chromium", use: { launchOptions } }],
});
