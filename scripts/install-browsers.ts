// Makes sure that the tests have the browsers named on the command line. It fails rather than let a test be skipped.
import { execSync } from "node:child_process";
import { findChromium, findFirefox, findHeadlessShell, findMiniBrowser, onPath } from "./browsers.ts";

interface Need {
  isMet(): unknown;
  readonly debianPackages: string;
  /** For a machine without apt. */
  readonly otherwise?: string;
  /** Whether the same tests run without it, only slower. */
  readonly isOptional?: boolean;
}

const NEEDS: Readonly<Record<string, Need>> = {
  chromium: { isMet: findChromium, debianPackages: "chromium", otherwise: "playwright install chromium" },
  "headless-shell": { isMet: findHeadlessShell, debianPackages: "chromium-headless-shell", isOptional: true },
  firefox: { isMet: findFirefox, debianPackages: "firefox-esr" },
  webkit: {
    isMet: () =>
      findMiniBrowser() && ["WebKitWebDriver", "xvfb-run", "xauth"].every((name) => onPath(name).length > 0),
    debianPackages: "webkit2gtk-driver xvfb xauth",
  },
};

const canUseApt = process.getuid?.() === 0 && onPath("apt-get").length > 0;

function installs(name: string, need: Need, command: string): boolean {
  console.error(`The tests need ${name}. Running: ${command}`);
  try {
    execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
    return Boolean(need.isMet());
  } catch {
    return false;
  }
}

for (const name of process.argv.slice(2)) {
  const need = NEEDS[name];
  if (!need) throw new Error(`No browser is called ${name}.`);
  const apt = `apt-get update -qq && apt-get install -qq -y --no-install-recommends fonts-liberation ${need.debianPackages}`;
  const commands = [canUseApt && apt, need.otherwise].flatMap((command) => command || []);
  if (need.isMet() || commands.some((command) => installs(name, need, command)) || need.isOptional) continue;
  console.error(
    `The tests need ${name}, which could not be installed. On Debian: sudo apt-get install ${need.debianPackages}`,
  );
  process.exitCode = 1;
}
