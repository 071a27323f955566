import type { Card } from "../../cards/card.ts";
import type { Move } from "../../games/move.ts";
import { gameOf } from "../../games/registry.ts";
import type { Prospect, Thought } from "../../solver/fair/player.ts";
import { type Leg, routeOf } from "../route.ts";
import { cardsIn, withSigns } from "../why/phrases.ts";
import { PAIRING_FAULTS, RUN_FAULTS } from "./harm/clearing.ts";
import type { Comparison } from "./harm/comparison.ts";
import { KLONDIKE_FAULTS } from "./harm/klondike.ts";
import { purposeInView } from "./purpose.ts";

/** What could be seen to be wrong with a move. */
export interface Misjudgement {
  readonly reason: string;
  /** The cards that the reason names. */
  readonly cards: readonly Card[];
  /** The fair player's move, and what it is for, as a clause to follow "which". */
  readonly better: Move;
  readonly purpose: string;
}

/** A move, judged by what could be seen when it was made. */
export interface Weighing {
  /** With the fair player's move, and with this one. */
  readonly before: Prospect;
  readonly after: Prospect;
  readonly misjudgement?: Misjudgement;
}

// A fall that matters: in the chance of a win, or in Golf a rise in the cards to expect left.
const FALL_IN_CHANCE = 0.08;
const RISE_IN_CARDS = 0.75;

const FAULTS = { building: KLONDIKE_FAULTS, run: RUN_FAULTS, pairing: PAIRING_FAULTS, spider: [] };
const NO_SINGLE_FAULT =
  "No one card explains it: it does worse over the ways that the unseen cards could lie.";

/** How far a move falls short of the fair player's. From 1, it matters. */
export function shortfallOf(thought: Thought, move: Move): number {
  const [before, after] = [thought.prospect(), thought.prospectAfter(move)];
  const inCards = gameOf(thought.position).hasPar ? (after.left - before.left) / RISE_IN_CARDS : 0;
  return Math.max((before.chance - after.chance) / FALL_IN_CHANCE, inCards);
}

function reasonAgainst(comparison: Comparison): string {
  for (const fault of FAULTS[gameOf(comparison.played.from).family]) {
    const reason = fault(comparison);
    if (reason) return reason;
  }
  return NO_SINGLE_FAULT;
}

export function weigh(thought: Thought, move: Move): Weighing {
  const prospects = { before: thought.prospect(), after: thought.prospectAfter(move) };
  const better = thought.move();
  if (!better || shortfallOf(thought, move) < 1 || !thought.isClearlyWorse(move)) return prospects;
  const { position, unseen } = thought;
  const own = routeOf(position, thought.planAfter(move));
  const best = routeOf(position, thought.planAfter(better));
  const reason = reasonAgainst({ played: own[0] as Leg, own, best, unseen });
  return {
    ...prospects,
    misjudgement: { reason, cards: cardsIn(reason), better, purpose: withSigns(purposeInView(best)) },
  };
}
