// Installs Openhand outside the checkout, from a tarball and from a git URL, and uses it as a stranger would.
// The tarball is packed from dist/, so build first.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "vite";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

const USER_PROGRAM = `
import { deal, play, type Solution, solve, status } from "openhand";

const start = deal("Somerset", 2);
const solution: Solution = solve(start);
// @ts-expect-error: this would pass if the types were missing.
solution.verdict satisfies number;
console.log(status(play(start, solution.moves)));
`;

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });
}

function packTarball(folder: string): string {
  run(ROOT, "npm", "pack", "--ignore-scripts", "--pack-destination", folder);
  return join(folder, String(readdirSync(folder)[0]));
}

/** A repository of the files as they are now, committed or not. */
function makeRepository(folder: string): string {
  run(folder, "git", "init");
  const git = (...args: string[]) =>
    run(ROOT, "git", `--git-dir=${join(folder, ".git")}`, "--work-tree=.", ...args);
  git("add", "--all");
  git(
    "-c",
    "user.name=Openhand",
    "-c",
    "user.email=",
    "commit",
    "--no-gpg-sign",
    "--no-verify",
    "-m",
    "Check",
  );
  return `git+${pathToFileURL(folder)}`;
}

async function checkSite(openhand: string): Promise<void> {
  const server = spawn(openhand, ["serve", "--port", "0"], {
    cwd: tmpdir(),
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const { value: announcement } = await server.stdout.iterator({ destroyOnReturn: false }).next();
    const [home] = /http:\S+/.exec(String(announcement)) ?? assert.fail("serve printed no address");
    const page = await fetch(`${home}somerset/`);
    const html = await page.text();
    assert.match(html, /<title>[^<]*Somerset/);
    const assets = [...html.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map(([, path]) => String(path));
    assert.notDeepEqual(assets, []);
    for (const path of assets) assert.equal((await fetch(new URL(path, page.url))).status, 200, path);
    assert.match(await (await fetch(`${home}licences/`)).text(), /<h2>preact</);
    assert.equal((await fetch(`${home}package.json`)).status, 404);
  } finally {
    server.kill();
  }
}

function checkCommands(project: string, openhand: string): void {
  assert.equal(JSON.parse(run(project, openhand, "solve", "somerset", "2", "--json")).verdict, "winnable");
  // A census also needs its worker file.
  assert.equal(JSON.parse(run(project, openhand, "census", "golf", "--deals", "1-1", "--jsonl")).par, 6);
}

function checkImportInNode(project: string): void {
  run(project, join(ROOT, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "main.ts");
  assert.equal(run(project, process.execPath, "main.js"), "won\n");
}

async function checkImportInBundle(project: string): Promise<void> {
  await build({
    root: project,
    configFile: false,
    logLevel: "warn",
    build: { lib: { entry: "main.ts", formats: ["iife"], name: "user", fileName: () => "bundle.js" } },
  });
  // A bare context has no `process`, `Buffer` or `require`, like a browser.
  const logged: unknown[] = [];
  const globals = { performance, console: { log: (line: unknown) => logged.push(line) } };
  runInNewContext(readFileSync(join(project, "dist/bundle.js"), "utf8"), globals);
  assert.deepEqual(logged, ["won"]);
}

async function checkInstall(project: string, source: string): Promise<void> {
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  writeFileSync(join(project, "main.ts"), USER_PROGRAM);
  run(project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source);
  const openhand = join(project, "node_modules/.bin/openhand");
  await checkSite(openhand);
  checkCommands(project, openhand);
  checkImportInNode(project);
  await checkImportInBundle(project);
}

const scratch = mkdtempSync(join(tmpdir(), "openhand-package-"));

function newFolder(name: string): string {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

try {
  for (const [kind, prepare] of Object.entries({ tarball: packTarball, git: makeRepository })) {
    const started = performance.now();
    await checkInstall(newFolder(`${kind}-user`), prepare(newFolder(kind)));
    const seconds = Math.round((performance.now() - started) / 1000);
    console.log(`Installed from ${kind}: the site, commands, types and bundle all work (${seconds} s).`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
