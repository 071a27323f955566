import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { smallPacks } from "../../../test/support/small-packs.ts";
import { LAST_DEAL } from "../../cards/shuffle.ts";
import { buildingGame } from "../../games/building/family.ts";
import { span, usual } from "../../games/game.ts";
import { pile } from "../../games/position.ts";
import { dealPosition, legalMoves, play, replay } from "../../games/referee.ts";
import { GAMES } from "../../games/registry.ts";
import { MemoryBudget } from "../memory.ts";
import { UNKNOWN } from "../search.ts";
import { solve } from "../solve.ts";
import { BuilderSearch } from "./search.ts";

const RULES = ["safe-cards", "reserve-when-needed", "twins"];

/** No rule switched off, then each that the game uses, then all. */
function switchesFor(game) {
  const rules = RULES.filter((rule) => rule !== "reserve-when-needed" || game.reserve.length > 0);
  return [[], ...rules.map((rule) => [rule]), rules];
}

/** A game's rules on a table so cramped that a few cards can be hard to win. */
function cramped(id, columns, { reserve = 0, ...changes } = {}) {
  const rules = { ...GAMES[id].rules, rows: [span(1, columns)], ...changes };
  const game = buildingGame(usual(id, id), rules);
  const places = game.reserve.slice(0, reserve);
  const piles = game.piles.filter((name) => !game.reserve.includes(name) || places.includes(name));
  return Object.assign(game, { reserve: places, piles });
}

/** Tries every move that the referee allows, and merges no positions, not even by the order of columns. */
function bruteForce(game, start, mostPositions) {
  const keyOf = (position) => game.piles.map((name) => pile(position, name).join("")).join("/");
  const seen = new Set([keyOf(start)]);
  const byScore = Array.from({ length: 53 }, () => []);
  for (let position = start; position; position = byScore.find((list) => list.length)?.pop()) {
    if (game.score(position) === 0) return "winnable";
    if (seen.size > mostPositions) return undefined;
    for (const move of game.moves(position)) {
      const next = game.apply(position, move);
      if (seen.size < seen.add(keyOf(next)).size) byScore[game.score(next)].push(next);
    }
  }
  return "unwinnable";
}

function verdictOf(game, start, without) {
  const search = new BuilderSearch(game, start, { memory: new MemoryBudget(2 ** 26), without });
  let outcome = search.advance();
  while (!outcome && search.nodes < 10_000) outcome = search.advance();
  const { verdict, moves } = outcome ?? UNKNOWN;
  const end = moves.reduce((position, move) => {
    expect(game.refusal(position, move)).toBeUndefined();
    return game.apply(position, move);
  }, start);
  expect(game.score(end) === 0).toBe(verdict === "winnable");
  return verdict;
}

/** Checks that the searches which finished agree. Returns their verdict if they all finished. */
function agreed(verdicts) {
  const decided = verdicts.filter((verdict) => verdict !== "unknown");
  expect(new Set(decided).size, `${verdicts}`).toBeLessThanOrEqual(1);
  return decided.length === verdicts.length ? decided[0] : undefined;
}

function expectPlentyOfBoth(verdicts, least) {
  for (const verdict of ["winnable", "unwinnable"]) {
    expect(verdicts.filter((each) => each === verdict).length, verdict).toBeGreaterThanOrEqual(least);
  }
}

describe.each([
  ["somerset", cramped("somerset", 4)],
  ["morehead", cramped("morehead", 4)],
  ["king-albert", cramped("king-albert", 3, { reserve: 3 })],
  ["freecell", cramped("freecell", 3, { cells: 1 })],
  ["freecell with no cell", cramped("freecell", 4, { cells: 0 })],
  ["Baker's Game", cramped("freecell", 3, { cells: 2, buildsOn: "same-suit" })],
])("small packs of %s", (_, game) => {
  test("each pruning rule, and all together, leave the verdict as it is", () => {
    const verdicts = smallPacks(game, 120).map((position) => {
      return agreed(switchesFor(game).map((without) => verdictOf(game, position, without)));
    });
    expectPlentyOfBoth(verdicts, 20);
  });

  test("agree with a brute force over the referee", () => {
    const verdicts = smallPacks(game, 50).map((position) => {
      const verdict = bruteForce(game, position, 500);
      if (verdict) expect(verdictOf(game, position, [])).toBe(verdict);
      return verdict;
    });
    expectPlentyOfBoth(verdicts, 5);
  });
});

/** Positions along a win, each followed by random moves, so that many are only just won or lost. */
function nearMisses(game, count) {
  const picks = fc.array(fc.nat(), { minLength: 6, maxLength: 24, size: "max" });
  const choices = fc.tuple(fc.integer({ min: 1, max: LAST_DEAL }), fc.nat(30), picks);
  return fc.sample(choices, count).map(([deal, played, picks]) => {
    const start = dealPosition(game, deal);
    const line = replay(start, solve(start, { nodes: 3000 }).moves.slice(0, played));
    return picks.reduce((position, pick) => {
      const moves = legalMoves(position);
      return moves.length > 0 ? play(position, moves[pick % moves.length]) : position;
    }, line.at(-1));
  });
}

test.each(["somerset", "morehead", "king-albert", "raglan", "freecell"])(
  "pruning leaves the verdicts of positions from games of %s as they are",
  (game) => {
    const verdicts = nearMisses(game, 40).map((position) => {
      return agreed([[], RULES].map((without) => solve(position, { without, nodes: 4000 }).verdict));
    });
    expectPlentyOfBoth(verdicts, 3);
  },
);

test.each([
  ["somerset", 7, "safe-cards"],
  ["king-albert", 1, "reserve-when-needed"],
  ["somerset", 7, "twins"],
])("the proof of %s %i takes more nodes without %s", (game, deal, rule) => {
  const start = dealPosition(game, deal);
  const { verdict, nodes } = solve(start);
  expect(verdict).toBe("unwinnable");
  expect(solve(start, { nodes: nodes + 1, without: [rule] }).verdict).toBe("unknown");
});
