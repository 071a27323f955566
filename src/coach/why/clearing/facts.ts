import type { Card } from "../../../cards/card.ts";

/** A card of a run game's tray, and then those played on it in turn. */
export type Run = readonly [Card, ...Card[]];

/** The cards that a run plays, as far as one of them. */
export const runUpTo = (run: Run, card: Card) => run.slice(1, run.indexOf(card) + 1);

/** A run as short as this is not worth counting. */
export const TINY_RUN = 2;

/** The better move spells out a longer run, once. */
export const LONGEST_SPELT = 8;

/** How long a card that has missed its run must wait. */
export interface Wait {
  /** If not, the best play that is left finds it another place in time. */
  readonly isLate: boolean;
  /** The first card of the stock that fits it and does not come too soon. */
  readonly host?: Card;
  /** The first from which any line clears it, if that is too late for the card at stake. */
  readonly until?: Card;
}

/** A `way` that is left to clear a card takes a `host` that the best line gave to `rival`, in another `run`. */
export interface Ousting {
  readonly kind: "ousts";
  readonly way: Run;
  readonly host: Card;
  readonly rival: Card;
  readonly run: Run;
  readonly isBeneath: boolean;
  /** Whether the best play left does not clear the rival, which could be played on the ranks `needs`. */
  readonly isLeft: boolean;
  readonly needs: readonly number[];
}

/** The mistake played the wrong one of two like cards, and a `way` from there still takes the right one. */
export type Doubling = {
  readonly kind: "doubles";
  readonly way: Run;
} /** It then cannot take a card of the best run, which may lie beneath the right one. */ & (
  | { readonly missed: Card; readonly isBeneath: boolean }
  /** It takes them all, but a later run wanted the one played. */
  | { readonly later: Run }
);

/** One thing that can be said of a card that has missed its run. */
export type Outlook =
  /** The stock has nothing for it in time, and the best play left does not clear it. If `isStranded`, none does. */
  | { readonly kind: "left"; readonly isStranded: boolean }
  | Ousting
  /** The later run that took both it and `rival` can now take only one of the two. */
  | { readonly kind: "splits"; readonly rival: Card }
  /** The mistake's own run takes either it or another card, where the best run took both. */
  | { readonly kind: "either" }
  | Doubling
  /** It goes late, and so do the cards under it. */
  | { readonly kind: "waits" };

/** What comes of a spoilt run. */
export interface Aftermath {
  readonly wait: Wait;
  /** The goal of the thread, or a card under it that then misses its own `run` in every line. */
  readonly card: Card;
  readonly run: Run;
  readonly needs: readonly number[];
  readonly outlook: Outlook;
  /** How many cards lie under it, and how many of those the best line cleared. */
  readonly buries: number;
  readonly wanted: number;
  /** The one of those that suffers most for the wait. */
  readonly sufferer?: Card;
  /** The ranks that the sufferer needs, if the best play left has it covered until the stock's last of them has gone by. */
  readonly outwaits?: readonly number[];
  /** The later card of the stock that it takes instead, and the card which the best line played on that. */
  readonly standIn?: { readonly host: Card; readonly rival: Card };
  /** Whether the best play left does not clear it, and whether a card of the stock that fits comes when some line does. */
  readonly isLost: boolean;
  readonly hasChance: boolean;
  /** How many more cards are left than the best line left. */
  readonly cost: number;
}

/** A run that the best line played and a mistake spoilt. */
export interface Thread {
  /** Whether `run` was open in place of the mistake, or came later and used the card that the mistake played. */
  readonly when: "now" | "later";
  readonly run: Run;
  /** A card that `run` uncovered, or with `covers` left dug towards, and the later run that took it. */
  readonly opens?: { readonly card: Card; readonly covers: number; readonly run: Run };
  /** The card of the mistake, and whether the table has no other of its rank. */
  readonly played?: Card;
  readonly isLast: boolean;
  /** Whether the mistake's own run can go on to take the better card. */
  readonly reachesBetter: boolean;
  /** The most cards that the mistake's own run can take. */
  readonly instead: number;
  /** As it was before the mistake, the next card first. */
  readonly stock: readonly Card[];
  /** The card of those runs whose being missed does the harm, and the ranks that it can be played on. */
  readonly goal: Card;
  readonly needs: readonly number[];
  /** The number of the goal's column, or in TriPeaks those of the peaks that it helps to cover. */
  readonly blocks: { readonly column: number } | { readonly peaks: readonly number[] };
  /** If the mistake's own run can take the goal too, another card of `run` that it then cannot. */
  readonly fork?: Card;
  readonly aftermath: Aftermath;
}

/** A thread as far as its goal. */
export type Spoiling = Omit<Thread, "aftermath">;

/** The better card, where it is of the same rank as the one played. */
export interface Twin {
  readonly card: Card;
  /** The first card under it that the best line clears, and the `run` that does so, if that is a later one. */
  readonly over?: Card;
  readonly run?: Run;
  /** Whether the one played covers nothing. */
  readonly isBare: boolean;
}

/** How many cards of TriPeaks the move played turns up, where the better one turns up more. */
export interface Edge {
  readonly played: number;
  readonly better: number;
}

/** The cards of Pyramid's waste that the best line got at by removing the one on top of them. */
export interface Dig {
  readonly blocker: Card;
  /** One that it paired, and its partner. A King has none. */
  readonly card: Card;
  readonly partner?: Card;
  /** Whether it lay straight under the card removed. */
  readonly isNext: boolean;
  readonly isLastPass: boolean;
}

/** A card of the pyramid that was denied its partner, and is left to wait for the stock. */
export interface Delay {
  readonly kind: "delay";
  /** The nearest partner in the stock, and how many cards lie on it. Nothing if they are all in the waste. */
  readonly next?: { readonly card: Card; readonly depth: number };
  /** Its partners in the stock and the waste, and how many it has in the pyramid, neither on it nor under it. */
  readonly outside: readonly Card[];
  readonly inside: number;
  /** Where those of the stock and the waste come in each pass, beside the one that was spent, if all are on one side. */
  readonly order?: "earlier" | "later";
  /** A card of the stock that comes between the one spent and its next partner, and the card under it that the best line paired with that. */
  readonly missed?: { readonly card: Card; readonly partner: Card };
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
  /** How many of the card's other partners lie on it or under it, how many of those under it, and how many more others of its rank need. */
  readonly overlapping: number;
  readonly beneath: number;
  readonly claimed: number;
  /** The other card of its rank in the pyramid, if there is just one. */
  readonly claimant?: Card;
  /** How many of its partners are in the stock or the waste. */
  readonly outside: number;
  /** How many cards of the first rank are in the pyramid. */
  readonly waiting: number;
  /** The card that must go before the pair, and its rank. */
  readonly blocker?: Card;
  readonly rank: number;
  /** The card of the pair that lies on the blocker's partner. */
  readonly lid?: Card;
  /** That partner. */
  readonly key?: Card;
  /** How many cards of the blocker's rank lie on the pair, or on its partner, and how many partners they have that do not lie under it. */
  readonly inTheWay: number;
  readonly onPartner: number;
  readonly keys: number;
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
    }
  /** A card was cleared that had a later use. */
  | { readonly kind: "early"; readonly card: Card }
  /** A tray card went to `card` and not to `rival`. `couldWait` if the best line clears the first later. */
  | {
      readonly kind: "choice";
      readonly tray: Card;
      readonly card: Card;
      readonly rival: Card;
      readonly couldWait?: boolean;
    }
  /** `card` was played, or with none the stock was turned. */
  | {
      readonly kind: "run";
      readonly card?: Card;
      readonly twin?: Twin;
      /** Another of its rank that lies free, and that the best line needed before the later run. */
      readonly spare?: Card;
      /** Whether the best line clears it later. */
      readonly couldWait: boolean;
      readonly thread: Thread;
      readonly edge?: Edge;
    }
  /** `card` took a partner that the best line gave to `rival`, which is stranded, or lies over a stranded card, `over`. */
  | {
      readonly kind: "partner";
      readonly card: Card;
      readonly pile?: "stock" | "waste";
      /** Whether the better move removes it too. */
      readonly isNext: boolean;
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
  /** How much it asks of its reader, beside the other leads of the same game. */
  readonly length: number;
}

/** Something that the better move achieves, or leaves possible, in the line that it begins. */
export type Merit =
  | { readonly kind: "starts"; readonly run: Run }
  /** `card` is uncovered, dug towards, kept as a link or merely left for a later run. */
  | { readonly kind: "uncovers" | "approaches" | "links" | "leaves"; readonly card: Card; readonly run: Run }
  /** The card's rank has no more than `chances` left to be cleared. */
  | { readonly kind: "last-chance"; readonly card: Card; readonly chances: number }
  | { readonly kind: "takes" | "digs"; readonly card: Card }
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
}

/** A card on a stranded one of Pyramid that cannot go until the last pass has reached `turned`, which is past all that one's partners. */
export interface Deadline {
  readonly cover: Card;
  readonly turned: Card;
  readonly partners: readonly Card[];
}

/** Cards of one rank that lie on all a stranded card's partners, and cannot all be cleared. */
export interface Lids {
  readonly cards: readonly Card[];
  /** Whether that is for want of partners that lie under the stranded card itself. */
  readonly isCircle: boolean;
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
  /** Those, and the ones on the table or the tray that might be used. */
  readonly hosts: readonly Card[];
  /** Whether they could be cleared but for the order of Pyramid's stock. */
  readonly isOutOfPasses: boolean;
  readonly deadline?: Deadline;
  /** The other cards of their rank that lie on them. */
  readonly above: readonly Card[];
  /** In Pyramid, the one partner left that lies neither on the first nor under it, if there is only one. */
  readonly lastHope?: Card;
  /** Whether each card that they need, and that is left on the table, lies under one of them. */
  readonly isTangled: boolean;
  /** In Pyramid, what keeps every such partner covered. */
  readonly lids?: Lids;
  /** How many more partners are left that lie on or under every one of them. */
  readonly overlapping: number;
  /** Whether the cards are all of their rank on the table. */
  readonly wholeRank: boolean;
  /** How many cards lie under the first, and under the one that has the fewest. */
  readonly buries: number;
  readonly leastBuried: number;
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
}

/** The ranks that every one of some cards needs. */
export function sharedRanks([first = [], ...others]: Stranded["needs"]): number[] {
  return first.filter((rank) => others.every((needs) => needs.includes(rank)));
}

/** The later run that a thread is about, if it is about one. */
export const spoiltRun = ({ when, run, opens }: Spoiling) => (when === "later" ? run : opens?.run);
