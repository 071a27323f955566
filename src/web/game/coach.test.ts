import { describe, expect, onTestFinished, test, vi } from "vitest";
import { fallibleGame } from "../../../scripts/catalogue/difficulty.ts";
import { analystOf } from "../../../test/support/analyst.ts";
import { lineOf } from "../../../test/support/coach.ts";
import { KLONDIKE_30, winOf } from "../../../test/support/fixtures.ts";
import { Browser } from "../../../test/support/web.ts";
import { hasEnded, historyAlong, turnCount } from "../../attempt/history.ts";
import { endOf } from "../../attempt/line.ts";
import { GAME_IDS } from "../../games/position.ts";
import { dealPosition, isWon, legalMoves, positionKey } from "../../games/referee.ts";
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
  const analyst = analystOf(tab, network);
  const coach = new Coach({ ...tab, analyst });
  onTestFinished(coach.attend(tab.play, { newDeal() {}, restart() {}, review() {}, showWhy() {} }));
  const expectNote = (text) => until(() => expect(tab.notices.note?.text).toMatch(text));
  const press = async (label) =>
    (
      await until(
        () => tab.notices.note.actions.find((action) => action.label === label) ?? expect.fail(label),
      )
    ).run();
  return { tab, coach, analyst, expectNote, press };
}

/** Gives the notes that were shown on the way. */
async function followHint(tab, coach) {
  const notes = [];
  coach.hint();
  await until(() => expect(tab.play.hint.value).toBeDefined());
  for (; tab.play.hint.value; coach.hint()) notes.push(tab.notices.note);
  return notes;
}

test.each(GAME_IDS.map((game, index) => [game, ["safe", "always", "off"][index % 3]]))(
  "hints alone win %s with automatic play %s, and never go round in a circle",
  async (game, autoPlay) => {
    const { tab, coach } = await coached(game, winOf(game).deal, { autoPlay });
    const seen = [];
    while (!isWon(tab.position)) {
      seen.push(positionKey(tab.position));
      await followHint(tab, coach);
    }
    expect(new Set(seen).size).toBe(seen.length);
    expect(tab.session.current.history.finish.aids).toEqual(["hint"]);
  },
);

test("a hint names the goal and its card before the move, and within a stage only the move", async () => {
  const { tab, coach } = await coached("somerset", 2);
  const [goal, move] = await followHint(tab, coach);
  expect(goal).toMatchObject({ text: expect.stringMatching(/^[A-Z][^:]+\.$/), cards: [expect.any(String)] });
  expect(move.text).toMatch(/ of \w+ .+: .+\.$/);
  expect(await followHint(tab, coach)).toHaveLength(1);
});

test("the plan is shortened while the player looks, and a win is compared with it", async () => {
  const { tab, coach, analyst } = await coached("somerset", 7050);
  const shorten = vi.spyOn(analyst.solver, "shorten");
  while (shorten.mock.calls.length === 0) await tab.clock.pass(100);
  await until(() => expect(shorten.mock.settledResults).toMatchObject([{ value: { isDone: true } }]));
  while (!isWon(tab.position)) await followHint(tab, coach);
  const { line } = tab.play.history.value;
  expect(line.steps.length).toBeLessThan(shorten.mock.calls[0][1].length * 0.8);
  await until(() => expect(coach.ownTurns.value).toBe(turnCount(line)));
});

test("every move is judged: by the win, or in Golf by its cost", async () => {
  const { analyst } = await coached("somerset", 10);
  const judge = (game, deal, moves) =>
    analyst.judgeMoves(endOf(lineOf(game, deal, moves)), new AbortController().signal);
  expect(await judge("somerset", 2, BLUNDER.slice(0, 3))).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ move: "6C-t9", outcome: "loses" }),
      expect.objectContaining({ move: "7C-t7", outcome: "keeps" }),
    ]),
  );
  expect(await judge("golf", 4, winOf("golf").moves.slice(0, 6))).toMatchObject([
    { move: "7S-w", outcome: "keeps", cost: 0 },
    { move: "draw", outcome: "loses", cost: 2 },
  ]);
});

test.each([
  ["klondike", 1, {}],
  ["golf", 4, { stockFaceDown: true }],
])(
  "in %s the coach owns up to seeing face-down cards when it says who can win",
  async (game, deal, preferences) => {
    const { coach, expectNote } = await coached(game, deal, preferences);
    coach.checkWinnable();
    await expectNote("Yes, you can still win. The coach can see face-down cards.");
  },
);

describe("in Spider", () => {
  test("a winning hint owns up to seeing face-down cards", async () => {
    const { coach, expectNote } = await coached("spider", 1);
    coach.hint();
    await expectNote(/ The coach can see face-down cards\.$/);
  });

  test("where no win is found, a hint goes by what can be seen and says so", async () => {
    const { tab, coach, analyst } = await coached("spider", 1);
    vi.spyOn(analyst.solver, "inquire").mockResolvedValue({ kind: "unknown" });
    const notes = await followHint(tab, coach);
    expect(notes.map(({ text }) => text)).toEqual(notes.map(() => expect.stringContaining("Unproved: ")));
    expect(tab.play.history.value.line.steps).toHaveLength(1);
  });

  test("a lost game is blamed on no move that is not proved to have lost it", async () => {
    const { tab, coach, analyst, expectNote } = await coached("spider", 2);
    for (let draws = 0; draws < 5; draws++) tab.play.move("draw");
    vi.spyOn(analyst.solver, "inquire").mockResolvedValue({ kind: "lost" });
    vi.spyOn(analyst, "wayBack").mockResolvedValue({ at: 2, turns: 3 });
    vi.spyOn(analyst, "judgeTurn").mockResolvedValue("unknown");
    coach.hint();
    await expectNote(/^This game can no longer be won\. (?!It went wrong)/);
    expect(tab.notices.note.actions.map(({ label }) => label)).toEqual(["Go back 3 moves"]);
  });

  test("a coach that may not peek asks the solver nothing", async () => {
    const { coach, analyst, expectNote } = await coached("spider", 1, { noPeeking: true });
    const asked = [vi.spyOn(analyst.solver, "inquire"), vi.spyOn(analyst.solver, "judge")];
    coach.hint();
    await expectNote("Unproved: ");
    coach.checkWinnable();
    await expectNote("The coach cannot tell without peeking.");
    expect(asked.flatMap(({ mock }) => mock.calls)).toEqual([]);
  });
});

describe("with cards unseen", () => {
  /** Plays on from the deal with automatic play off. */
  async function coachedAfter(game, deal, moves, preferences) {
    const table = await coached(game, deal, { autoPlay: "off", ...preferences });
    await table.tab.move(...moves);
    return table;
  }
  const PLAIN_MISTAKE = fallibleGame(dealPosition("klondike", 5002), 5002).slice(0, 75);

  test("a hint says that it peeked where the fair move loses, and not before", async () => {
    const { tab, coach } = await coachedAfter("klondike", 30, KLONDIKE_30.slice(0, -1));
    expect((await followHint(tab, coach)).at(-1).text).not.toMatch(/peek|face-down/);
    tab.play.undo();
    await tab.move(KLONDIKE_30.at(-1));
    const notes = [];
    while (!notes.some(({ text }) => text.includes("peeked")) && !isWon(tab.position))
      notes.push(...(await followHint(tab, coach)));
    expect(notes.at(-1).text).toMatch(/The coach peeked: the move that looks best loses here\.$/);
  });

  test("a coach that may not peek gives chances, and the same ones for a game that is lost", async () => {
    const { tab, coach, expectNote } = await coachedAfter("klondike", 30, [...KLONDIKE_30, "3C-t7"], {
      noPeeking: true,
    });
    coach.checkWinnable();
    await expectNote(/^Chance to win: (about|under) \d+%\. That is an estimate/);
    expect((await followHint(tab, coach)).at(-1).text).toMatch(/: .+\. Chance to win: (about|under) \d+%\.$/);
  });

  test("a coach that may not peek keeps Golf's par until the end", async () => {
    const { tab, coach } = await coached("golf", 1, { noPeeking: true, stockFaceDown: true });
    expect((await followHint(tab, coach)).at(-1).text).toMatch(
      /Cards to expect left: about \S+\. Chance to clear: [^.]+\.$/,
    );
    expect(coach.par.value).toBeUndefined();
    tab.play.giveUp();
    await until(() => expect(coach.par.value).toBe(6));
  });

  test("a warning calls bad luck by its name, and gives no card away", async () => {
    const { tab, expectNote } = await coachedAfter("klondike", 30, KLONDIKE_30);
    tab.settings.change({ warnOfLoss: true });
    await tab.move("3C-t7");
    await expectNote(/^That move loses the game\. That was bad luck: no move looked clearly better\.$/);
  });

  test.each([
    [false, "That move loses the game."],
    [true, "That was a mistake."],
  ])(
    "with noPeeking %s, a warning of a mistake gives its reason and both chances",
    async (noPeeking, opening) => {
      const { tab, expectNote } = await coachedAfter("klondike", 5002, PLAIN_MISTAKE.slice(0, -1), {
        noPeeking,
      });
      tab.settings.change({ warnOfLoss: true });
      await tab.move(PLAIN_MISTAKE.at(-1));
      await expectNote(
        `${opening} It fills the empty column that the K♥ needed. Your chance fell from about`,
      );
    },
  );
});

test("a deal that nobody can win is said to be so, and the aid is named a check", async () => {
  const { tab, coach, expectNote } = await coached("somerset", 7);
  coach.checkWinnable();
  await expectNote(/^Nobody could win this deal\. .*never/);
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
  await expectNote(/^That move loses the game\. .*never/);
  expect(tab.notices.note.cards).not.toEqual([]);
  await press("Take it back");
  expect(tab.position.piles.t3.at(-1)).toBe("6C");
  expect(tab.play.history.value.aids).toEqual(["warning"]);
});

test("a game lost some moves ago is explained by the move that lost it, and a dead end as it stands", async () => {
  const { tab, coach, expectNote } = await coached("somerset", 2);
  await tab.move(...BLUNDER, "7C-t7");
  await tab.clock.pass(1000);
  await expectNote(/^No way forward\. .*never/);
  coach.checkWinnable();
  await expectNote(/^This game can no longer be won\. It went wrong at move 4\. .*never/);
  expect(tab.notices.note.actions.map(({ label }) => label)).toEqual(["Go back 2 moves", "Show me why"]);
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
    const { tab, coach, analyst } = await coached(game, deal);
    const best = await analyst.solver.solve(tab.position, 10);
    while (!hasEnded(tab.play.history.value)) tab.play.move(legalMoves(tab.position).at(-1));
    (await until(() => coach.wayBack.value ?? expect.fail("no way back")))();
    expect(await analyst.solver.solve(tab.position, 10)).toMatchObject({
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
  const expectJudged = (judgement) => until(() => expect(coach.judgement.value).toMatchObject(judgement));
  practice.move("6C-t9");
  await expectJudged({ result: "lost", why: { text: expect.stringContaining("never") } });
  practice.move("7C-t7");
  await expectJudged({ result: "hopeless" });
  practice.undo(2);
  practice.move("7C-t7");
  await expectJudged({ result: "kept" });
});

test("a solver that cannot be fetched is mentioned once, and tried again", async () => {
  const network = { isDown: true };
  const { tab, coach } = await coached("golf", 1, {}, network);
  await tab.clock.pass(3000);
  expect(tab.notices.note.text).toContain("could not be fetched");
  await tab.move("draw");
  await tab.clock.pass(3000);
  expect(tab.notices.note).toBeUndefined();
  network.isDown = false;
  await tab.clock.pass(5000);
  await until(() => expect(coach.par.value).toBe(6));
});
