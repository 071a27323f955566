// What the better move of a building game is for.

import type { Card } from "../../../cards/card.ts";
import type { Place } from "./facts.ts";

/** A move of the best line. `isLater` unless it can be made straight after those told before it. */
export interface Step {
  readonly card: Card;
  readonly place: Place;
  readonly isTakeBack: boolean;
  readonly isLater: boolean;
  /** Whether it takes cards along, where that needs room. */
  readonly isRun: boolean;
  /** The column that it empties. */
  readonly column?: number;
  /** The card that it turns up, if a later step uses that. */
  readonly turnsUp?: Card;
  /** Whether its place lies face down, and is turned up by no step that is told. */
  readonly isPlaceHidden: boolean;
  /** Whether it goes home after others of its suit that are not told. */
  readonly isLeap: boolean;
}

/** What moves win. With `isBack`, an earlier one of them filled such a place. */
export type Gain =
  | { readonly kind: "space"; readonly column: number; readonly isBack: boolean }
  | { readonly kind: "cell"; readonly isBack: boolean }
  /** `card` if it matters which. `isDeeper` if the mistake turned one up too, where fewer lie face down. */
  | { readonly kind: "turns-up"; readonly card?: Card; readonly isDeeper: boolean }
  /** `guest` is a card that then goes on `card`. */
  | {
      readonly kind: "uncovers" | "digs" | "holds";
      readonly card: Card;
      readonly guest?: Card;
    };

/** What the better move leaves alone: `card` as a place for `rival`, a card that must move, an empty place, or the card of the waste that brings `rival` up. */
export type Keeping =
  | { readonly kind: "parent"; readonly card: Card; readonly rival: Card }
  | {
      readonly kind: "waste";
      readonly card: Card;
      readonly rival: Card;
      readonly before: readonly Card[];
      readonly isUnder: boolean;
    }
  | { readonly kind: "move"; readonly card: Card; readonly place: Place }
  | { readonly kind: "space" | "cell"; readonly rival: Card };

/** What the better move is for: the `steps` that follow it, if any, and their `payoff`. */
export interface BuildingPurpose {
  /** What it wins by itself, besides. */
  readonly gain?: Gain;
  /** Whether the steps need it, or it only leaves them possible. */
  readonly isStart: boolean;
  readonly steps: readonly Step[];
  readonly payoff?: Gain;
  /** Where the plan is too long to spell out, what is kept for it. The steps are then only those that follow from that. */
  readonly keeping?: Keeping;
  /** What the plan goes on to win, where it is told only in part. */
  readonly beyond?: Gain;
  /** The card of the mistake, if the same move can be made after this one. */
  readonly follower?: Card;
}
