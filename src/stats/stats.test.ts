import { expect, it } from "vitest";
import { winOf } from "../../test/support/fixtures.ts";
import { historyOf } from "../attempt/history.ts";
import { parseLog } from "../attempt/log-text.ts";
import { dealPosition } from "../games/referee.ts";
import { dailyStreak } from "./dailies.ts";
import { holesOf } from "./round.ts";
import { summarize } from "./summary.ts";
import { histogram, totalsOf } from "./totals.ts";

const USUAL = {
  game: "somerset",
  start: 2,
  origin: { kind: "link" },
  score: 0,
  moves: 90,
  clock: 5000,
  aided: false,
};
const inOrder = (...summaries) =>
  summaries.map((summary, index) => ({ ...USUAL, createdAt: index, seenAt: index, ...summary }));
const noProof = () => undefined;

function stageAfter(text) {
  const log = parseLog(text);
  return summarize({ log }, historyOf(dealPosition("golf", 4), log)).stage;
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
    { stage: "won", aided: true, moves: 80 },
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
    fewestMoves: 80,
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

it("scores each hole of a round by its better finish", () => {
  const hole = (number, score, round = "r") => ({
    stage: "played-out",
    score,
    origin: { kind: "round", round, hole: number },
  });
  const holes = holesOf(inOrder(hole(2, 4), hole(1, 9), hole(1, 5), hole(3, 1, "other")), "r");
  expect(holes.map(({ score }) => score)).toEqual([5, 4]);
});

it("fills the gaps of a histogram", () => {
  expect(histogram([3, 0, 3])).toEqual([1, 0, 0, 2]);
});
