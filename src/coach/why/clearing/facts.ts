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
    /** The card on the way down to it that `run` uncovered. */
    readonly step?: Card;
    readonly run: Run;
    /** Whether no line can now clear the card by that run's turn. If one can, it pays for that elsewhere. */
    readonly isLate: boolean;
    /** How many turns of the stock bring up that run, and how many must come before the card passed over can go. */
    readonly turn: number;
    readonly wait: number;
  };
  /** The most cards that the mistake's own run can take. */
  readonly instead: number;
  /** Whether the card played came later in the very run that was open. */
  readonly isThisTurn?: boolean;
  /** The first card that a later run took after the one played, and that no run can take now. */
  readonly blocked?: Card;
  /** Whether no line can now play another of the played card's rank by that run's turn. */
  readonly isOnlyLink?: boolean;
  /** Another of that rank that was free for the run, and any card that the best line went on to from it instead. */
  readonly standIn?: { readonly card: Card; readonly next?: Card };
  /** A card of those runs, or one under `via`, which the last of them cleared. */
  readonly goal: Card;
  readonly via?: Card;
}

/** How the better card of TriPeaks beats the one played in plain view: how many each turns up, or else lies on. */
export interface Edge {
  readonly kind: "turns-up" | "covers";
  readonly played: number;
  readonly better: number;
}

/** What is left of the rank of a card that was played too soon. */
export interface Spares {
  readonly inStock: number;
  readonly onTable: number;
}

/** The cards of Pyramid's waste that the best line got at by removing the one on top of them. */
export interface Dig {
  /** The first that it paired, and its partner. A King has none. */
  readonly card: Card;
  readonly partner?: Card;
  /** Whether it lay straight under the card removed. */
  readonly isNext: boolean;
  /** Whether that is on a later pass through the stock. */
  readonly isLater: boolean;
}

/** A card of the pyramid that was denied its partner, and is left to wait for the stock. */
export interface Delay {
  readonly kind: "delay";
  /** The nearest partner in the stock, and how many cards lie on it. Nothing if they are all in the waste. */
  readonly next?: { readonly card: Card; readonly depth: number };
  /** How many partners it has in the stock and the waste, and in the pyramid, neither on it nor under it. */
  readonly outside: number;
  readonly inside: number;
  /** How many cards lie under it. */
  readonly buries: number;
  readonly isFree: boolean;
  /** Which pass is the first on which it can go, if that is later than in the best line. */
  readonly pass?: "next" | "last";
}

/**
 * However the cards of two ranks are paired, one pair lies inside the pyramid, under a card whose own partner lies under that pair.
 * A card is given only if it is the same in every way of pairing them.
 */
export interface Deadlock {
  readonly kind: "deadlock";
  readonly card?: Card;
  readonly partner?: Card;
  /** How many cards of the first rank are in the pyramid. */
  readonly waiting: number;
  /** The card that must go before the pair, and its rank. */
  readonly blocker?: Card;
  readonly rank: number;
  /** The card of the pair that lies on the blocker's partner. */
  readonly lid?: Card;
}

/** What a move of Golf, TriPeaks or Pyramid gave up. */
export type ClearingSpent =
  /** The stock was turned although a card, or a pair, could be played. That would have helped to uncover `over`. */
  | {
      readonly kind: "turn";
      readonly playable: readonly Card[];
      readonly tray?: Card;
      readonly over?: Card;
      readonly dig?: Dig;
      /** In a run game, how many more turns must come before the card can go. */
      readonly wait?: number;
    }
  /** A card was cleared that had a later use. */
  | { readonly kind: "early"; readonly card: Card }
  /** A tray card went to `card` and not to `rival`, which must now `wait` so many turns. */
  | {
      readonly kind: "choice";
      readonly tray: Card;
      readonly card: Card;
      readonly rival: Card;
      readonly wait?: number;
    }
  /** `card` was played, or with none the stock was turned. */
  | {
      readonly kind: "run";
      readonly card?: Card;
      readonly thread: Thread;
      readonly spares: Spares;
      /** If the thread's goal was to go on `card`, how many cards it had left to go on, with that one. */
      readonly hosts?: number;
      readonly edge?: Edge;
    }
  /** `card` took a partner that the best line gave to `rival`, which is stranded, or lies over a stranded card, `over`. */
  | {
      readonly kind: "partner";
      readonly card: Card;
      readonly pile?: "stock" | "waste";
      readonly partner: Card;
      readonly rival?: Card;
      readonly over?: Card;
      /** For a rival of the stock or waste. */
      readonly dig?: Dig;
      /** For a rival of the pyramid. */
      readonly plight?: Delay | Deadlock;
    };

/** A way to tell what a mistake spent that ends at a card which it may have stranded. */
export interface Lead {
  readonly spent: ClearingSpent;
  readonly goal: Card;
  /** How much it asks of its reader. The unit is one more card to name. */
  readonly length: number;
  /** Whether so many cards lie between the move and the goal that a reader would lose the way. */
  readonly isFar?: boolean;
}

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
  | { readonly kind: "takes" | "frees" | "digs"; readonly card: Card }
  | { readonly kind: "opens-waste"; readonly dig: Dig }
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
   * are wanted for others of their rank that lie on them, or otherwise cannot meet them in time.
   */
  readonly supply: "few" | "beneath" | "overlapped" | "buried" | "above" | "late";
  /** The cards that they need which are still in the stock, or in Pyramid the waste, in the order that they come. */
  readonly inStock: readonly Card[];
  /** How many more are on the table, where they might be used. */
  readonly onTable: number;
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
  /** Whether the stock goes by only once, as it does in a run game. */
  readonly isOnePass: boolean;
}

/** What a text leaves unsaid, mostly to keep its cards few. */
export interface Omissions {
  /** The suits of the cards played and turned. */
  readonly played?: boolean;
  /** The cards that compete with the stranded one, or that it waits for. */
  readonly rivals?: boolean;
  /** The cards on the way to it. */
  readonly steps?: boolean;
  /** The lengths of runs, which a player who could not see them had no way to compare. */
  readonly lengths?: boolean;
  /** The run itself, where the text goes on to a stranded card and has no more need of it. */
  readonly run?: boolean;
}

/** The ranks that every one of some cards needs. */
export function sharedRanks([first = [], ...others]: Stranded["needs"]): number[] {
  return first.filter((rank) => others.every((needs) => needs.includes(rank)));
}

/** Whether some cards all wait for one rank, as Kings do for Queens. */
export const isOneShortage = (needs: Stranded["needs"]) =>
  needs.every(({ length }) => length === 1) && sharedRanks(needs).length > 0;
