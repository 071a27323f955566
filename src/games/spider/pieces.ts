import { type Card, faceOf, type Piece } from "../../cards/card.ts";
import type { Pieces, PileName, Piles, Position } from "../position.ts";

function mapPiles<From, To>(
  piles: { readonly [name in PileName]?: readonly From[] },
  change: (card: From) => To,
) {
  return Object.fromEntries(Object.entries(piles).map(([name, cards]) => [name, cards?.map(change)]));
}

/** Gives every card of a position that has only faces an identity, which it keeps from then on. */
export function numbered(position: Position): Position {
  const copies: { [card in Card]?: number } = {};
  const pieces = mapPiles(position.piles, (card): Piece => {
    copies[card] = (copies[card] ?? 0) + 1;
    return `${card}${copies[card]}`;
  });
  return { ...position, pieces };
}

/** Changes some piles, and turns up any card that this leaves free. */
export function withPieces(position: Position, changed: Pieces): Position {
  const piles: Piles = { ...position.piles, ...mapPiles(changed, faceOf) };
  const faceDown = { ...position.faceDown };
  for (const name of Object.keys(changed) as PileName[]) {
    const count = faceDown[name];
    if (count && count === piles[name]?.length) faceDown[name] = count - 1;
  }
  return { ...position, piles, pieces: { ...position.pieces, ...changed }, faceDown };
}
