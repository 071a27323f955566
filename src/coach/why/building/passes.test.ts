import { expect, test } from "vitest";
import { fallibleGame } from "../../../../scripts/catalogue/difficulty.ts";
import { falseClaims, reachable } from "../../../../test/support/claims.ts";
import { LIMITED_KLONDIKES } from "../../../../test/support/fixtures.ts";
import { smallKlondikes } from "../../../../test/support/small-packs.ts";
import { PACK } from "../../../cards/card.ts";
import { pile, topCard } from "../../../games/position.ts";
import { dealPosition, play, replay } from "../../../games/referee.ts";
import { gameFor } from "../../../games/registry.ts";
import { solve } from "../../../solver/solve.ts";
import { explain } from "../why.ts";
import { sweepKlondike } from "./klondike-sweep.ts";

test.each(LIMITED_KLONDIKES)("the sweep of %s rules out nothing that brute force does", (variant) => {
  const claimed = smallKlondikes(variant, 25, 8).flatMap((start) => {
    const possible = sweepKlondike(gameFor(variant), start);
    if (!possible) return [];
    const claims = PACK.flatMap((card) => [
      ...(possible.moves(card) ? [] : [{ kind: "stays", card }]),
      ...(possible.goesHome(card) ? [] : [{ kind: "never-home", card }]),
    ]);
    expect(falseClaims(claims, start, reachable(start, 100).positions)).toEqual([]);
    return claims.filter(({ card }) => [...pile(start, "s"), ...pile(start, "w")].includes(card));
  });
  expect(claimed).not.toEqual([]);
});

test.each([
  ["klondike:passes=1", 1_700_000_001, "buried the K♠ in the waste, with no pass left to bring it round"],
  ["klondike:passes=3", 1_700_000_007, "drew past the K♣, with only one more pass to come"],
  ["klondike-3:passes=2", 1_700_000_026, "began the last pass with the J♠ still on the waste"],
])("a draw that loses %s %i is told by the card that it passed", (variant, deal, words) => {
  const start = dealPosition(variant, deal);
  const positions = replay(start, fallibleGame(start, deal));
  const from = positions.findLast((position) => solve(position, { line: false }).verdict === "winnable");
  const { text, cards, theme } = explain(play(from, "draw"), { from, move: "draw" });
  expect(text).toContain(words);
  expect(cards).toContain(topCard(from, "w"));
  expect(theme).toBe("stock");
});
