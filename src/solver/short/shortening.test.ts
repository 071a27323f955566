import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { quickDeals } from "../../../test/support/coach.ts";
import { winOf } from "../../../test/support/fixtures.ts";
import { randomPlay } from "../../../test/support/random-play.ts";
import { GAME_IDS } from "../../games/position.ts";
import {
  dealPosition,
  isWon,
  legalMoves,
  play,
  positionAfter,
  positionKey,
  replay,
} from "../../games/referee.ts";
import { GAMES } from "../../games/registry.ts";
import { shortenInSlices, solve } from "../solve.ts";

const BUILDING_GAMES = GAME_IDS.filter((game) => GAMES[game].family === "building");
const OTHER_GAMES = GAME_IDS.filter((game) => !BUILDING_GAMES.includes(game));

function toTheEnd(slices) {
  for (let count = 0; ; count++) {
    const { done, value } = slices.next();
    if (done) return { moves: value, slices: count };
  }
}

function expectWinWithoutLoops(start, moves) {
  const positions = replay(start, moves);
  expect(isWon(positions.at(-1))).toBe(true);
  expect(new Set(positions.map(positionKey)).size).toBe(positions.length);
}

/** By breadth-first search over the readable rules. */
function fewestMoves(start) {
  const seen = new Set();
  const isNew = (position) => seen.size < seen.add(positionKey(position)).size;
  let count = 0;
  for (let layer = [start]; !layer.some(isWon); count++) {
    layer = layer
      .flatMap((position) => legalMoves(position).map((move) => play(position, move)))
      .filter(isNew);
  }
  return count;
}

describe.each(BUILDING_GAMES)("%s", (game) => {
  test("a small budget shortens a win, and is kept to", () => {
    const start = dealPosition(game, quickDeals(game, 1)[0]);
    const plain = solve(start);
    const nodes = plain.nodes + 8000;
    const short = solve(start, { short: true, nodes });
    expect(short).toMatchObject({ verdict: "winnable", nodes });
    expect(short.moves.length).toBeLessThan(plain.moves.length);
    expectWinWithoutLoops(start, short.moves);
  });

  test("after random play the verdict is the same, and the win is no longer", () => {
    const check = ({ positions }) => {
      const plain = solve(positions.at(-1), { nodes: 4000 });
      const short = solve(positions.at(-1), { nodes: 4000, short: true });
      expect(short.verdict).toBe(plain.verdict);
      expect(short.moves.length).toBeLessThanOrEqual(plain.moves.length);
      if (short.verdict === "winnable") expectWinWithoutLoops(positions.at(-1), short.moves);
    };
    fc.assert(fc.property(randomPlay(game, 20), check), { numRuns: 3 });
  });
});

test.each(["klondike", "klondike-3"])("an ending of %s takes the fewest moves, draws included", (game) => {
  const home = (suit, ranks) => [...ranks].map((rank) => rank + suit);
  const piles = {
    ...Object.fromEntries(GAMES[game].piles.map((name) => [name, []])),
    fC: home("C", "A23456789TJQK"),
    fD: home("D", "A23456789TJQK"),
    fH: home("H", "A23456789T"),
    fS: home("S", "A23456789T"),
    s: ["JH", "QH", "JS", "KS", "QS", "KH"],
  };
  const start = { game, piles, faceDown: {}, redeals: 0 };
  // Clubs and diamonds are left out of the brute force, which could otherwise take them all back.
  const withoutFullSuits = {
    ...start,
    piles: { ...piles, fC: Array(13).fill("AC"), fD: Array(13).fill("AD") },
  };
  const wasteful = [...Array(game === "klondike" ? 7 : 3).fill("draw"), ...solve(start).moves];
  expect(toTheEnd(shortenInSlices(start, wasteful)).moves).toHaveLength(fewestMoves(withoutFullSuits));
});

test.each(OTHER_GAMES)("a line of %s is left as it is", (game) => {
  const { deal, moves } = winOf(game);
  const start = dealPosition(game, deal);
  expect(toTheEnd(shortenInSlices(start, moves)).moves).toBe(moves);
  expect(solve(start, { short: true })).toEqual(solve(start));
});

describe("budgets", () => {
  const { deal, moves } = winOf("somerset");
  const start = dealPosition("somerset", deal);

  test("the same nodes give the same line, in slices of a few hundred", () => {
    const [first, second] = [1, 2].map(() => toTheEnd(shortenInSlices(start, moves, { nodes: 8000 })));
    expect(first).toEqual(second);
    expect(first.moves.length).toBeLessThan(moves.length);
    expect(first.slices).toBe(16);
  });

  test("with no time or memory the known win stands", () => {
    for (const budget of [{ shouldStop: () => true }, { memoryBytes: 0 }, { memoryBytes: 100_000 }]) {
      expect(toTheEnd(shortenInSlices(start, moves, budget)).moves).toBe(moves);
    }
  });

  test("a search that ends on its last node, or as time runs out, keeps its win", () => {
    const plain = solve(start);
    expect(solve(start, { short: true, nodes: plain.nodes })).toEqual(plain);
    const easy = dealPosition("freecell", 1);
    expect(solve(easy, { short: true, shouldStop: () => true })).toEqual(solve(easy));
  });

  test("a won position, and one that only needs its cards sent home, stay won", () => {
    for (const left of [0, 1, 5]) {
      const late = positionAfter(start, moves.slice(0, moves.length - left));
      expect(isWon(positionAfter(late, solve(late, { short: true }).moves))).toBe(true);
    }
  });
});
