import type { Card } from "../../../cards/card.ts";

/** A card of a run game's tray, and then those played on it in turn. */
export type Run = readonly [Card, ...Card[]];

/** A run that the best line played and a mistake spoilt, with a card that may be stranded for it. */
export interface Thread {
  /** Whether `run` was open in place of the mistake, or came later and used the card that the mistake played. */
  readonly when: "now" | "later";
  readonly run: Run;
  /** A card that `run` uncovered, or with `covers` left dug towards, and the later run that took it. */
  readonly opens?: {
    readonly card: Card;
    readonly covers: number;
    readonly run: Run;
    /** Whether no line can now clear the card by that run's turn. If one can, it pays for that elsewhere. */
    readonly isLate: boolean;
  };
  /** The most cards that the mistake's own run can take. */
  readonly instead: number;
  /** Whether the card played came later in the very run that was open. */
  readonly isThisTurn?: boolean;
  /** The first card that a later run took after the one played, and that no run can take now. */
  readonly blocked?: Card;
  /** Whether no line can now clear `blocked` by that run's turn. */
  readonly isBroken?: boolean;
  /** A card of those runs, or one under `via`, which the last of them cleared. */
  readonly goal: Card;
  readonly via?: Card;
}

/** What a move of Golf, TriPeaks or Pyramid gave up. */
export type ClearingSpent =
  /** The stock was turned although a card, or a pair, could be played. That would have helped to uncover `over`. */
  | { readonly kind: "turn"; readonly playable: readonly Card[]; readonly tray?: Card; readonly over?: Card }
  /** A card was cleared that had a later use. */
  | { readonly kind: "early"; readonly card: Card }
  /** A tray card went to `card` and not to `rival`. */
  | { readonly kind: "choice"; readonly tray: Card; readonly card: Card; readonly rival: Card }
  /** `card` was played, or with none the stock was turned. `isLast` if no other of its rank is left. */
  | {
      readonly kind: "run";
      readonly card?: Card;
      readonly isLast: boolean;
      readonly thread: Thread;
      /** How many face-down cards the mistake turned up, and how many the better move would have, if that is more. */
      readonly turnsUp?: readonly [number, number];
    }
  /** `card` took a partner that the best line gave to `rival`, which is stranded, or lies over a stranded card or its partner, `over`. */
  | {
      readonly kind: "partner";
      readonly card: Card;
      readonly pile?: "stock" | "waste";
      readonly partner: Card;
      readonly rival?: Card;
      readonly over?: Card;
      /** Whether `over` is a card of the stock or waste. */
      readonly isInWaste?: boolean;
      /** Whether the best line paired each of the two with a card of the stock or waste instead. */
      readonly thinsStock?: boolean;
    };

/** Something that the better move achieves, or leaves possible, in the line that it begins. */
export type Merit =
  | { readonly kind: "starts"; readonly run: Run }
  /** `card` is uncovered, dug towards or kept for the first of some later runs, and they go on to take `clears`. */
  | {
      readonly kind: "uncovers" | "approaches" | "links";
      readonly card: Card;
      readonly runs: readonly Run[];
      readonly clears?: Card;
    }
  /** The card's rank has no more than `chances` left to be cleared. */
  | { readonly kind: "last-chance"; readonly card: Card; readonly chances: number }
  | { readonly kind: "takes" | "frees" | "digs" | "brings-up"; readonly card: Card }
  /** Each card that the mistake removed, with the other partner that it gets. */
  | { readonly kind: "saves"; readonly pairs: readonly (readonly [Card, Card])[] };

/** Cards of Golf, TriPeaks or Pyramid of which no line clears more than `count`. */
export interface Shortfall {
  readonly cards: readonly Card[];
  readonly count: number;
}

/** The whole table falls short. */
export interface Spread extends Shortfall {
  readonly kind: "spread";
  /** A few cards that fall short by themselves, but too far from the mistake to be worth naming. */
  readonly clash?: Shortfall;
  /** The cards that the best line left. */
  readonly par?: number;
}

export interface Stranded extends Shortfall {
  readonly kind: "stranded";
  /** For each card, the ranks that it can be played on or paired with. */
  readonly needs: readonly (readonly number[])[];
  /**
   * Whether the cards of those ranks are too few, lie under them, all lie under or on it, are never uncovered,
   * are wanted for others of their rank that lie on them, are all on the table where no run reaches them, or otherwise
   * cannot meet them in time.
   */
  readonly supply: "few" | "beneath" | "overlapped" | "buried" | "above" | "tabled" | "late";
  /** Whether they could be cleared but for the order of Pyramid's stock. */
  readonly isOutOfPasses: boolean;
  /** The other cards of their rank that lie on them. */
  readonly above: readonly Card[];
  /** In Pyramid, the one partner left that lies neither on them nor under them, if there is only one. */
  readonly lastHope?: Card;
  /** Whether the cards are all of their rank on the table. */
  readonly wholeRank: boolean;
  /** How many cards lie under the first. */
  readonly buries: number;
  /** Whether they are all covered now, in a game whose stock goes by only once. */
  readonly isUncoveredLate: boolean;
}

/** The ranks that every one of some cards needs. */
export function sharedRanks([first = [], ...others]: Stranded["needs"]): number[] {
  return first.filter((rank) => others.every((needs) => needs.includes(rank)));
}

/** Whether some cards all wait for one rank, as Kings do for Queens. */
export const isOneShortage = (needs: Stranded["needs"]) =>
  needs.every(({ length }) => length === 1) && sharedRanks(needs).length > 0;
