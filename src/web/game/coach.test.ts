import { describe, expect, test, vi } from "vitest";
import { lineOf } from "../../../test/support/coach.ts";
import { winOf } from "../../../test/support/fixtures.ts";
import { Browser } from "../../../test/support/web.ts";
import { hasEnded, historyAlong } from "../../attempt/history.ts";
import { GAME_IDS } from "../../games/position.ts";
import { isWon, legalMoves, positionKey } from "../../games/referee.ts";
import { Solver } from "../solver/client.ts";
import { SolverService } from "../solver/service.ts";
import { Coach } from "./coach.ts";
import { Play } from "./play.ts";

/** Three sound moves of Somerset 2, then one that loses. */
const BLUNDER = ["JS-t1", "TH-t1", "JH-t2", "6C-t9"];

const until = (check) => vi.waitFor(check, { interval: 1, timeout: 60_000 });

/** A table with the coach at it, and the worker's code on this thread. */
async function coached(game, deal, preferences = {}, network = { isDown: false }) {
  const browser = new Browser();
  browser.page().settings.change(preferences);
  const tab = await browser.open(game, { deal });
  const startWorker = () => ({
    service: network.isDown ? { greet: () => Promise.reject(new Error("Offline")) } : new SolverService(),
    failure: new Promise(() => undefined),
  });
  const coach = new Coach({ ...tab, solver: new Solver(startWorker, tab.clock) });
  coach.attend(tab.play, { newDeal() {}, restart() {}, review() {} });
  const expectNote = (text) => until(() => expect(tab.notices.note?.text).toMatch(text));
  const press = async (label) =>
    (
      await until(
        () => tab.notices.note.actions.find((action) => action.label === label) ?? expect.fail(label),
      )
    ).run();
  return { tab, coach, expectNote, press };
}

test.each(GAME_IDS.map((game, index) => [game, ["safe", "always", "off"][index % 3]]))(
  "hints alone win %s with automatic play %s, and never go round in a circle",
  async (game, autoPlay) => {
    const { tab, coach } = await coached(game, winOf(game).deal, { autoPlay });
    const seen = [];
    while (!isWon(tab.position)) {
      seen.push(positionKey(tab.position));
      coach.hint();
      await until(() => expect(tab.play.hint.value).toBeDefined());
      coach.hint();
    }
    expect(new Set(seen).size).toBe(seen.length);
    expect(tab.session.current.history.finish.aids).toEqual(["hint"]);
  },
);

test.each([
  ["klondike", 1, {}],
  ["golf", 4, { stockFaceDown: true }],
])("in %s the coach owns up to seeing face-down cards", async (game, deal, preferences) => {
  const { coach, expectNote } = await coached(game, deal, preferences);
  coach.hint();
  await expectNote(/ The coach can see face-down cards\.$/);
});

test("a deal that nobody can win is said to be so, and the aid is named a check", async () => {
  const { tab, coach, expectNote } = await coached("somerset", 7);
  coach.checkWinnable();
  await expectNote("Nobody could win this deal.");
  expect(tab.play.history.value.aids).toEqual(["check"]);
});

test("with automatic play always on, the deal itself does not lose the game", async () => {
  const { coach, expectNote } = await coached("somerset", 516, { autoPlay: "always" });
  coach.checkWinnable();
  await expectNote("Yes, you can still win.");
});

test("a warning points out the losing move at once", async () => {
  const { tab, expectNote, press } = await coached("somerset", 2, { warnOfLoss: true });
  await tab.move(...BLUNDER);
  await expectNote("That move loses the game.");
  await press("Take it back");
  expect(tab.position.piles.t3.at(-1)).toBe("6C");
  expect(tab.play.history.value.aids).toEqual(["warning"]);
});

describe("the way back", () => {
  test.each(["hint", "checkWinnable"])("to par is offered by %s in Golf", async (question) => {
    const { tab, coach, press } = await coached("golf", 4);
    await tab.move(...winOf("golf").moves.slice(0, 6), "draw");
    await until(() => expect(coach.par.value).toBe(0));
    coach[question]();
    await press("Back to par");
    expect(tab.play.history.value.line.steps).toHaveLength(6);
  });

  test.each([
    ["golf", 1],
    ["tripeaks", winOf("tripeaks").deal],
  ])("is offered once %s is played out", async (game, deal) => {
    const { tab, coach } = await coached(game, deal);
    const best = await coach.solve(tab.position, new AbortController().signal);
    while (!hasEnded(tab.play.history.value)) tab.play.move(legalMoves(tab.position).at(-1));
    (await until(() => coach.wayBack.value ?? expect.fail("no way back")))();
    expect(await coach.solve(tab.position, new AbortController().signal)).toMatchObject({
      verdict: best.verdict,
      ...(best.par && { par: best.par }),
    });
    expect(tab.play.history.value.aids).toEqual(["hint"]);
  });
});

test("in practice every move is judged", async () => {
  const { tab, coach } = await coached("somerset", 2);
  const practice = new Play(
    historyAlong(lineOf("somerset", 2, BLUNDER.slice(0, 3))),
    { by: "return" },
    { ...tab, autoPlay: () => "safe" },
  );
  coach.attend(practice);
  for (const [move, judgement] of [
    ["6C-t9", "lost"],
    ["7C-t7", "kept"],
  ]) {
    practice.move(move);
    await until(() => expect(coach.judgement.value).toBe(judgement));
    practice.undo();
  }
});

test("a solver that cannot be fetched is mentioned once, and tried again at the next move", async () => {
  const network = { isDown: true };
  const { tab, coach } = await coached("golf", 1, {}, network);
  await tab.clock.pass(3000);
  expect(tab.notices.note.text).toContain("could not be fetched");
  await tab.move("draw");
  await tab.clock.pass(3000);
  expect(tab.notices.note).toBeUndefined();
  network.isDown = false;
  await tab.move("draw");
  await until(() => expect(coach.par.value).toBe(6));
});
