import { expect, test } from "vitest";
import { analystOf } from "../../../test/support/analyst.ts";
import { Browser } from "../../../test/support/web.ts";
import { movesOf } from "../../attempt/line.ts";
import { SOMERSET_LESSONS } from "../../coach/practice/lessons/somerset.ts";
import { Drill } from "./drill.ts";
import { lessonTask } from "./lesson-task.ts";
import { tellDrill } from "./telling.ts";

const SOLUTION = ["6D-w", "7H-w", "8S-w", "9H-w", "draw", "3C-w"];
const LESSON = {
  id: "golf-moves",
  game: "golf",
  title: "Up or down",
  task: "Clear the table.",
  closing: "That is all.",
  piles: "Talon: 4D/Foundations: 7C",
  table: "9H 8S/3C 6D/7H",
  solution: SOLUTION.join(" "),
};

/** Opens the lesson in a new tab of a browser. */
async function open(browser, network, lesson = LESSON) {
  await browser.settle();
  const page = browser.page();
  const task = lessonTask(lesson, [lesson], await page.practice.load("lesson"));
  const drill = new Drill(task, { ...page, analyst: analystOf(page, network) });
  await drill.judging;
  return {
    drill,
    page,
    /** With no wait between them. */
    async play(...moves) {
      browser.clock.time += 1000;
      for (const move of moves) drill.move(move);
      await drill.judging;
      return drill.standing.value.outcome;
    },
    onTable: () => movesOf(drill.history.value.line),
    marks: async () =>
      (await page.practice.load("lesson")).flatMap(({ marks }) => marks.map(({ result }) => result)),
  };
}

test("a clean solve is recorded once, through a reload and playing it again", async () => {
  const browser = new Browser();
  expect(await (await open(browser)).play(...SOLUTION.slice(0, 2))).toBe("on-its-way");
  expect(await (await open(browser)).play(...SOLUTION.slice(2))).toBe("finished");
  const { drill, play, marks } = await open(browser);
  expect(tellDrill(drill).detail).toBe("That is all.");
  drill.restart();
  expect([await play("draw"), await marks()]).toEqual(["wrong", ["solved"]]);
});

test("a wrong try is explained, stops play, and is a miss that no reload undoes", async () => {
  const browser = new Browser();
  const first = await open(browser);
  expect(await first.play("8S-w", "9H-w")).toBe("wrong");
  expect(tellDrill(first.drill)).toEqual({
    title: "That costs cards",
    detail: first.drill.standing.value.why.text,
  });
  await first.play("9H-w");
  expect([first.onTable(), first.page.notices.note.text]).toEqual([["8S-w"], "Take that move back first."]);
  first.drill.undo();
  const { play, marks } = await open(browser);
  expect([await play(...SOLUTION), await marks()]).toEqual(["finished", ["missed", "finished"]]);
});

test("another day is another go, from the start", async () => {
  const browser = new Browser();
  await (await open(browser)).play("draw");
  browser.clock.time += 86_400_000;
  const { play, marks } = await open(browser);
  expect([await play(...SOLUTION), await marks()]).toEqual(["finished", ["missed", "solved"]]);
});

test("the solution is shown from the last position on it, a move at a time, and counts as help", async () => {
  const { drill, play, onTable, marks } = await open(new Browser());
  await play("6D-w", "draw");
  drill.showSolution();
  expect([onTable(), tellDrill(drill).title]).toEqual([["6D-w"], "7♥ to the tray"]);
  while (drill.shown.value) drill.showSolution();
  expect([await play(), onTable(), await marks()]).toEqual(["finished", SOLUTION, ["missed", "finished"]]);
});

test("with no solver a move off the solution is not judged, and can be once it is back", async () => {
  const browser = new Browser();
  const network = { isDown: true };
  const { drill, play, marks } = await open(browser, network);
  const [outcome] = await Promise.all([play("8S-w"), browser.clock.pass(10_000)]);
  expect([outcome, await marks()]).toEqual(["unreachable", []]);
  network.isDown = false;
  drill.judge();
  expect(await play()).toBe("wrong");
});

test("a wrong try is explained by the solution, though other lines win too", async () => {
  const lesson = SOMERSET_LESSONS.find(({ id }) => id === "somerset-keep-the-column");
  const { drill, play } = await open(new Browser(), undefined, lesson);
  await play(lesson.tempting);
  expect(drill.standing.value.why.text).toContain("the K♦, which needed one, buries the A♦");
});
