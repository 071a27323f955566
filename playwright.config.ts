import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium, findFirefox, findHeadlessShell } from "./scripts/browsers.ts";

export const launchOptions = { executablePath: findChromium(), args: CHROMIUM_FLAGS };
const inShell = {
  launchOptions: { ...launchOptions, executablePath: findHeadlessShell() ?? launchOptions.executablePath },
};
const BACK_AND_FORWARD = "back-forward.spec.ts";

export default defineConfig({
  testDir: "test/browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "dot",
  // Only guards against hangs: speed is the benchmark's business.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { viewport: { width: 900, height: 600 }, serviceWorkers: "block", actionTimeout: 30_000 },
  projects: [
    { name: "chromium", testIgnore: BACK_AND_FORWARD, grepInvert: /@wide/, use: inShell },
    { name: "chromium-wide", grep: /@wide/, use: inShell },
    {
      name: "chromium-cached",
      testMatch: BACK_AND_FORWARD,
      // Playwright turns the back/forward cache off unless told otherwise.
      use: {
        channel: "chromium",
        launchOptions: { ...launchOptions, ignoreDefaultArgs: ["--disable-back-forward-cache"] },
      },
    },
    {
      name: "firefox",
      grep: /@main/,
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: findFirefox() },
      },
    },
    { name: "webkit", testDir: "test/webkit" },
  ],
});
