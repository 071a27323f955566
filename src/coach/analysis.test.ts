import { expect, test } from "vitest";
import { giveUp, lineOf, neverAsked, solveOnce } from "../../test/support/coach.ts";
import { winOf } from "../../test/support/fixtures.ts";
import { endOf } from "../attempt/line.ts";
import { GAME_IDS } from "../games/position.ts";
import { dealPosition, legalMoves, play, positionKey } from "../games/referee.ts";
import { analyze } from "./analysis.ts";
import { answer } from "./inquiry.ts";
import { canBeUndone } from "./route.ts";
import { shapeOf } from "./shape.ts";

function alongWin(game, share) {
  const { deal, moves } = winOf(game);
  return endOf(lineOf(game, deal, moves.slice(0, Math.round(moves.length * share))));
}

function questionsAbout(position, solver = solveOnce) {
  const asked = [];
  const analysis = answer(analyze(position), (question) => asked.push(shapeOf(question)) && solver(question));
  return { asked, analysis };
}

function judgedAlone(position) {
  const { verdict, par } = solveOnce(position);
  return { verdict, par };
}

test.each(GAME_IDS)("the analysis of %s equals solving after every move", (game) => {
  const position = alongWin(game, 0.4);
  const { asked, analysis } = questionsAbout(position);
  const moves = legalMoves(position).map((move) => ({ move, ...judgedAlone(play(position, move)) }));
  expect(analysis).toEqual({ ...judgedAlone(position), moves });
  expect(new Set(asked).size).toBe(asked.length);
});

test("a lost position takes one question", () => {
  const position = play(dealPosition("somerset", 10), "5C-t8");
  const { asked, analysis } = questionsAbout(position);
  expect(asked).toHaveLength(1);
  expect(analysis.moves).toEqual(legalMoves(position).map((move) => ({ move, verdict: "unwinnable" })));
});

test("a Golf deal that cannot be cleared still has a par for each move", () => {
  const position = play(dealPosition("golf", 1), "draw");
  const { par, moves } = answer(analyze(position), solveOnce);
  expect(par).toBeGreaterThan(0);
  expect(moves.map(({ par }) => par)).toEqual(
    legalMoves(position).map((move) => solveOnce(play(position, move)).par),
  );
});

test("the four cells of FreeCell are one question", () => {
  const { asked, analysis } = questionsAbout(dealPosition("freecell", 1), giveUp);
  const kinds = new Set(analysis.moves.map(({ move }) => move.replace(/-c\d/, "")));
  expect(asked).toHaveLength(1 + kinds.size);
  expect(new Set([analysis, ...analysis.moves].map(({ verdict }) => verdict))).toEqual(new Set(["unknown"]));
});

test.each([
  [[], "winnable"],
  [["5C-t8"], "unwinnable"],
])("the moves decide a position that the solver cannot: %j", (moves, verdict) => {
  const position = endOf(lineOf("somerset", 10, moves));
  const solver = (question) => (question === position ? giveUp() : solveOnce(question));
  expect(answer(analyze(position), solver).verdict).toBe(verdict);
});

test("a won game has no moves, and needs no solver", () => {
  expect(answer(analyze(alongWin("golf", 1)), neverAsked)).toEqual({
    verdict: "winnable",
    par: 0,
    moves: [],
  });
});

test.each(GAME_IDS)("the moves of %s are judged without a line", (game) => {
  const wanted = [];
  answer(analyze(alongWin(game, 0.4)), (position, { line }) => wanted.push(line) && solveOnce(position));
  expect(new Set(wanted)).toEqual(new Set([false]));
});

test.each(GAME_IDS)("a move of %s can be undone only if some move does lead back", (game) => {
  for (const from of [0, 0.2, 0.4, 0.6, 0.8].map((share) => alongWin(game, share))) {
    for (const move of legalMoves(from).filter((move) => move !== "draw")) {
      const after = play(from, move);
      const leadsBack = legalMoves(after).some(
        (back) => positionKey(play(after, back)) === positionKey(from),
      );
      expect(canBeUndone({ from, move }), move).toBe(leadsBack);
    }
  }
});
