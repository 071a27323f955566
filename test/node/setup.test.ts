import { cpSync } from "node:fs";
import { join } from "node:path";
import { satisfies, subset } from "semver";
import { expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import lock from "../../package-lock.json" with { type: "json" };
import { launch, ROOT, scratchFolder } from "./openhand.ts";

const RANGE = manifest.engines.node;

it("allows no Node that a locked package refuses", () => {
  // Node 24 has no 32-bit Windows build, so packages for that alone stop earlier.
  const packages = Object.entries(lock.packages).filter(([, { cpu }]) => String(cpu) !== "ia32");
  const refusing = packages.filter(([, { engines }]) => !subset(RANGE, engines?.node ?? "*"));
  expect(refusing.map(([path, { engines }]) => `${path}: ${engines.node}`)).toEqual([]);
  expect(lock.packages[""].engines.node).toBe(RANGE);
});

// With no lock file, the script has nothing to install.
const cwd = scratchFolder();
for (const file of ["package.json", ".gitattributes"]) cpSync(join(ROOT, file), join(cwd, file));

it.each(["18.20.8", "20.9.0", "20.19.0", "21.7.3", "22.11.0", "22.13.0", "23.11.0", "24.0.0", "100.0.0"])(
  "checks Node %s against that range before installing",
  async (version) => {
    const pretend = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`;
    const { ended } = launch(process.execPath, ["--import", pretend, join(ROOT, "scripts/install.js")], {
      cwd,
    });
    const refusal = `Openhand needs Node 20 (from 20.19), or 22 (from 22.13), or 24 and later. This is Node ${version}.\n`;
    expect(await ended).toMatchObject(
      satisfies(version, RANGE) ? { status: 0, stderr: "" } : { status: 1, stderr: refusal },
    );
  },
);

it("checks text out with the line ends that the formatter wants, and fixtures as they are", async () => {
  await launch("git", ["init"], { cwd }).ended;
  const args = [
    "check-attr",
    "text",
    "eol",
    "--",
    "src/index.ts",
    "test/fixtures/boards/same/somerset.windows.txt",
  ];
  const { stdout } = await launch("git", args, { cwd }).ended;
  expect(stdout).toContain("index.ts: eol: lf");
  expect(stdout).toContain("windows.txt: text: unset");
});
