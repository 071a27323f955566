import { expect, it } from "vitest";
import { winOf } from "../../test/support/fixtures.ts";
import { historyOf } from "../attempt/history.ts";
import { parseLog } from "../attempt/log-text.ts";
import { dealPosition } from "../games/referee.ts";
import { dailyStreak } from "./dailies.ts";
import { readiness } from "./next-grade.ts";
import { progressOf } from "./progress.ts";
import { holeDeal, holesOf, holeToResume } from "./round.ts";
import { summarize } from "./summary.ts";
import { histogram, totalsOf } from "./totals.ts";

const USUAL = {
  game: "somerset",
  start: 2,
  origin: { kind: "link" },
  score: 0,
  moves: 90,
  clock: 5000,
  aids: [],
};
const inOrder = (...summaries) =>
  summaries.map((summary, index) => ({
    ...USUAL,
    id: `a${index}`,
    createdAt: index,
    begunAt: index,
    settledAt: index,
    seenAt: index,
    ...summary,
  }));
const noProof = () => undefined;

function stageAfter(text) {
  const log = parseLog(text);
  return summarize({ attempt: { log }, history: historyOf(dealPosition("golf", 4), log) }).stage;
}

it("sums an attempt up once, however it goes on after a win", () => {
  const win = winOf("golf").moves.join(" ");
  expect(["", "give-up", "4C-w undo", "4C-w give-up", win, `${win} undo`].map(stageAfter)).toEqual([
    "untouched",
    "untouched",
    "under-way",
    "given-up",
    "won",
    "won",
  ]);
});

it("counts neither an untouched deal, an unwinnable one, nor the one on the table as a loss", () => {
  const summaries = inOrder(
    { stage: "under-way" },
    { stage: "won", clock: 3000 },
    { stage: "untouched" },
    { stage: "given-up", start: 1 },
    { stage: "won", aids: ["hint"], moves: 80 },
    { stage: "under-way" },
  );
  const proofOf = ({ start }) => (start === 1 ? { verdict: "unwinnable" } : undefined);
  expect(totalsOf(summaries, proofOf)).toEqual({
    played: 4,
    successes: 2,
    won: 2,
    unaidedWins: 1,
    unwinnable: 1,
    streak: 2,
    bestStreak: 2,
    bestClock: 3000,
    fewestMoves: 90,
    scores: [0, 0],
    overPar: [],
  });
  expect(totalsOf(summaries, noProof).streak).toBe(1);
});

it("takes no record from a board that the player entered", () => {
  const summaries = inOrder({ stage: "won" }, { stage: "won", start: "KS", moves: 1, clock: 0 });
  expect(totalsOf(summaries, noProof)).toMatchObject({ won: 2, bestClock: 5000, fewestMoves: 90 });
});

it("lets Undo take back giving up, and no move with it", () => {
  expect(stageAfter("4C-w give-up undo 5H-w")).toBe("under-way");
});

it("counts pars made in Golf's streak", () => {
  const summaries = inOrder(...[6, 6, 7, 6].map((score) => ({ game: "golf", stage: "played-out", score })));
  const totals = totalsOf(summaries, () => ({ verdict: "unwinnable", par: 6 }));
  expect(totals).toMatchObject({ won: 0, successes: 3, streak: 1, bestStreak: 2, unwinnable: 0 });
});

it("keeps a daily streak alive until the day is over", () => {
  const days = ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"];
  const summaries = inOrder(...days.map((date) => ({ stage: "won", origin: { kind: "daily", date } })));
  expect(["2027-01-01", "2027-01-02", "2027-01-03"].map((today) => dailyStreak(summaries, today))).toEqual([
    3, 3, 0,
  ]);
});

it("loses an unfinished attempt at the first move of a later one, whichever was looked at last", () => {
  const [old, won, open] = inOrder(
    { stage: "under-way", seenAt: 99 },
    { stage: "won" },
    { stage: "under-way" },
  );
  expect(totalsOf([old, won, open], noProof)).toMatchObject({ played: 2, won: 1, streak: 1 });
  expect(totalsOf([old, { ...won, stage: "untouched" }], noProof).played).toBe(0);
});

it("follows the order in which results were reached", () => {
  const summaries = inOrder({ stage: "won", settledAt: 9 }, { stage: "given-up" });
  expect(totalsOf(summaries, noProof).streak).toBe(1);
});

it("counts an attempt that forked once, by its best", () => {
  const summaries = inOrder(
    { stage: "given-up" },
    { stage: "won", id: "a0~3.draw" },
    { stage: "under-way", id: "a0~4.undo" },
  );
  expect(totalsOf(summaries, noProof)).toMatchObject({ played: 1, won: 1 });
});

const hole = (number, lowestEnding, round = "r") => ({
  stage: lowestEnding === undefined ? "untouched" : "given-up",
  lowestEnding,
  origin: { kind: "round", round, hole: number },
});

it("scores each hole of a round by its lowest ending, and an open hole not at all", () => {
  const summaries = inOrder(
    hole(3, 1, "other"),
    hole(2, 4),
    hole(1, 9),
    hole(1, 5),
    hole(1, 7),
    hole(3, undefined),
  );
  expect(holesOf(summaries, "r").map(({ score }) => score)).toEqual([5, 4, ...Array(7)]);
  expect(holeToResume(summaries).origin).toEqual({ kind: "round", round: "r", hole: 3 });
});

it("has no round to resume once the last one is complete", () => {
  const nine = Array.from({ length: 9 }, (_, index) => hole(index + 1, 3));
  expect(holeToResume(inOrder(hole(1, 5, "older"), ...nine))).toBeUndefined();
});

it("fixes a round's deals by its id, for good", () => {
  expect([1, 2, 9].map((number) => holeDeal({ round: "3d6ynl5v1256", hole: number }))).toMatchInlineSnapshot(`
    [
      606206789,
      513299784,
      1668046565,
    ]
  `);
});

it("fills the gaps of a histogram", () => {
  expect(histogram([3, 0, 3])).toEqual([1, 0, 0, 2]);
});

const graded = (grade, start, extra) => ({ stage: "won", origin: { kind: "grade", grade }, start, ...extra });

it("offers the next grade after three different deals won unaided, counted since a harder one was tried", () => {
  const three = [1, 2, 3].map((deal) => graded("gentle", deal));
  const readyAfter = (...results) => readiness(inOrder(...results), "gentle");
  expect(readyAfter(...three)).toEqual({ next: "easy", wins: 3 });
  expect(readyAfter(...three.with(2, graded("gentle", 1)))).toBeUndefined();
  expect(readyAfter(...three.with(2, graded("gentle", 3, { aids: ["hint"] })))).toBeUndefined();
  const lostEasy = graded("easy", 4, { stage: "given-up" });
  expect(readyAfter(...three, lostEasy, graded("gentle", 5))).toBeUndefined();
  expect(readyAfter(lostEasy, ...three)).toBeDefined();
  expect(readiness(inOrder(...[1, 2, 3].map((deal) => graded("hard", deal))), "hard")).toBeUndefined();
});

const on = (date, result) => ({ ...result, settledAt: Date.parse(date) });
const chart = (...results) =>
  progressOf(
    inOrder(...results),
    () => ({ par: 1 }),
    (time) => new Date(time).toISOString().slice(0, 10),
  );

it("charts unaided wins by grade, and the mean over par, counting a forked attempt once", () => {
  const golf = (score) => ({ game: "golf", stage: "played-out", score });
  const { unit, periods } = chart(
    on("2026-12-23", graded("gentle", 1, { id: "a" })),
    on("2026-12-23", graded("gentle", 1, { id: "a~1" })),
    on("2026-12-23", graded("easy", 2, { aids: ["hint"] })),
    on("2026-12-25", { stage: "won" }),
    on("2026-12-25", golf(2)),
    on("2026-12-25", golf(5)),
  );
  const none = { gentle: 0, easy: 0, medium: 0, hard: 0, other: 0 };
  expect(unit).toBe("day");
  expect(periods.slice(-3)).toEqual([
    { start: "2026-12-23", wins: { ...none, gentle: 1 }, overPar: undefined },
    { start: "2026-12-24", wins: none, overPar: undefined },
    { start: "2026-12-25", wins: { ...none, other: 1 }, overPar: 2.5 },
  ]);
  expect(chart({ stage: "given-up" }, graded("easy", 2, { aids: ["check"] }))).toBeUndefined();
});

it.each([
  ["2026-12-12", "day", "2026-12-12", 2],
  ["2026-12-11", "week", "2026-11-09", 2],
  ["2026-09-20", "month", "2026-06-01", 2],
  ["2020-01-01", "month", "2025-11-01", 1],
])("charts from %s by the %s", (first, unit, start, shown) => {
  const progress = chart(on(first, graded("easy", 1)), on("2026-12-25", graded("easy", 2)));
  const wins = progress.periods.reduce((sum, period) => sum + period.wins.easy, 0);
  expect([progress.unit, progress.periods[0].start, wins]).toEqual([unit, start, shown]);
});
