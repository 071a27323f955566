import type { Card, Piece } from "../../cards/card.ts";
import { counted } from "../../cards/names.ts";
import { OpenhandError } from "../../error.ts";
import { type PileName, type Position, piecesIn, pile } from "../../games/position.ts";
import { gameOf } from "../../games/registry.ts";
import { faceDownPieces, UNSEEN } from "../../games/view.ts";
import type { Mention, Mentions } from "./words.ts";

const inView = ({ where }: Mention) =>
  new OpenhandError(`A card is left unknown ${where}, but a card there is face up, so it has to be named.`);

export const isBlank = ({ card }: Mention) => card === UNSEEN;

/** For a place where no card can be unknown. */
export function known(mention: Mention): Mention & { readonly card: Card } {
  const { card } = mention;
  if (card === UNSEEN) throw inView(mention);
  return { ...mention, card };
}

/** The cards named nowhere stand in for the blanks, so there must be one for each. */
export function standInsFor(blanks: readonly Mention[], unnamed: readonly Card[]): Map<Mention, Card> {
  if (blanks.length > 0 && blanks.length !== unnamed.length) {
    const rule =
      blanks.length < unnamed.length
        ? ' With unknown cards, those that were played have to be named, on a line "Played:".'
        : "";
    throw new OpenhandError(
      `The board leaves ${counted(blanks.length, "card")} unknown, but names all except ${unnamed.length}.${rule}`,
    );
  }
  return new Map(blanks.map((blank, index) => [blank, unnamed[index] as Card]));
}

/** The card that lies where each blank was written. */
export function blanksIn(position: Position, piles: Mentions): Map<Mention, Piece> {
  return new Map(
    Object.entries(piles).flatMap(([name, mentions = []]) =>
      mentions.flatMap((mention, depth) =>
        isBlank(mention) ? [[mention, piecesIn(position, name as PileName)[depth] as Piece] as const] : [],
      ),
    ),
  );
}

/** The places in which a card can be unknown: face down, or under the top of a waste that comes round again. */
function outOfSight(position: Position): Piece[] {
  const game = gameOf(position);
  const covered = game.family === "run" ? [] : pile(position, "w").slice(0, -1);
  return [...faceDownPieces(position), ...covered];
}

export function checkBlanks(position: Position, blanks: ReadonlyMap<Mention, Piece>): void {
  const hidden = outOfSight(position);
  const [stray] = [...blanks].find(([, card]) => !hidden.includes(card)) ?? [];
  if (stray) throw inView(stray);
}

/** The same, for a position that did not come from text. */
export function checkBlanksHidden(position: Position, unknown: readonly Piece[]): void {
  const hidden = outOfSight(position);
  if (!unknown.every((card) => hidden.includes(card)))
    throw new OpenhandError("A card that is face up cannot be unknown.");
}
