import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium, findFirefox } from "./scripts/browsers.ts";

const firefox = findFirefox();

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
    { name: "chromium", use: { launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS } } },
    ...(firefox
      ? [
          {
            name: "firefox",
            grep: /@main/,
            use: {
              browserName: "firefox" as const,
              channel: "moz-firefox",
              launchOptions: { executablePath: firefox },
            },
          },
        ]
      : []),
  ],
});
