import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { randomPlay } from "../../../test/support/random-play.ts";
import { PACK } from "../../cards/card.ts";
import { dealPosition, isWon, legalMoves, positionAfter, replay } from "../../games/referee.ts";
import { ALL_GAMES, GAMES, variantsOf } from "../../games/registry.ts";
import { isFairGame, shownBetween, unseenAlong, viewOf } from "../../games/view.ts";
import { solve } from "../solve.ts";
import golf from "./instincts/golf.json" with { type: "json" };
import klondike from "./instincts/klondike.json" with { type: "json" };
import klondikeDrawThree from "./instincts/klondike-3.json" with { type: "json" };
import klondikeDrawThreePasses from "./instincts/klondike-3-passes.json" with { type: "json" };
import klondikePasses from "./instincts/klondike-passes.json" with { type: "json" };
import tripeaks from "./instincts/tripeaks.json" with { type: "json" };
import { KLONDIKE_WEIGHTS } from "./klondike/choices.ts";
import { PASSES_WEIGHTS } from "./klondike/pass-choices.ts";
import { FairPlayer } from "./player.ts";
import { Race } from "./race.ts";
import { RUN_WEIGHTS } from "./run/choices.ts";
import { Samples } from "./samples.ts";

const QUICK = { trials: 40 };

const said = (thought) => [thought.plans(), thought.prospect()];

const viewsAlong = (positions) =>
  unseenAlong(positions).map((unseen, count) => viewOf(positions[count], unseen));

test("each game's weights fit its features", () => {
  expect([klondike.length, klondikeDrawThree.length]).toEqual([KLONDIKE_WEIGHTS, KLONDIKE_WEIGHTS]);
  expect([klondikePasses.length, klondikeDrawThreePasses.length]).toEqual([PASSES_WEIGHTS, PASSES_WEIGHTS]);
  expect([golf.length, tripeaks.length]).toEqual([RUN_WEIGHTS, RUN_WEIGHTS]);
});

test("a round of samples puts every card in every place once", () => {
  const samples = new Samples(PACK.slice(0, 5));
  const orders = [5, 6, 7, 8, 9].map((sample) => {
    const order = new Uint8Array(5);
    samples.deal(sample, order);
    return [...order];
  });
  const columns = orders.map((_, place) => orders.map((order) => order[place]));
  for (const cards of [...orders, ...columns]) expect(cards.toSorted()).toEqual([0, 1, 2, 3, 4]);
});

describe("a race", () => {
  const way = (key, winsInTen, handicap = 0) => ({
    key,
    handicap,
    trial: (sample) => Number(sample % 10 >= winsInTen),
  });
  const order = (ways) => new Race(0).run(ways, 1000).map(({ key }) => key);

  test("is won by the way that wins most, even from behind", () => {
    expect(order([way("poor", 2), way("best", 7, 2), way("fair", 5)])).toEqual(["best", "fair", "poor"]);
  });

  test("goes by the handicaps between ways that do alike", () => {
    expect(order([way("odd", 5, 1), way("natural", 5)])).toEqual(["natural", "odd"]);
  });
});

/** Two passes have a first and a last, and so stand for all of Klondike's limits. */
const VARIANTS = ALL_GAMES.filter(
  ({ id, usualId, choices }) => isFairGame(id) && (usualId !== "klondike" || (choices.passes ?? "2") === "2"),
).map(({ variant }) => variant);

test("what it remembers under one set of house rules changes no answer under another", () => {
  const player = new FairPlayer();
  for (const { variant } of [...variantsOf(GAMES.golf), ...variantsOf(GAMES.pyramid)]) {
    const [view] = viewsAlong([dealPosition(variant, 4)]);
    expect(said(player.think(view, QUICK))).toEqual(said(new FairPlayer().think(view, QUICK)));
  }
});

describe.each(VARIANTS)("%s", (game) => {
  let deal = 4;
  while (solve(dealPosition(game, deal)).verdict !== "winnable") deal++;
  const start = dealPosition(game, deal);

  test("every plan is legal, and shows no card before its last move", () => {
    fc.assert(
      fc.property(randomPlay(game, 60), ({ positions }) => {
        const [position, unseen] = [positions.at(-1), unseenAlong(positions).at(-1)];
        const plans = new FairPlayer().think(viewOf(position, unseen), QUICK).plans();
        if (legalMoves(position).length === 0) expect(plans).toEqual([]);
        for (const plan of unseen.length > 1 ? plans : []) {
          const along = replay(position, plan).slice(0, -1);
          expect(along.flatMap((later) => shownBetween(position, later, unseen))).toEqual([]);
        }
      }),
      { numRuns: 25 },
    );
  });

  test("what it remembers from earlier views changes no answer", () => {
    const player = new FairPlayer();
    for (const view of viewsAlong(replay(start, solve(start).moves.slice(0, 45)))) {
      expect(said(player.think(view, QUICK))).toEqual(said(new FairPlayer().think(view, QUICK)));
    }
  });

  test("with every card seen it is certain of a win, and finds it", () => {
    let position = positionAfter(start, solve(start).moves.slice(0, 20));
    const player = new FairPlayer();
    expect(player.think(viewOf(position, [])).prospect().chance).toBe(1);
    for (let moves = 0; moves < 400 && !isWon(position); moves++) {
      position = positionAfter(position, player.think(viewOf(position, [])).plans()[0]);
    }
    expect(isWon(position)).toBe(true);
  });
});
