import * as v from "valibot";
import { type Card, faceOf, PACK, type Piece } from "../cards/card.ts";
import { OpenhandError, quote } from "../error.ts";
import type { Move } from "../games/move.ts";
import { GAME_IDS, type Position as WholePosition } from "../games/position.ts";
import { replay } from "../games/referee.ts";
import { gameOf, VARIANTS } from "../games/registry.ts";
import { numbered } from "../games/spider/pieces.ts";
import { unseenAlong } from "../games/view.ts";
import { checkBlanksHidden } from "../notation/board/blanks.ts";
import { checkPossible } from "../notation/board/possible.ts";
import { copiesIn, without } from "../notation/copies.ts";
import { needsEveryCard } from "../notation/read-board.ts";
import { inWords } from "../words.ts";
import { checked } from "./arguments.ts";

export interface Position extends WholePosition {
  /** Only from a board with `??`: the cards that stand in those places, in no true order. */
  readonly unknown?: readonly Card[];
  /** In Spider, which of the `pieces` those are. */
  readonly unknownPieces?: readonly Piece[];
}

export const unknownIn = ({ unknown, unknownPieces }: Position): readonly Piece[] =>
  unknownPieces ?? unknown ?? [];

export function withUnknown(position: WholePosition, unknown: readonly Piece[]): Position {
  if (unknown.length === 0) return position;
  return { ...position, unknown: unknown.map(faceOf), ...(position.pieces && { unknownPieces: unknown }) };
}

const NOT_A_POSITION = "This is not a position: get one from deal, play or readBoard.";

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const PositionShape = v.object({
  game: v.picklist(GAME_IDS),
  variant: v.optional(v.picklist(VARIANTS)),
  piles: v.record(v.string(), v.array(v.picklist(PACK))),
  faceDown: v.record(v.string(), Count),
  redeals: Count,
  unknown: v.optional(v.array(v.picklist(PACK))),
});

const AnyPiece = v.custom<Piece>((text) => typeof text === "string" && /^..[1-8]$/.test(text));

const PiecesShape = v.object({
  pieces: v.record(v.string(), v.array(AnyPiece)),
  unknownPieces: v.optional(v.array(AnyPiece), []),
});

const handedOut = new WeakSet<object>();

/** Freezes a position on its way out, so that it needs no checking when it comes back. */
export function handOut(position: Position): Position {
  const { piles, pieces = {} } = position;
  for (const part of [piles, pieces, position].flatMap(Object.values)) Object.freeze(part);
  handedOut.add(position);
  return Object.freeze(position);
}

/** What a position made by hand can get wrong, and one read from text cannot. */
function* faults(position: v.InferOutput<typeof PositionShape>) {
  const { piles, faceDown, redeals } = position;
  const game = gameOf(position);
  if (game.id !== position.game) yield `${game.variant} is not a variant of ${position.game}.`;
  const dealt = game.deal(game.pack);
  for (const [name, cards] of Object.entries(piles)) {
    if (!Object.hasOwn(dealt.piles, name)) yield `${game.name} has no pile ${quote(name)}.`;
    if (/^[cr]/.test(name) && cards.length > 1) yield `Pile ${name} holds one card at most.`;
  }
  const cards = Object.values(piles).flat();
  if (cards.length !== game.pack.length || without(cards, game.pack).length > 0) {
    yield game.family === "spider"
      ? `A position of ${game.name} holds each card of its suits ${inWords(copiesIn(game.pack, "AS"))} times, with finished runs in pile f.`
      : "A position holds each of the 52 cards once.";
  }
  if (game.family === "run" && !piles.w?.length) yield `${game.name} always has a card on the tray.`;
  for (const [name, count] of Object.entries(faceDown)) {
    if (count > 0 && !Object.hasOwn(dealt.faceDown, name)) {
      yield `In ${game.name}, faceDown cannot count cards of ${quote(name)}.`;
    } else if (count > 0 && count >= (piles[name]?.length ?? 0)) {
      yield `The free card of ${name} cannot be face down.`;
    }
  }
  if (redeals > dealt.redeals) yield `In ${game.name}, redeals is at most ${dealt.redeals}.`;
}

/** Spider's `pieces` have no bearing on play, so if they are left out or no longer match the piles, they are made anew. */
function withIdentities({ unknown = [], ...faces }: Position, value: unknown): Position {
  const given = v.safeParse(PiecesShape, value);
  const { pieces = {}, unknownPieces = [] } = given.success ? given.output : {};
  const kept = Object.fromEntries(Object.keys(faces.piles).map((name) => [name, pieces[name] ?? []]));
  const all = Object.values(kept).flat();
  const matches =
    new Set(all).size === all.length &&
    Object.entries(faces.piles).every(([name, cards]) => `${kept[name]?.map(faceOf)}` === `${cards}`);
  if (unknown.length + unknownPieces.length === 0)
    return matches ? { ...faces, pieces: kept } : numbered(faces);
  if (matches && `${[...new Set(unknownPieces)].map(faceOf)}` === `${unknown}`)
    return withUnknown({ ...faces, pieces: kept }, [...new Set(unknownPieces)]);
  throw new OpenhandError(
    "Spider's cards repeat, so a position with unknown cards needs the pieces and unknownPieces that readBoard gave it.",
  );
}

/** Accepts a position that was handed out, or any sound copy, such as one that has been through JSON. */
export function positionArgument(value: unknown): Position {
  if (handedOut.has(value as object)) return value as Position;
  const copy = checked(PositionShape, value, NOT_A_POSITION);
  const [fault] = faults(copy);
  if (fault) throw new OpenhandError(fault);
  const piles = Object.fromEntries(gameOf(copy).piles.map((name) => [name, copy.piles[name] ?? []]));
  const faces = { ...copy, piles };
  const position = gameOf(copy).family === "spider" ? withIdentities(faces, value) : faces;
  checkPossible(position);
  checkBlanksHidden(position, unknownIn(position));
  return position;
}

/** For the exact solver, whose answer about stand-ins would mean nothing. */
export function wholePositionArgument(value: unknown): WholePosition {
  const position = positionArgument(value);
  const { length = 0 } = position.unknown ?? {};
  if (length > 0) throw new OpenhandError(`${needsEveryCard(length)} For advice without them, use advise.`);
  return position;
}

/** The start, then the position after each move. A move that turns up an unknown card leads to no known position. */
export function replayKnown(start: Position, moves: readonly Move[]): Position[] {
  const positions = replay(start, moves);
  const unknown = unknownIn(start);
  const index = unseenAlong(positions, unknown).findIndex(({ length }) => length < unknown.length);
  if (index < 0) return positions;
  throw new OpenhandError(
    `Move ${index}, ${moves[index - 1]}, turns up a card that the board leaves unknown. Name it in the board.`,
  );
}
