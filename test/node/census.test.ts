import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { reference } from "../support/fixtures.ts";
import { openhand, scratchFolder, start } from "./openhand.ts";

const parseLines = (text) => text.match(/.*\n|.+$/g).map((line) => JSON.parse(line));

describe("census", () => {
  it("streams a result for each deal in order, which summarize adds up", async () => {
    const { stdout } = await openhand("census golf --deals 3-12 --jobs 2 --jsonl");
    const expected = reference("golf").slice(2, 12);
    expect(parseLines(stdout)).toMatchObject(expected);
    const winnable = expected.filter(({ par }) => par === 0).length;
    expect((await openhand("summarize -", stdout)).stdout).toContain(`Winnable share: ${winnable}0.0%`);
  });

  const endless = () => start("census golf --deals 1-2147483647 --jobs 1 --nodes 10 --jsonl".split(" "));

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

  it.each([
    [line(1, "winnable") + line(1, "unwinnable"), "but an earlier line calls it winnable"],
    [`${line(1, "winnable")}{"game":"rag`, "Line 2 of standard input is not a result"],
    ["\n", "There are no results"],
  ])("refuses %j", async (input, message) => {
    const result = await openhand("summarize -", input);
    expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});
