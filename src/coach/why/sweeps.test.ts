import { expect, test } from "vitest";
import { fallibleGame } from "../../../scripts/catalogue/difficulty.ts";
import { EXPLAINED_GAMES, falseClaims, reachable } from "../../../test/support/claims.ts";
import { packIndex } from "../../cards/card.ts";
import { isFoundation, pile, pileOf, topCard } from "../../games/position.ts";
import { dealPosition, isWon, positionAfter, replay } from "../../games/referee.ts";
import { GAMES } from "../../games/registry.ts";
import { solve } from "../../solver/solve.ts";
import { roomIn } from "./building/dependence.ts";
import { sweepKlondike } from "./building/klondike-sweep.ts";
import { shortestKlondikeWays } from "./building/klondike-ways.ts";
import { sweepBuilding } from "./building/sweep.ts";
import { holds } from "./clearing/clearances.ts";
import { closestLines } from "./clearing/closest-line.ts";
import { sweepPairs } from "./clearing/pairing-sweep.ts";
import { sweepRuns } from "./clearing/run-sweep.ts";
import { faceDownCards, tableauOf } from "./layout.ts";

const CASES = 3;
const MOST_POSITIONS = 400;
const idsOf = (...families) => EXPLAINED_GAMES.filter((id) => families.includes(GAMES[id].family));

/** Checks positions a few moves before the fallible player gives up, from which brute force can visit everything. */
function withEverythingReachable(id, movesShort, check) {
  for (let deal = 1, checked = 0; checked < CASES; deal++) {
    const dealt = dealPosition(id, deal);
    const moves = fallibleGame(dealt, deal);
    if (isWon(positionAfter(dealt, moves))) continue;
    const start = positionAfter(dealt, moves.slice(0, -movesShort));
    const { positions, isComplete } = reachable(start, MOST_POSITIONS);
    if (!isComplete) continue;
    check(start, positions);
    checked++;
  }
}

const KLONDIKES = idsOf("building").filter((id) => GAMES[id].rules.draw > 0);

test.each(idsOf("building").filter((id) => !KLONDIKES.includes(id)))(
  "the sweep of %s finds just what brute force does",
  (id) => {
    const game = GAMES[id];
    withEverythingReachable(id, 3, (start, positions) => {
      const cards = tableauOf(start);
      const ever = (happens) =>
        cards.filter((card) => positions.some((at) => happens(pileOf(at, card), card)));
      const possible = sweepBuilding(game, start);
      expect(cards.filter(possible.moves)).toEqual(ever((place, card) => place !== pileOf(start, card)));
      expect(cards.filter(possible.goesHome)).toEqual(ever(isFoundation));
      const everEmpty = (names) => positions.some((at) => names.some((name) => !pile(at, name).length));
      expect([possible.emptiesColumn, possible.freesCell]).toEqual([
        everEmpty(game.columns),
        everEmpty(game.cells),
      ]);
      expect(possible.mostRoom).toBe(Math.max(...positions.map(roomIn)));
      const tolls = cards.map((card) => ({ kind: "toll", card, count: possible.roomWithout(card) ?? -1 }));
      expect(falseClaims(tolls, start, positions)).toEqual([]);
      const isOffered = (card) =>
        positions.some((at) => game.columns.some((column) => topCard(at, column) === card));
      const isWrong = (card) =>
        isOffered(card) ? !possible.offers(card) : possible.offers(card) && !possible.goesHome(card);
      expect(cards.filter(isWrong)).toEqual([]);
    });
  },
);

test.each(idsOf("run", "pairing"))("the sweep of %s clears just what brute force does", (id) => {
  const game = GAMES[id];
  withEverythingReachable(id, 12, (start, positions) => {
    const cards = tableauOf(start);
    const cleared = positions.map((at) => cards.filter((card) => !tableauOf(at).includes(card)));
    const setsOf = (clearances) =>
      clearances.map((gone) => cards.filter((card) => holds(gone, packIndex(card))));
    const beyond = (sets, limits) =>
      sets.filter((set) => !limits.some((limit) => set.every((card) => limit.includes(card))));
    const swept = setsOf(
      game.family === "run" ? sweepRuns(game, start).clearances : sweepPairs(game, start, "as-dealt"),
    );
    expect([...beyond(cleared, swept), ...beyond(swept, cleared)]).toEqual([]);
    if (game.family === "pairing")
      expect(beyond(cleared, setsOf(sweepPairs(game, start, "any")))).toEqual([]);
  });
});

test.each(idsOf("run"))("the sweep of %s finds the first turn on which each card can go", (id) => {
  withEverythingReachable(id, 12, (start, positions) => {
    const turnsTo = (at) => pile(start, "s").length - pile(at, "s").length;
    const firstTurn = (card) => Math.min(...positions.filter((at) => pileOf(at, card) === "w").map(turnsTo));
    const cards = tableauOf(start);
    expect(cards.map(sweepRuns(GAMES[id], start).firstTurn)).toEqual(cards.map(firstTurn));
  });
});

test.each(idsOf("run"))("the closest lines of %s leave as few cards as brute force can", (id) => {
  withEverythingReachable(id, 12, (start, positions) => {
    const sweep = sweepRuns(GAMES[id], start);
    const closest = (model) => closestLines(GAMES[id], start, sweep, model, sweep.best.length);
    const movesOf = (line) => line.map(({ move }) => move);
    const fewest = Math.min(...positions.map((at) => tableauOf(at).length));
    const lines = closest([]);
    expect(lines).not.toEqual([]);
    for (const line of lines) {
      expect(tableauOf(positionAfter(start, movesOf(line)))).toHaveLength(fewest);
      expect(movesOf(closest(line)[0])).toEqual(movesOf(line));
    }
  });
});

test.each(KLONDIKES)("the sweep of %s rules out nothing that brute force does", (id) => {
  withEverythingReachable(id, 3, (start, positions) => {
    const { moves, goesHome } = sweepKlondike(GAMES[id], start);
    const claims = tableauOf(start).flatMap((card) => [
      ...(moves(card) ? [] : [{ kind: "stays", card }]),
      ...(goesHome(card) ? [] : [{ kind: "never-home", card }]),
    ]);
    expect(claims).not.toEqual([]);
    expect(falseClaims(claims, start, positions)).toEqual([]);
  });
});

test("drawing three, a card that the sweep calls unplayable never leaves the stock and the waste", () => {
  const checked = [];
  withEverythingReachable("klondike-3", 3, (start, positions) => {
    const { unplayable } = sweepKlondike(GAMES["klondike-3"], start);
    const isPlayed = (card) => positions.some((at) => !["s", "w"].includes(pileOf(at, card)));
    expect(unplayable.filter(isPlayed)).toEqual([]);
    checked.push(...unplayable);
  });
  expect(checked).not.toEqual([]);
});

test.each(KLONDIKES)("early in a game, the sweep of %s rules out nothing that goes on to happen", (id) => {
  const game = GAMES[id];
  const ruledOut = [2, 6, 7].flatMap((deal) => {
    // Every position of a game can reach its last.
    const positions = replay(dealPosition(id, deal), fallibleGame(dealPosition(id, deal), deal));
    return positions
      .filter((_, index) => index % 20 === 0)
      .flatMap((start) => {
        const end = positions.at(-1);
        const possible = sweepKlondike(game, start);
        if (!possible) return [];
        const { moves, goesHome } = possible;
        const cards = tableauOf(start);
        expect(cards.filter((card) => !moves(card) && pileOf(end, card) !== pileOf(start, card))).toEqual([]);
        expect(cards.filter((card) => !goesHome(card) && isFoundation(pileOf(end, card)))).toEqual([]);
        const staying = cards.filter((card) => !moves(card));
        if (staying.length > 0) expect(solve(start, { nodes: 2000 }).verdict).not.toBe("winnable");
        return staying;
      });
  });
  expect(ruledOut).not.toEqual([]);
});

test.each(KLONDIKES)("the shortest ways in %s are legal, and each moves a card asked for", (id) => {
  for (const deal of [1, 2, 3]) {
    const start = dealPosition(id, deal);
    const cards = faceDownCards(start);
    const ways = shortestKlondikeWays(GAMES[id], start, cards, 4);
    expect(ways).toHaveLength(4);
    for (const way of ways) {
      const end = positionAfter(
        start,
        way.map(({ move }) => move),
      );
      expect(cards.filter((card) => pileOf(end, card) !== pileOf(start, card))).not.toEqual([]);
    }
  }
});
