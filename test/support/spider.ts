import fc from "fast-check";
import { fallibleGame } from "../../scripts/catalogue/difficulty.ts";
import { cardsOfSuit } from "../../src/cards/card.ts";
import { span } from "../../src/games/game.ts";
import { dealPosition, isWon, replay } from "../../src/games/referee.ts";
import { gameFor } from "../../src/games/registry.ts";
import { numbered } from "../../src/games/spider/pieces.ts";
import { runsIn } from "../../src/notation/copies.ts";
import { readBoard } from "../../src/notation/read-board.ts";

/** Columns with a slash between them. Runs that are named nowhere are finished. */
export function spiderBoard(variant, table, stock = "") {
  const columns = table.split("/");
  const lines = Array.from({ length: 10 }, (_, index) => `: ${columns[index] ?? ""}`);
  return readBoard(variant, [stock && `Talon: ${stock}`, ...lines].join("\n")).position;
}

/** Seeded positions with so many runs shuffled into the columns, and perhaps one draw. */
export function lateSpiders(variant, count, runs) {
  const game = gameFor(variant);
  const suits = runsIn(game.pack).toSorted();
  const [left, gone] = [suits.slice(0, runs), suits.slice(runs)].map((some) => some.flatMap(cardsOfSuit));
  const shuffled = fc.noBias(fc.shuffledSubarray(left, { minLength: left.length }));
  return fc.sample(fc.tuple(shuffled, fc.boolean()), count).map(([cards, hasDraw]) => {
    const s = hasDraw ? cards.slice(0, 10) : [];
    const columns = game.columns.map((name, at) => [
      name,
      cards.slice(s.length).filter((_, index) => index % 10 === at),
    ]);
    const faceDown = Object.fromEntries(columns.map(([name, { length }]) => [name, length - 1]));
    return numbered({
      ...game.deal(game.pack),
      piles: { ...Object.fromEntries(columns), s, f: gone },
      faceDown,
    });
  });
}

/** Where the fallible player's games end, and the position three moves before. Most are lost, with little left to try. */
export function playedOutSpiders(variant, deals) {
  return span(1, deals).flatMap((deal) => {
    const start = dealPosition(variant, deal);
    const positions = replay(start, fallibleGame(start, deal));
    return [positions.at(-4), positions.at(-1)].filter((position) => !isWon(position));
  });
}
