import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** The compiled command: `npm run build:node` makes it. */
export const MAIN = join(ROOT, "dist/node/cli/main.js");

/** Starts a process. `ended` gives its exit status and all that it wrote; `firstOutput` fails if there is none. */
export function launch(command, args, options = {}) {
  const child = spawn(command, args, options);
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  const silence = async () => Promise.reject(new Error(`It printed nothing: ${(await ended).stderr}`));
  const firstOutput = () => Promise.race([once(child.stdout, "data").then(String), silence()]);
  return { child, ended, firstOutput };
}

export const start = (args) => launch(process.execPath, [MAIN, ...args]);

/** Runs `openhand` to its end. A string is split at its spaces. */
export function openhand(args, input = "") {
  const { child, ended } = start(typeof args === "string" ? args.split(" ") : args);
  child.stdin.end(input);
  return ended;
}

/** A folder that is removed after the calling file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "openhand-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}
