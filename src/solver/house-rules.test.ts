import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lowestScore } from "../../test/support/brute-force.ts";
import { reference } from "../../test/support/fixtures.ts";
import { nearMisses } from "../../test/support/near-misses.ts";
import { randomPlay } from "../../test/support/random-play.ts";
import { smallPacks } from "../../test/support/small-packs.ts";
import { markOf } from "../games/game.ts";
import { dealPosition, isWon, positionAfter } from "../games/referee.ts";
import { ALL_GAMES } from "../games/registry.ts";
import { solve } from "./solve.ts";

/** Klondike's limited passes and Spider have tests of their own. */
const VARIED = ALL_GAMES.filter(
  ({ id, variant, usualId }) => variant !== id && !["klondike", "spider"].includes(usualId),
);

const PRUNING = {
  building: ["safe-cards", "twins"],
  run: ["earliest-turn", "stranded-cards"],
  pairing: ["earliest-turn", "kings-at-once", "no-partner"],
};

const afterRandomPlay = (variant, count) =>
  fc.sample(randomPlay(variant, 45), count).map(({ positions }) => positions.at(-1));

/** Under the strictest rules hardly a deal can be won, so these positions are not played to under them. */
function latePositions(game, count) {
  if (game.family === "building") {
    const homes = [
      { min: 3, max: 9 },
      { min: 9, max: 11 },
    ];
    return homes.flatMap((home) => smallPacks(game, count / 2, { home, fillsCells: true }));
  }
  return nearMisses(game.id, count, 55).map((position) => ({
    ...position,
    ...markOf(game),
    redeals: Math.min(position.redeals, game.rules.redeals ?? 0),
  }));
}

const resultOf = ({ verdict, par }) => ({ verdict, par });

function expectPlentyOfBoth(verdicts) {
  expect(verdicts.length).toBeGreaterThan(10);
  expect(new Set(verdicts)).toEqual(new Set(["winnable", "unwinnable"]));
}

describe.each(VARIED)("$variant", (game) => {
  const positions = [...latePositions(game, 24), ...afterRandomPlay(game.variant, 10)];

  test("agrees with a brute force over the referee", () => {
    const verdicts = positions.flatMap((position) => {
      const lowest = lowestScore(position, 400);
      if (lowest === undefined) return [];
      const verdict = lowest === 0 ? "winnable" : "unwinnable";
      expect(resultOf(solve(position))).toEqual({ verdict, par: game.hasPar ? lowest : undefined });
      return verdict;
    });
    expectPlentyOfBoth(verdicts);
  });

  test("pruning leaves the answer as it is", () => {
    const verdicts = positions.flatMap((position) => {
      const unpruned = solve(position, { without: PRUNING[game.family], nodes: 3000, line: false });
      if (unpruned.verdict === "unknown") return [];
      expect(resultOf(solve(position))).toEqual(resultOf(unpruned));
      return unpruned.verdict;
    });
    expectPlentyOfBoth(verdicts);
  });
});

test.each([
  "freecell:build=suit",
  "freecell:cells=1",
  "freecell:cells=2",
  "golf:kings=stop",
  "golf:wrap=yes",
])("%s agrees with the reference results", (variant) => {
  for (const { deal, verdict } of reference(variant)) {
    expect(solve(dealPosition(variant, deal)).verdict, `deal ${deal}`).toBe(verdict);
  }
});

test.each(VARIED.filter(({ hasPar }) => hasPar))(
  "counting hosts leaves the pars of $variant as they are",
  ({ variant }) => {
    for (let deal = 1; deal <= 30; deal++) {
      const start = dealPosition(variant, deal);
      expect(solve(start).par, `deal ${deal}`).toBe(solve(start, { without: ["stranded-cards"] }).par);
    }
  },
);

test.each(VARIED.filter(({ family }) => family === "building"))(
  "wins of $variant can be shortened",
  (game) => {
    const wins = smallPacks(game, 20, { home: { min: 4, max: 7 } })
      .map((start) => ({ start, ...solve(start) }))
      .filter(({ verdict }) => verdict === "winnable")
      .slice(0, 3);
    const savings = wins.map(({ start, moves, nodes }) => {
      const short = solve(start, { short: true, nodes: nodes + 1500 }).moves;
      expect(isWon(positionAfter(start, short))).toBe(true);
      return moves.length - short.length;
    });
    expect(Math.min(...savings)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...savings)).toBeGreaterThan(0);
  },
);
