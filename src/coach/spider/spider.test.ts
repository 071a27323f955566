import fc from "fast-check";
import { expect, test } from "vitest";
import { reachable } from "../../../test/support/claims.ts";
import { randomPlay } from "../../../test/support/random-play.ts";
import { lateSpiders, playedOutSpiders, spiderBoard } from "../../../test/support/spider.ts";
import { pile } from "../../games/position.ts";
import { dealPosition, isWon, legalMoves, play, positionAfter, score } from "../../games/referee.ts";
import { faceDownPieces, withSwap } from "../../games/view.ts";
import { solve } from "../../solver/solve.ts";
import { isDeadEnd } from "../dead-end.ts";
import { explain } from "../why/why.ts";
import { SpiderAdviser } from "./adviser.ts";
import { emptyColumns } from "./deed.ts";

const planFor = (position) => new SpiderAdviser().plan(position);

test("the advice is the same wherever the unseen cards lie, and stops at the first that it shows", () => {
  fc.assert(
    fc.property(randomPlay("spider:suits=4", 30), ({ positions }) => {
      const position = positions.at(-1);
      const unseen = faceDownPieces(position);
      const twin = unseen.slice(1).reduce((at, piece) => withSwap(at, unseen[0], piece), position);
      const plan = planFor(position);
      expect(twin.piles).not.toEqual(position.piles);
      expect(planFor(twin)).toEqual(plan);
      expect(faceDownPieces(positionAfter(position, plan.slice(0, -1)))).toEqual(unseen);
    }),
    { numRuns: 8 },
  );
});

test("advice taken a move at a time plays a game to its end, and wins an easy one", () => {
  const adviser = new SpiderAdviser();
  let position = dealPosition("spider", 1);
  for (let [move] = adviser.plan(position); move; [move] = adviser.plan(position))
    position = play(position, move);
  expect(isWon(position)).toBe(true);
});

test("the adviser fills every empty column in order to draw", () => {
  const table = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S/KS QS JS TS";
  const plan = planFor(spiderBoard("spider", table, "9S 8S 7S 6S 5S 4S 3S 2S AS AS"));
  expect([plan.length, plan.at(-1)]).toEqual([9, "draw"]);
});

const lost = playedOutSpiders("spider:suits=4", 12)
  .map((position) => ({ position, ...reachable(position, 200) }))
  .filter(({ isComplete, positions }) => isComplete && !positions.some(isWon));

test("what is claimed of a lost position holds in all that can be reached", () => {
  expect(lost.length).toBeGreaterThan(5);
  for (const { position, positions } of lost) {
    const { claims, text } = explain(position);
    expect(claims[0]).toMatchObject({
      kind: "at-most",
      count: score(position) - Math.min(...positions.map(score)),
    });
    expect(claims.some(({ kind }) => kind === "no-space")).toBe(
      positions.every((at) => emptyColumns(at).length === 0),
    );
    expect(text).toMatch(/^[A-Z][^.]+\.$/);
  }
});

test("a dead end is a position in which nothing more can be shown", () => {
  const ends = lost.flatMap(({ positions }) => positions.at(-1));
  const showsNothing = (start) =>
    reachable(start, 200).positions.every((at) => faceDownPieces(at).length === faceDownPieces(start).length);
  expect(ends.map(isDeadEnd)).toEqual(ends.map(showsNothing));
  expect(ends.some(isDeadEnd)).toBe(true);
});

test("a move that lost by what the stock held is not held against the player", () => {
  const from = lateSpiders("spider:suits=2", 60, 5).find(
    (position) =>
      legalMoves(position).includes("draw") &&
      solve(play(position, "draw"), { nodes: 2000 }).verdict === "unwinnable" &&
      solve(position, { nodes: 5000 }).verdict === "winnable",
  );
  expect(pile(from, "s")).toHaveLength(10);
  expect(explain(play(from, "draw"), { from, move: "draw" }).text).toMatch(
    /^You could not have known, but that drew too soon: the .+ in column \d+ could have moved first.*\. Now /,
  );
});
