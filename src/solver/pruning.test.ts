import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lowestScore } from "../../test/support/brute-force.ts";
import { nearMisses } from "../../test/support/near-misses.ts";
import { randomPlay } from "../../test/support/random-play.ts";
import { smallKlondikes } from "../../test/support/small-packs.ts";
import { dealPosition } from "../games/referee.ts";
import { solve } from "./solve.ts";

const RULES = {
  golf: ["earliest-turn", "stranded-cards"],
  tripeaks: ["earliest-turn", "stranded-cards"],
  pyramid: ["earliest-turn", "kings-at-once", "no-partner"],
  klondike: ["safe-cards", "draw-when-needed", "loose-game"],
  "klondike-3": ["earliest-turn", "safe-cards", "loose-game", "draw-one-first"],
};

const afterRandomPlay = (game, count) =>
  fc.sample(randomPlay(game, 45), count).map(({ positions }) => positions.at(-1));

/** Random play hardly shrinks a game of Klondike. */
const smallPositions = (game, count) =>
  game.startsWith("klondike") ? smallKlondikes(game, 3 * count) : afterRandomPlay(game, count);

const resultOf = ({ verdict, par }) => ({ verdict, par });

describe.each(Object.entries(RULES))("%s", (game, rules) => {
  test("each pruning rule, and all together, leave the answer as it is", () => {
    const verdicts = [];
    for (const position of [...nearMisses(game, 20, 20), ...smallPositions(game, 20)]) {
      const pruned = solve(position, { nodes: 20_000 });
      if (pruned.verdict === "unknown") continue;
      for (const without of [...rules.map((rule) => [rule]), rules]) {
        const other = solve(position, { without, nodes: 10_000 });
        if (other.verdict === "unknown") continue;
        expect(resultOf(other), `without ${without}`).toEqual(resultOf(pruned));
        if (without === rules) verdicts.push(other.verdict);
      }
    }
    expect(verdicts.length).toBeGreaterThan(20);
    expect(new Set(verdicts)).toEqual(new Set(["winnable", "unwinnable"]));
  });

  test("agrees with a brute force over the referee", () => {
    const verdicts = [];
    for (const position of [...nearMisses(game, 12, 55), ...smallPositions(game, 12)]) {
      const lowest = lowestScore(position, 600);
      if (lowest === undefined) continue;
      const verdict = lowest === 0 ? "winnable" : "unwinnable";
      expect(resultOf(solve(position))).toEqual({ verdict, par: game === "golf" ? lowest : undefined });
      verdicts.push(verdict);
    }
    expect(verdicts.length).toBeGreaterThan(8);
    expect(new Set(verdicts)).toEqual(new Set(["winnable", "unwinnable"]));
  });
});

test.each([
  ["golf", 3, "stranded-cards"],
  ["tripeaks", 304, "earliest-turn"],
  ["tripeaks", 304, "stranded-cards"],
  ["pyramid", 60, "earliest-turn"],
  ["pyramid", 60, "kings-at-once"],
  ["pyramid", 60, "no-partner"],
  ["klondike", 68, "safe-cards"],
  ["klondike", 103, "draw-when-needed"],
  ["klondike", 68, "loose-game"],
  ["klondike-3", 38, "earliest-turn"],
  ["klondike-3", 238, "draw-one-first"],
  ["klondike:passes=3", 235, "unlimited-first"],
  ["klondike:passes=1", 2, "safe-cards"],
  ["klondike:passes=3", 12, "loose-game"],
])("%s %i takes more nodes without %s", (game, deal, rule) => {
  const start = dealPosition(game, deal);
  const { nodes } = solve(start);
  expect(solve(start, { nodes: nodes + 1, without: [rule] }).verdict).toBe("unknown");
});
