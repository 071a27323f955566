import type { Card } from "../../cards/card.ts";
import type { Move } from "../../games/move.ts";
import type { Leg, Route } from "../route.ts";

/** A mistake, beside what could have been played. */
export interface Misstep extends Leg {
  readonly better?: Move;
  /** From before the mistake to a win, or in Golf to the best score. The better move alone, or nothing, if none was found in time. */
  readonly best: Route;
  /** Whether the line was asked for, so that no other may replace it. */
  readonly isGiven?: boolean;
}

/** Where a card of a building game can go: onto another, or to an empty column, a cell or its foundation. */
export type Place = Card | "space" | "cell" | "home";

/** Something that holds in every line of play from a position. */
export type Claim =
  /** The card never leaves its pile. */
  | { readonly kind: "stays"; readonly card: Card }
  /** The card never reaches its foundation, or in Golf, TriPeaks and Pyramid is never cleared. */
  | { readonly kind: "never-home"; readonly card: Card }
  /** No column is ever empty. */
  | { readonly kind: "no-space" }
  /** No cell is ever free. */
  | { readonly kind: "no-cell" }
  /** No line clears more than `count` of the cards. */
  | { readonly kind: "at-most"; readonly cards: readonly Card[]; readonly count: number };

/** What the best line of a building game gained from the card that a mistake shut out. `place` is the card that the stuck one went on. */
export type Link =
  /** It took these cards in turn, of which the last is stuck. */
  | { readonly kind: "holds"; readonly cards: readonly Card[] }
  /** It lay on, or further above, `card`, which is stuck, or which took the stuck card `for`. */
  | { readonly kind: "uncovers" | "digs"; readonly card: Card; readonly for?: Card }
  /** Its move led through others to the stuck card's. The first step was to hold a card, or to get at one, perhaps for a `user`. */
  | {
      readonly kind: "leads";
      readonly step?: { readonly card: Card; readonly isHeld: boolean; readonly user?: Card };
      readonly for: Card;
      readonly place?: Card;
    }
  | { readonly kind: "empties"; readonly column: number; readonly atOnce: boolean }
  | { readonly kind: "turns-up" }
  /** Its leaving the waste changed how the stock falls, so that `card` came up. */
  | { readonly kind: "regroups"; readonly card: Card; readonly for?: Card; readonly place?: Card };

/** On the quickest way to move the card played again, `card` goes to `place`, and so shuts `rival` out of the missed plan. */
export interface Undoing {
  readonly card: Card;
  readonly place: Place;
  readonly rival: Card;
}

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
  /** Whether the card played came later in the very run that was open. */
  readonly isThisTurn?: boolean;
  /** The first card that a later run took after the one played, and that no run can take now. */
  readonly blocked?: Card;
  /** A card of those runs, or one under `via`, which the last of them cleared. */
  readonly goal: Card;
  readonly via?: Card;
}

/** What a move of a building game gave up: a plain fact of the positions on either side of it. */
export type BuildingSpent =
  /** `rival` could also lie on the parent. `last` if no other of its kind is free. */
  | {
      readonly kind: "parent";
      readonly card: Card;
      readonly parent: Card;
      readonly rival: Card;
      readonly isTakeBack: boolean;
      readonly last: boolean;
      readonly parents: readonly Card[];
      readonly link?: Link;
    }
  /** In a win, the covered card went to `refuge`. */
  | {
      readonly kind: "cover";
      readonly card: Card;
      readonly covered: Card;
      readonly refuge?: Place;
      /** Whether it could have gone there at once. */
      readonly wasReady: boolean;
      readonly emptiesColumn: boolean;
      readonly link?: Link;
    }
  /** `rival` could have had the place, and `child` could have lain on the card where it was. */
  | {
      readonly kind: "space" | "cell";
      readonly card: Card;
      readonly left: number;
      readonly rival?: Card;
      readonly child?: Card;
      readonly link?: Link;
    }
  /** `child` could have lain on it, or is of its suit and could have been taken back. */
  | { readonly kind: "sent-home"; readonly card: Card; readonly child?: Card; readonly link?: Link }
  /** Taking a card out of the waste changed which cards later passes turn up. The missed plan drew `missed`. */
  | { readonly kind: "stock-order"; readonly card: Card; readonly missed?: Card; readonly link?: Link }
  /** The stock was turned before this card of the waste was played. `wasReady` if it had a place already. */
  | { readonly kind: "passed"; readonly card?: Card; readonly wasReady: boolean; readonly link?: Link };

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
  /** `card` took a partner that the best line gave to `rival`, which is stranded or lies over the stranded `over`. */
  | {
      readonly kind: "partner";
      readonly card: Card;
      readonly pile?: "stock" | "waste";
      readonly partner: Card;
      readonly rival?: Card;
      readonly over?: Card;
      /** Whether the best line paired each of the two with a card of the stock or waste instead. */
      readonly thinsStock?: boolean;
    };

/** The places that a card of a building game could move to, short of going home. */
export interface Wants {
  /** The cards that it may lie on. */
  readonly parents: readonly Card[];
  readonly space: boolean;
  readonly cell: boolean;
}

/** Cards of Golf, TriPeaks or Pyramid of which no line clears more than `count`. */
export interface Shortfall {
  readonly cards: readonly Card[];
  readonly count: number;
}

/** A card of a building game never moves. */
export interface Stuck {
  readonly kind: "stuck";
  readonly card: Card;
  readonly wants: Wants;
  /** Nothing if it is in a cell. */
  readonly column?: number;
  /** The card that it lies on. */
  readonly on?: Card;
  /** A card beneath it that is soon wanted at home. */
  readonly buried?: Card;
  /** How many cards lie on it, apart from a run that would move with it. */
  readonly depth: number;
  /** How many cards lie face down beneath it. */
  readonly faceDown: number;
  readonly noSpace: boolean;
  readonly noCell: boolean;
  /** Where the missed plan moved it. */
  readonly wasBoundFor?: Place;
  readonly undoing?: Undoing;
  /** The card that the mistake moved, if that never moves again either. */
  readonly played?: Card;
  /** Whether the mistake covered it. */
  readonly covered: boolean;
}

export interface Stranded extends Shortfall {
  readonly kind: "stranded";
  /** For each card, the ranks that it can be played on or paired with. */
  readonly needs: readonly (readonly number[])[];
  /**
   * Whether the cards of those ranks are too few, lie under them, all lie under or on it, are wanted for others of
   * their rank that lie on them, are all on the table where no run reaches them, or otherwise cannot meet them in time.
   */
  readonly supply: "few" | "beneath" | "overlapped" | "above" | "tabled" | "late";
  /** Whether they could be cleared but for the order of a stock that is gone through more than once. */
  readonly isOutOfPasses: boolean;
  /** The other cards of their rank that lie on them. */
  readonly above: readonly Card[];
  /** Whether the cards are all of their rank on the table. */
  readonly wholeRank: boolean;
  /** How many cards lie under the first. */
  readonly buries: number;
  /** Whether they are all covered now. */
  readonly covered: boolean;
}

/** The best try that was found leaves this many cards. */
interface Unproved {
  readonly kind: "unproved";
  readonly left: number;
}

/** A card never goes home. `under` is the one that the mistake put on it. */
interface Homeless {
  readonly kind: "homeless";
  readonly card: Card;
  readonly under?: Card;
}

export type BuildingLoss = Stuck | Homeless | Unproved;

/** With `spread`, the whole table falls short, though no few cards of it do. */
export type ClearingLoss = Stranded | (Shortfall & { readonly kind: "spread" }) | Unproved;

/** What can never happen. */
export type Loss = BuildingLoss | ClearingLoss;

export type Whereabouts = "beneath" | "covered" | "home" | "cell" | "reserve" | "stock" | "waste";

/** What holds in the position that an attempt ends in. */
export type Ending =
  /** `places` are those of the parents, in order. */
  | {
      readonly kind: "nowhere";
      readonly card: Card;
      readonly wants: Wants;
      readonly places: readonly Whereabouts[];
    }
  | { readonly kind: "covered"; readonly card: Card; readonly by: Card }
  /** `hope` is `gone` if no card of the ranks is left, and `none` if the claim rules them out. */
  | {
      readonly kind: "waiting";
      readonly card: Card;
      readonly needs: readonly number[];
      readonly hope: "gone" | "none" | "some";
    }
  /** The run wanted this card next, but it has been played or lies under another. */
  | { readonly kind: "broken"; readonly card: Card; readonly by?: Card }
  | { readonly kind: "stalled"; readonly left: number };

/** Moves that try what a loss rules out, and where they end. */
export interface Try {
  readonly attempt: Move[];
  readonly ending: Ending;
}

export interface Diagnosis<Spent, Lost extends Loss> extends Try {
  /** The mistake, with the best line that the diagnosis went by. */
  readonly misstep?: Misstep;
  readonly spent?: Spent;
  /** Whether what was spent mattered only because of cards that the player could not see. */
  readonly isUnseen: boolean;
  readonly loss: Lost;
}

/** Something that a move achieves, or leaves possible, in the line that it begins. */
export type Merit =
  /** The move empties a column or a cell. */
  | { readonly kind: "empties"; readonly place: "space" | "cell" }
  /** `column` is empty once `mover` and then these cards have moved. With `isBack`, the move itself filled one. */
  | {
      readonly kind: "earns";
      readonly column: number;
      readonly after: readonly Card[];
      readonly isBack: boolean;
      readonly mover: Card;
    }
  /** A cell is free again this many moves later. */
  | { readonly kind: "regains"; readonly moves: number }
  | { readonly kind: "keeps"; readonly place: "space" | "cell"; readonly for: Card }
  /** `isDeeper` if the mistake turned one up too, where fewer lie face down. */
  | { readonly kind: "turns-up"; readonly isDeeper: boolean }
  | {
      readonly kind:
        | "frees"
        | "digs"
        | "hosts"
        | "follows"
        | "sends-home"
        | "brings-up"
        | "takes"
        | "waits"
        | "leaves-free"
        | "moves-first"
        | "leaves-in-waste"
        | "plays-waste";
      readonly card: Card;
    }
  | {
      readonly kind: "uncovers" | "saves" | "keeps-free";
      readonly card: Card;
      readonly for: Card;
    }
  /** The card's rank has no more than `chances` left to be cleared. */
  | { readonly kind: "last-chance"; readonly card: Card; readonly chances: number }
  | { readonly kind: "runs"; readonly run: Run }
  /** `card` is kept for a later run. */
  | { readonly kind: "links"; readonly card: Card; readonly run: Run };

/** What a move gains, and what it does that the mistake did not. */
export type Merits = readonly [Merit | undefined, Merit | undefined];

export function claimsOf(loss: Loss): Claim[] {
  switch (loss.kind) {
    case "stuck": {
      const staying = new Set([loss.card, loss.played ?? loss.card]);
      const claims = [...staying].map((card): Claim => ({ kind: "stays", card }));
      if (loss.buried) claims.push({ kind: "never-home", card: loss.buried });
      if (loss.noCell) claims.push({ kind: "no-cell" });
      if (loss.noSpace) claims.push({ kind: "no-space" });
      return claims;
    }
    case "homeless":
      return [{ kind: "never-home", card: loss.card }];
    case "stranded":
    case "spread":
      return loss.count === 0
        ? loss.cards.map((card) => ({ kind: "never-home", card }))
        : [{ kind: "at-most", cards: loss.cards, count: loss.count }];
    case "unproved":
      return [];
  }
}

/** The ranks that every one of some cards needs. */
export function sharedRanks([first = [], ...others]: Stranded["needs"]): number[] {
  return first.filter((rank) => others.every((needs) => needs.includes(rank)));
}
