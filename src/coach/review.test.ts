import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { giveUp, lineOf, neverAsked, quickDeals, solveOnce } from "../../test/support/coach.ts";
import { reference, winOf } from "../../test/support/fixtures.ts";
import { randomPlay } from "../../test/support/random-play.ts";
import { endOf, extend, movesOf, positionAt, truncate } from "../attempt/line.ts";
import { GAME_IDS } from "../games/position.ts";
import { legalMoves, play, positionKey, score } from "../games/referee.ts";
import { solve } from "../solver/solve.ts";
import { answer } from "./inquiry.ts";
import { keepsResult, review } from "./review.ts";

const quickVerdict = (position) => solve(position, { nodes: 500 }).verdict;

/** A win, followed to the middle, then a losing move and up to ten more. */
function plantBlunder(game) {
  for (const deal of quickDeals(game, 8)) {
    const win = lineOf(game, deal, solveOnce(lineOf(game, deal, []).start).moves);
    for (let count = win.steps.length >> 1; count > 0; count--) {
      const before = positionAt(win, count);
      const move = legalMoves(before).find((move) => quickVerdict(play(before, move)) === "unwinnable");
      if (!move) continue;
      let line = extend(truncate(win, count), move, "player");
      while (line.steps.length <= count + 10 && legalMoves(endOf(line)).length > 0) {
        line = extend(line, legalMoves(endOf(line))[0], "player");
      }
      return { win, line, before, move, index: count + 1 };
    }
  }
}

function counting(solvePosition) {
  const [asked, askedForLine] = [[], []];
  function solver(position, { line }) {
    (line ? askedForLine : asked).push(positionKey(position));
    return solvePosition(position, { line });
  }
  return { asked, askedForLine, solver };
}

test.each(GAME_IDS)("a won game of %s has no mistakes, and needs no solver", (game) => {
  const { deal, moves } = winOf(game);
  const result = answer(review(lineOf(game, deal, moves)), neverAsked);
  expect(result).toMatchObject({ verdict: "winnable", score: 0, mistakes: [], undecided: [], undone: [] });
  expect(result.outlook.map(({ verdict }) => verdict)).toEqual(Array(moves.length + 1).fill("winnable"));
});

test.each(["somerset", "king-albert", "klondike-3", "tripeaks", "pyramid"])(
  "a blunder planted in %s is found by bisection, with a move that keeps the win",
  (game) => {
    const { line, before, move, index } = plantBlunder(game);
    const { asked, askedForLine, solver } = counting(solveOnce);
    const progress = [];
    const result = answer(
      review(line, [], (done) => progress.push(done)),
      solver,
    );
    expect(result).toMatchObject({ verdict: "winnable", mistakes: [{ index, move }], undecided: [] });
    expect(solveOnce(play(before, result.mistakes[0].better)).verdict).toBe("winnable");
    expect(result.outlook.findIndex(({ verdict }) => verdict === "unwinnable")).toBe(index);
    expect(asked.length).toBeLessThanOrEqual(2 + Math.log2(line.steps.length));
    expect(askedForLine).toEqual([positionKey(before)]);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
  },
);

test("a deal that could never be won blames no move", () => {
  const { deal } = reference("pyramid").find(({ verdict }) => verdict === "unwinnable");
  const result = answer(review(lineOf("pyramid", deal, ["draw", "draw"])), solveOnce);
  expect(result).toMatchObject({ verdict: "unwinnable", mistakes: [], undecided: [] });
});

test("Golf's review equals solving every position", () => {
  fc.assert(
    fc.property(randomPlay("golf", 60), ({ deal, moves, positions }) => {
      const pars = positions.map((position) => solveOnce(position).par);
      const costs = moves.map((move, at) => ({ index: at + 1, move, cost: pars[at + 1] - pars[at] }));
      const result = answer(review(lineOf("golf", deal, moves)), solveOnce);
      expect(result).toMatchObject({ par: pars[0], score: score(positions.at(-1)), undecided: [] });
      expect(result.outlook.map(({ best }) => best)).toEqual(pars);
      expect(result.mistakes).toMatchObject(costs.filter(({ cost }) => cost > 0));
      for (const { index, better } of result.mistakes) {
        expect(solveOnce(play(positions[index - 1], better)).par).toBe(pars[index - 1]);
      }
    }),
    { numRuns: 12 },
  );
});

describe("around a blunder", () => {
  const { win, line, before, move, index } = plantBlunder("somerset");
  const after = play(before, move);
  const unsureOf = (unsure) => (position) =>
    positionKey(position) === positionKey(unsure) ? giveUp() : solveOnce(position);

  test("a move beside an undecided position is listed, not blamed", () => {
    const result = answer(review(line), unsureOf(before));
    expect(result).toMatchObject({ verdict: "winnable", mistakes: [], undecided: [index - 1, index] });
    expect(result.outlook[index - 1]).toEqual({ verdict: "unknown" });
  });

  test("a solver that decides nothing is soon left alone", () => {
    const { asked, solver } = counting(giveUp);
    const unfinished = truncate(win, 40);
    const result = answer(review(unfinished), solver);
    expect(result).toMatchObject({ verdict: "unknown", mistakes: [] });
    expect(result.undecided).toHaveLength(40);
    expect(asked.length).toBeLessThanOrEqual(7);
  });

  test("a blunder that was undone twice is shown once", () => {
    const result = answer(review(win, [line, truncate(win, 3), truncate(line, index)]), solveOnce);
    expect(result.mistakes).toEqual([]);
    expect(result.undone).toMatchObject([{ after: index - 1, index, move }]);
    expect(movesOf(result.undone[0].line)).toEqual(movesOf(line));
  });

  test("a blunder that stayed in the final line is not also undone", () => {
    const result = answer(review(truncate(line, index), [line]), solveOnce);
    expect(result).toMatchObject({ mistakes: [{ index, move }], undone: [] });
  });

  test("the player's own win proves a position that the solver cannot", () => {
    const result = answer(review(win, [line]), unsureOf(before));
    expect(result.undone).toMatchObject([{ index, move }]);
    expect(solveOnce(play(before, result.undone[0].better)).verdict).toBe("winnable");
  });

  test("keepsResult says lost only with both proofs", () => {
    expect(answer(keepsResult(before, positionAt(win, index)), solveOnce)).toBe("kept");
    expect(answer(keepsResult(before, after), solveOnce)).toBe("lost");
    expect(answer(keepsResult(before, after), unsureOf(before))).toBe("unknown");
    expect(answer(keepsResult(after, endOf(line)), solveOnce)).toBe("kept");
  });
});

test("in Golf, keepsResult follows the best score", () => {
  const { deal, par } = reference("golf").find(({ par }) => par > 1);
  const { start } = lineOf("golf", deal, []);
  const wasted = endOf(lineOf("golf", deal, Array(14).fill("draw")));
  expect(solveOnce(wasted).par).toBeGreaterThan(par);
  expect(answer(keepsResult(start, play(start, solveOnce(start).moves[0])), solveOnce)).toBe("kept");
  expect(answer(keepsResult(start, wasted), solveOnce)).toBe("lost");
});
