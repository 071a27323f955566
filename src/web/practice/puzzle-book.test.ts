import { describe, expect, test } from "vitest";
import { analystOf } from "../../../test/support/analyst.ts";
import { readData } from "../../../test/support/coach.ts";
import { Browser } from "../../../test/support/web.ts";
import { MistakeFinder } from "../game/mistake-finder.ts";
import { Drill } from "./drill.ts";
import { Go } from "./go.ts";
import { PuzzleBook } from "./puzzle-book.ts";

const DAY = 86_400_000;

/** A visit to the puzzles page. */
function visit(browser) {
  const page = browser.page();
  const analyst = analystOf(page);
  const book = new PuzzleBook({
    ...page,
    solver: analyst.solver,
    fetchPuzzles: async (game) => readData(`puzzles/${game}`),
  });
  async function go({ task }, ...steps) {
    const sitting = new Go(task.record, page.practice, page.clock);
    for (const step of steps) {
      browser.clock.time += 1000;
      sitting[step]();
    }
    await browser.settle();
  }
  return { book, go, parts: { ...page, analyst } };
}

test("the level follows the player, in the game that they last played", async () => {
  const browser = new Browser();
  const { book, go } = visit(browser);
  for (let count = 0; count < 3; count++) await go(await book.open({ game: "golf" }), "finish");
  expect((await visit(browser).book.open({})).task.record).toMatchObject({
    game: "golf",
    level: 2,
    marks: [],
  });
  for (let count = 0; count < 2; count++) await go(await book.open({ game: "golf" }), "miss", "finish");
  expect([await book.levelIn("golf"), await browser.totals("golf")]).toMatchObject([1, { played: 0 }]);
});

test("a level and a theme hold from one puzzle to the next, and a skipped one does not come straight back", async () => {
  const browser = new Browser();
  const { book } = visit(browser);
  const { theme } = readData("puzzles/golf").find(({ level }) => level === 3);
  const first = await book.open({ game: "golf", level: "3", theme });
  const second = await book.open(first.next);
  expect(second.task.record).toMatchObject({ level: 3, theme });
  expect(second.task.name).not.toBe(first.task.name);
  for (const query of [second.here, second.link])
    expect((await visit(browser).book.open(query)).task.name).toBe(second.task.name);
});

test("the puzzle of the day is today's, and its address keeps the date", async () => {
  const { book } = visit(new Browser());
  const { task, here } = await book.open({ daily: "" });
  expect([task.label, here]).toEqual(["Puzzle of 25 Dec", { daily: "2026-12-25" }]);
  expect((await book.open(here)).task.name).toBe(task.name);
});

test.each([
  [{ game: "golf", id: "<b>" }, "leads to no puzzle"],
  [{ id: "10-b" }, "leads to no puzzle"],
  [{ game: "klondike", id: "1-" }, "leads to no puzzle"],
  [{ daily: "2026-02-30" }, "leads to no puzzle"],
  [{ game: "chess" }, "leads to no puzzle"],
  [{ game: "raglan" }, "Raglan has no puzzles"],
  [{ level: "9" }, "No puzzle has that level"],
  [{ game: "golf", theme: "constructor" }, "No puzzle has that level and theme"],
  [{ mistakes: "nobody's" }, "No mistakes are waiting"],
])("for %j the next puzzle stands in, and says why", async (query, reason) => {
  const { task } = await visit(new Browser()).book.open(query);
  expect([task.record.kind, task.opening.detail]).toEqual(["puzzle", expect.stringContaining(reason)]);
});

describe("a player's own mistake", () => {
  async function blundered() {
    const browser = new Browser();
    const tab = await browser.open("somerset", { deal: 10 });
    const finder = new MistakeFinder({ ...tab, analyst: analystOf(tab) });
    await tab.move("5C-t8");
    tab.play.giveUp();
    await finder.work;
    return browser;
  }

  test("returns at growing intervals until it is solved unaided", async () => {
    const browser = await blundered();
    const after = async (days, ...steps) => {
      browser.clock.time += days * DAY;
      const { book, go } = visit(browser);
      const opened = await book.open({ mistakes: "" });
      await go(opened, ...steps);
      return opened.task.opening.detail;
    };
    expect(await after(0, "miss", "finish")).toBe("You went wrong here, at move 1 of deal 10.");
    expect(await after(0)).toContain("No mistakes are waiting until 26 December");
    expect(await after(1, "miss")).toContain("You went wrong here");
    expect(await after(1)).toContain("No mistakes are waiting");
    expect(await after(2, "finish")).toContain("You went wrong here");
    expect(await after(99)).toContain("You have solved all");
  });

  test("is finished by its solution, and has a link for other browsers", async () => {
    const { book, parts } = visit(await blundered());
    const { task, link } = await book.open({ mistakes: "" });
    const drill = new Drill(task, parts);
    do drill.showSolution();
    while (drill.shown.value);
    await drill.judging;
    expect(drill.standing.value.outcome).toBe("finished");
    expect((await visit(new Browser()).book.open(link)).task.exercise.start).toEqual(task.exercise.start);
  });
});
