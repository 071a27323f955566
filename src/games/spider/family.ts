import { type Card, isRed, KING, PACK, type Piece, suitOf } from "../../cards/card.ts";
import { dealRows, type Identity, markOf, type Referee, type Row } from "../game.ts";
import { type Move, movedPiece, sourceOf, targetOf } from "../move.ts";
import { type Column, type Position, piecesIn, pile } from "../position.ts";
import { COLUMNS, lastRun, moves, refusal } from "./legality.ts";
import { numbered, withPieces } from "./pieces.ts";

export interface SpiderRules {
  readonly rows: readonly Row[];
  readonly suits: 1 | 2 | 4;
}

export interface SpiderGame extends Referee {
  readonly family: "spider";
  readonly rules: SpiderRules;
}

/** Two packs. With two suits a card keeps only its colour, and with one all are spades. */
function packOf({ suits }: SpiderRules): Card[] {
  const suited = (card: Card) => `${card[0]}${suits === 2 && isRed(suitOf(card)) ? "H" : "S"}` as Card;
  const pack = suits === 4 ? PACK : PACK.map(suited);
  return [...pack, ...pack];
}

function withoutFinishedRun(position: Position, column: Column): Position {
  if (lastRun(position, column).length < KING) return position;
  const pieces = piecesIn(position, column);
  // The King ends up on top, to show the suit.
  const f = [...piecesIn(position, "f"), ...pieces.slice(-KING).reverse()];
  return withPieces(position, { [column]: pieces.slice(0, -KING), f });
}

function draw(position: Position): Position {
  const stock = piecesIn(position, "s");
  const dealt = COLUMNS.map((column, index) => [
    column,
    [...piecesIn(position, column), stock.at(-1 - index) as Piece],
  ]);
  const next = withPieces(position, { ...Object.fromEntries(dealt), s: stock.slice(0, -COLUMNS.length) });
  return COLUMNS.reduce(withoutFinishedRun, next);
}

function apply(position: Position, move: Move): Position {
  if (move === "draw") return draw(position);
  const [from, to] = [sourceOf(position, move), targetOf(move) as Column];
  const source = piecesIn(position, from);
  const index = source.indexOf(movedPiece(position, move));
  const changed = {
    [from]: source.slice(0, index),
    [to]: [...piecesIn(position, to), ...source.slice(index)],
  };
  return withoutFinishedRun(withPieces(position, changed), to);
}

/** A game of two packs, in which a run of one suit from King to Ace leaves the table. */
export function spiderGame(identity: Identity, rules: SpiderRules): SpiderGame {
  const pack = packOf(rules);
  return {
    ...identity,
    family: "spider",
    hasPar: false,
    pack,
    rules,
    columns: COLUMNS,
    piles: [...COLUMNS, "s", "f"],
    deal(shuffled) {
      const { columns, rest } = dealRows(rules.rows, shuffled);
      const faceDown = Object.fromEntries(
        Object.entries(columns).map(([name, { length }]) => [name, length - 1]),
      );
      const piles = { ...columns, s: rest.toReversed(), f: [] };
      return numbered({ ...markOf(identity), piles, faceDown, redeals: 0 });
    },
    moves,
    refusal,
    apply,
    score: (position) => pack.length - pile(position, "f").length,
    hiddenCount: (position, name) =>
      name === "s" ? pile(position, "s").length : (position.faceDown[name] ?? 0),
  };
}
