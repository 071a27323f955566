import fc from "fast-check";
import { expect, test } from "vitest";
import { randomPlay } from "../../../test/support/random-play.ts";
import { FAIR_GAME_IDS, unseenAlong, withCards } from "../../games/view.ts";
import { advise, deal, legalMoves, play } from "../../index.ts";
import { aboutCards, aboutChance } from "./chance-words.ts";

const QUICK = { nodes: 40 };

test.each(FAIR_GAME_IDS)("advice in %s is the same however the unseen cards are shuffled", (game) => {
  const games = randomPlay(game, 40).chain(({ moves, positions }) => {
    const unseen = [...unseenAlong(positions).at(-1)];
    const shuffles = fc.shuffledSubarray(unseen, { minLength: unseen.length });
    return shuffles.map((shuffled) => ({ start: positions[0], moves, unseen, shuffled }));
  });
  fc.assert(
    fc.property(games, ({ start, moves, unseen, shuffled }) => {
      const twin = withCards(start, (card) => shuffled[unseen.indexOf(card)] ?? card);
      expect(advise(twin, moves, QUICK)).toEqual(advise(start, moves, QUICK));
    }),
    { numRuns: 12 },
  );
});

test.each(FAIR_GAME_IDS)(
  "advice in %s gives every legal move a chance, and its own move the best",
  (game) => {
    fc.assert(
      fc.property(randomPlay(game, 40), ({ moves: played, positions }) => {
        const { move, chance, moves } = advise(positions[0], played, QUICK);
        expect(moves.map((each) => each.move).sort()).toEqual(legalMoves(positions.at(-1)).sort());
        expect(move).toBe(moves[0]?.move ?? null);
        for (const each of moves) expect(each.chance >= 0 && each.chance <= chance && chance <= 1).toBe(true);
      }),
      { numRuns: 8 },
    );
  },
);

test("a game that is over has no move, and no chance", () => {
  const moves = [];
  for (
    let position = deal("golf", 1);
    legalMoves(position).length > 0;
    position = play(position, moves.at(-1))
  )
    moves.push(legalMoves(position).at(-1));
  expect(advise(deal("golf", 1), moves)).toEqual({ move: null, chance: 0, moves: [] });
});

test("estimates are shown rounded, and never as certain", () => {
  expect([0, 0.02, 0.03, 0.33, 0.97, 0.98].map(aboutChance)).toEqual([
    "under 5%",
    "under 5%",
    "about 5%",
    "about 35%",
    "about 95%",
    "over 95%",
  ]);
  expect([0.1, 0.4, 3.1, 4.6].map(aboutCards)).toEqual(["about 0", "about ½", "about 3", "about 4½"]);
});
