import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished } from "vitest";
import { reference } from "../support/fixtures.ts";
import { MAIN, openhand, scratchFolder, start } from "./openhand.ts";

const parseLines = (text) => text.match(/.*\n|.+$/g).map((line) => JSON.parse(line));

describe("census", () => {
  it("streams a result for each deal in order, which summarize adds up", async () => {
    const { stdout } = await openhand("census golf --deals 3-12 --jobs 2 --jsonl");
    const expected = reference("golf").slice(2, 12);
    expect(parseLines(stdout)).toMatchObject(expected);
    const winnable = expected.filter(({ par }) => par === 0).length;
    expect((await openhand("summarize -", stdout)).stdout).toContain(`Winnable share: ${winnable}0.0%`);
  });

  it("leaves out the moves, and nothing else, with --no-line", async () => {
    const [full, bare] = await Promise.all(
      ["", " --no-line"].map((flag) => openhand(`census golf --deals 1-4 --jobs 1 --jsonl${flag}`)),
    ).then((runs) => runs.map(({ stdout }) => parseLines(stdout)));
    expect(full.map(({ moves }) => moves)).not.toContainEqual([]);
    expect(bare).toEqual(full.map((result) => ({ ...result, moves: [], ms: expect.any(Number) })));
  });

  const ENDLESS = "census golf --deals 1-2147483647 --jobs 1 --nodes 10 --jsonl".split(" ");
  const endless = () => start(ENDLESS);
  const scratch = scratchFolder();

  it("ends quietly when its reader goes away", async () => {
    const { child, ended, firstOutput } = endless();
    await firstOutput();
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, stderr: "" });
  });

  it("ends on a whole line at Ctrl-C, and names the next deal", async () => {
    const { child, ended, firstOutput } = endless();
    await firstOutput();
    child.kill("SIGINT");
    const { status, stdout, stderr } = await ended;
    const deals = parseLines(stdout).map(({ deal }) => deal);
    expect(status).toBe(130);
    expect(deals).toEqual(deals.map((_, index) => index + 1));
    expect(stderr).toMatch(new RegExp(`^Stopped after .* The next is ${deals.length + 1}\\.\n$`));
  });

  it.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
  ])("obeys %s while its reader is stalled", async (signal, status) => {
    const pipe = join(scratch, signal);
    execFileSync("mkfifo", [pipe]);
    const end = openSync(pipe, constants.O_RDWR | constants.O_NONBLOCK);
    expect(() => writeFileSync(end, Buffer.alloc(2 ** 21))).toThrow("EAGAIN");
    // Says when the command finds the pipe full, so that the test need not wait for a guessed time.
    const watcher = `setInterval(() => process.stdout.writableLength && process.stderr.write("."), 20).unref()`;
    const child = spawn(process.execPath, ["--import", `data:text/javascript,${watcher}`, MAIN, ...ENDLESS], {
      stdio: ["ignore", end, "pipe"],
    });
    onTestFinished(() => {
      child.kill("SIGKILL");
      closeSync(end);
    });
    await once(child.stderr, "readable");
    child.kill(signal);
    const [stderr, ending] = await Promise.all([text(child.stderr), once(child, "exit")]);
    expect(ending).toEqual([status, null]);
    expect(stderr).toMatch(/Stopped after 0 of .* The next is 1\./);
  });
});

describe("summarize", () => {
  const folder = scratchFolder();
  const line = (deal, verdict, game = "raglan") => `${JSON.stringify({ game, deal, verdict })}\r\n`;

  it("counts each deal once, prefers a verdict to none, and keeps games apart", async () => {
    const [first, second] = [join(folder, "1.jsonl"), join(folder, "2.jsonl")];
    writeFileSync(first, line(1, "winnable") + line(2, "unknown") + line(3, "unknown") + line(1, "unknown"));
    const later = line(1, "winnable") + line(2, "unwinnable") + line(1, "unwinnable", "golf");
    writeFileSync(second, `\uFEFF${later}`, "utf16le");
    const { stdout } = await openhand(["summarize", first, second, first]);
    expect(stdout).toMatch(/^Raglan: 3 deals, from 1 to 3\s+Winnable +1\s+Unwinnable +1\s+Undecided +1\n/);
    expect(stdout).toContain("Golf: 1 deal,");
  });

  it("refuses a line that is too long, instead of stopping there", async () => {
    const path = join(folder, "long.jsonl");
    writeFileSync(path, line(1, "winnable") + " ".repeat(1_200_000) + line(2, "winnable"));
    const stderr = expect.stringMatching(/^Line 2 of .* at most 1 MB/);
    expect(await openhand(["summarize", path])).toEqual({ status: 2, stdout: "", stderr });
  });

  it.each([
    [line(1, "winnable") + line(1, "unwinnable"), "but an earlier line calls it winnable"],
    [`${line(1, "winnable")}{"game":"rag`, "Line 2 of standard input was cut short"],
    [`${line(1, "winnable")}{"game":"raglan"}`, "Line 2 of standard input is not a result"],
    [`{"game":"rag\n${line(1, "winnable")}`, "Line 1 of standard input is not a result"],
    ["\n", "There are no results"],
  ])("refuses %j", async (input, message) => {
    const result = await openhand("summarize -", input);
    expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});
