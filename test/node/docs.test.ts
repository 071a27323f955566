import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readBoard } from "../../src/index.ts";
import { launch, MAIN, ROOT } from "./openhand.ts";

/** A page's fenced blocks in one language, each with whatever follows the language on its first line. */
function blocks(page, language) {
  const text = readFileSync(join(ROOT, "docs", page), "utf8");
  const found = [...text.matchAll(new RegExp(`^\`\`\`${language} ?(.*)\n([^]*?)^\`\`\`$`, "gm"))];
  expect(found).not.toEqual([]);
  return found.map(([, tag, code]) => ({ tag, code, title: code.split("\n")[0] }));
}

// A line `value; // => expected` becomes an assertion, and every one must be reached.
it.each(blocks("library.md", "js"))("runs the library example: $title", async ({ code }) => {
  const claim = /^(.*); \/\/ => (.*)$/gm;
  const program = `import assert from "node:assert/strict";
    ${code.replace(claim, 'assert.deepEqual($1, $2); console.log("held");')}`;
  const result = await launch(process.execPath, ["--input-type=module", "-e", program], { cwd: ROOT }).ended;
  expect(result).toEqual({ status: 0, stdout: "held\n".repeat(code.match(claim).length), stderr: "" });
});

// `…` stands for any text on its line.
it.each(blocks("command-line.md", "console"))("runs the shell example: $title", async ({ code }) => {
  const command = /^\$ (.*\n)/gm;
  const script = `exec 2>&1; openhand() { "$NODE" "$MAIN" "$@"; }
    ${[...code.matchAll(command)].map(([, line]) => line).join("")}`;
  const env = { ...process.env, NODE: process.execPath, MAIN };
  const { stdout } = await launch("sh", ["-c", script], { env }).ended;
  const literal = code.replace(command, "").replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  expect(stdout).toMatch(new RegExp(`^${literal.replaceAll("…", ".*")}$`));
});

it.each(blocks("formats.md", "text").filter(({ tag }) => tag))("reads the $tag example", ({ tag, code }) => {
  const named = code.match(/\b[2-9ATJQK][CDHS]\b/g);
  expect(Object.values(readBoard(tag, code).position.piles).flat()).toEqual(expect.arrayContaining(named));
});
