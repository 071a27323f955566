// A line of Golf or TriPeaks, seen as the runs that it makes.

import { type Card, rankOf } from "../../../cards/card.ts";
import { movedCard } from "../../../games/move.ts";
import { type Position, pile, topCard } from "../../../games/position.ts";
import { legalMoves } from "../../../games/referee.ts";
import { arrival, cardOf, type Route } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { cardsMoved } from "../layout.ts";
import type { Run } from "./facts.ts";

/** When a line clears a card. */
export interface Play {
  /** The card that it goes on. */
  readonly host: Card;
  readonly run: Run;
  /** How many cards are still in the stock, so more is sooner. */
  readonly stock: number;
}

/** The cards that a line clears, in its order. */
export type Plays = ReadonlyMap<Card, Play>;

export function playsOf(route: Route): Plays {
  const plays = new Map<Card, Play & { run: [Card, ...Card[]] }>();
  for (const leg of route) {
    const [card, host] = [cardOf(leg), topCard(leg.from, "w")];
    if (!card || !host) continue;
    const run = plays.get(host)?.run ?? [host];
    run.push(card);
    plays.set(card, { host, run, stock: pile(leg.from, "s").length });
  }
  return plays;
}

/** Every way to play on from a position until the stock must be turned. */
export function runsOpen(from: Position): Card[][] {
  const plays = legalMoves(from).filter((move) => move !== "draw");
  if (plays.length === 0) return [[]];
  return plays.flatMap((move) => runsOpen(arrival({ from, move })).map((run) => [movedCard(move), ...run]));
}

export const longestOf = (runs: readonly (readonly Card[])[]) =>
  runs.reduce((most, { length }) => Math.max(most, length), 0);

/** The card that a line plays on this one, which may be of the stock. */
export const guestOf = (plays: Plays, card: Card) => [...plays].find(([, { host }]) => host === card)?.[0];

/** Whether the better move plays another card of the same rank. */
export function isTwinChoice({ move, better }: Misstep): boolean {
  const [played, other] = [...cardsMoved(move), ...cardsMoved(better)];
  return !!played && !!other && rankOf(played) === rankOf(other);
}
