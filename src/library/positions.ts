import * as v from "valibot";
import { type Card, PACK } from "../cards/card.ts";
import { OpenhandError, quote } from "../error.ts";
import type { Move } from "../games/move.ts";
import { GAME_IDS, type Position as WholePosition } from "../games/position.ts";
import { replay } from "../games/referee.ts";
import { gameOf, VARIANTS } from "../games/registry.ts";
import { unseenAlong } from "../games/view.ts";
import { checkBlanksHidden } from "../notation/board/blanks.ts";
import { checkPossible } from "../notation/board/possible.ts";
import { needsEveryCard } from "../notation/read-board.ts";
import { checked } from "./arguments.ts";

export interface Position extends WholePosition {
  /** Only from a board with `??`: the cards that stand in those places, in no true order. */
  readonly unknown?: readonly Card[];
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

const handedOut = new WeakSet<object>();

/** Freezes a position on its way out, so that it needs no checking when it comes back. */
export function handOut(position: Position): Position {
  for (const part of [...Object.values(position.piles), position.piles, position.faceDown, position.unknown])
    Object.freeze(part);
  handedOut.add(position);
  return Object.freeze(position);
}

/** What a position made by hand can get wrong, and one read from text cannot. */
function* faults(position: v.InferOutput<typeof PositionShape>) {
  const { piles, faceDown, redeals } = position;
  const game = gameOf(position);
  if (game.id !== position.game) yield `${game.variant} is not a variant of ${position.game}.`;
  const dealt = game.deal(PACK);
  for (const [name, cards] of Object.entries(piles)) {
    if (!Object.hasOwn(dealt.piles, name)) yield `${game.name} has no pile ${quote(name)}.`;
    if (/^[cr]/.test(name) && cards.length > 1) yield `Pile ${name} holds one card at most.`;
  }
  const cards = Object.values(piles).flat();
  if (cards.length !== PACK.length || new Set(cards).size !== PACK.length) {
    yield "A position holds each of the 52 cards once.";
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

/** Accepts a position that was handed out, or any sound copy, such as one that has been through JSON. */
export function positionArgument(value: unknown): Position {
  if (handedOut.has(value as object)) return value as Position;
  const copy = checked(PositionShape, value, NOT_A_POSITION);
  const [fault] = faults(copy);
  if (fault) throw new OpenhandError(fault);
  const piles = Object.fromEntries(gameOf(copy).piles.map((name) => [name, copy.piles[name] ?? []]));
  const position = { ...copy, piles };
  checkPossible(position);
  checkBlanksHidden(position, position.unknown ?? []);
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
  const { unknown = [] } = start;
  const index = unseenAlong(positions, unknown).findIndex(({ length }) => length < unknown.length);
  if (index < 0) return positions;
  throw new OpenhandError(
    `Move ${index}, ${moves[index - 1]}, turns up a card that the board leaves unknown. Name it in the board.`,
  );
}
