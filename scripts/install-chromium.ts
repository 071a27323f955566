// Makes sure that the browser tests have a Chromium.
import { execSync } from "node:child_process";
import { findChromium, onPath } from "./browsers.ts";

function installs(source: string, command: string): boolean {
  console.error(`No Chromium or Chrome is on PATH or in OPENHAND_CHROMIUM. Installing ${source}…`);
  try {
    execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
    return findChromium() !== undefined;
  } catch {
    return false;
  }
}

const canUseApt = process.getuid?.() === 0 && onPath("apt-get").length > 0;

const isReady =
  findChromium() ||
  (canUseApt &&
    installs(
      "Debian's package",
      "apt-get update -qq && apt-get install -qq -y --no-install-recommends chromium fonts-liberation",
    )) ||
  installs("Playwright's build", "playwright install chromium");

if (!isReady) {
  console.error("Chromium could not be installed. Install it, or set OPENHAND_CHROMIUM to its path.");
  process.exitCode = 1;
}
