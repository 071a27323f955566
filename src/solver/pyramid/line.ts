import { type Card, KING, rankOf } from "../../cards/card.ts";
import { type Move, moveOf } from "../../games/move.ts";
import { type PairingGame, pairableCards } from "../../games/pairing/family.ts";
import type { Position } from "../../games/position.ts";

/** Makes each removal in turn as soon as its cards are free, drawing until then. A free King always goes. */
export function lineOf(game: PairingGame, start: Position, pairs: readonly (readonly Card[])[]): Move[] {
  const moves: Move[] = [];
  let position = start;
  let done = 0;
  while (game.score(position) > 0) {
    const free = pairableCards(game, position);
    const king = free.find((card) => rankOf(card) === KING);
    const [card, partner] = pairs[done] ?? [];
    let move: Move = "draw";
    if (king) {
      move = moveOf(king, "f");
    } else if (card && partner && free.includes(card) && free.includes(partner)) {
      move = moveOf(card, partner);
      done++;
    } else if (game.refusal(position, move)) {
      break;
    }
    moves.push(move);
    position = game.apply(position, move);
  }
  return moves;
}
