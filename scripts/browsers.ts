import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const CHROMIUM_NAMES = ["chromium", "google-chrome", "google-chrome-stable", "chromium-browser", "chrome"];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** Keeps the browser itself off the network, and off a graphics card that a server may lack. */
export const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export function onPath(name: string): string[] {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.map((folder) => join(folder, name)).filter(existsSync);
}

/** Ubuntu puts a stub on PATH that only says how to install the real thing. */
const runs = (file: string) => spawnSync(file, ["--version"]).status === 0;

export function findChromium(): string | undefined {
  const playwrights = [chromium.executablePath()].find(existsSync);
  return (
    process.env.OPENHAND_CHROMIUM || [...CHROMIUM_NAMES.flatMap(onPath), MAC_CHROME].find(runs) || playwrights
  );
}

/** Chromium without its windows, in which the tests take little over half as long. It has no back/forward cache. */
export function findHeadlessShell(): string | undefined {
  return process.env.OPENHAND_CHROMIUM || onPath("chromium-headless-shell").find(runs);
}

export function findFirefox(): string | undefined {
  return onPath("firefox-esr").find(runs);
}

/** WebKitGTK's own small browser. Debian keeps it off PATH, in a folder named for the processor and the version. */
export function findMiniBrowser(): string | undefined {
  const within = (folder: string, pattern: RegExp) =>
    (existsSync(folder) ? readdirSync(folder) : [])
      .filter((name) => pattern.test(name))
      .map((name) => join(folder, name));
  return within("/usr/lib", /-linux-gnu/)
    .flatMap((folder) => within(folder, /^webkit2?gtk-/))
    .flatMap((folder) => within(folder, /^MiniBrowser$/))[0];
}
