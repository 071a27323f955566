import type { Card } from "../../cards/card.ts";
import type { Move } from "../../games/move.ts";
import type { Leg, Route } from "../route.ts";

/** A mistake, beside what could have been played. */
export interface Misstep extends Leg {
  readonly better?: Move;
  /** From before the mistake to a win, or in Golf to the best score. Empty if none was found in time. */
  readonly best: Route;
}

/** Something that holds in every line of play from a position. */
export type Claim =
  /** The card never leaves its pile. */
  | { readonly kind: "stays"; readonly card: Card }
  /** The card never reaches its foundation, or in Golf, TriPeaks and Pyramid is never cleared. */
  | { readonly kind: "never-home"; readonly card: Card }
  /** No column is ever empty. */
  | { readonly kind: "no-space" }
  /** No line clears more than `count` of the cards. */
  | { readonly kind: "at-most"; readonly cards: readonly Card[]; readonly count: number };

/** What the best line of a building game gained from the card that a mistake shut out. */
export type Link =
  /** It took these cards in turn, of which the last is stuck. */
  | { readonly kind: "holds"; readonly cards: readonly Card[] }
  /** It lay on, or further above, `card`, which is stuck, or which took the stuck card `for`. */
  | { readonly kind: "uncovers" | "digs"; readonly card: Card; readonly for?: Card }
  /** Its move led, through others, to the place that the stuck card took. */
  | { readonly kind: "leads"; readonly place: Card | "space" | "cell"; readonly for: Card }
  | { readonly kind: "empties"; readonly atOnce: boolean }
  | { readonly kind: "turns-up" };

/** A card of a run game's tray, and then those played on it in turn. */
export type Run = readonly [Card, ...Card[]];

/** How the best line of a run game led from what a mistake gave up to `goal`, which may now be stranded. */
export interface Thread {
  /** Whether `run` was open in place of the mistake, or came later and used the card that the mistake played. */
  readonly when: "now" | "later";
  readonly run: Run;
  /** The card of `run` that matters: the goal, or one that covers it or the card opened. */
  readonly key: Card;
  /** A card under `key`, how many others still cover it after that, the run that took it, and that run's key. */
  readonly opens?: { readonly card: Card; readonly covers: number; readonly run: Run; readonly key: Card };
  readonly goal: Card;
}

/** What a move of a building game gave up: a plain fact of the positions on either side of it. */
export type BuildingSpent =
  /** `rival` could also lie on the parent. `last` if no other of its kind is free. */
  | {
      readonly kind: "parent";
      readonly card: Card;
      readonly parent: Card;
      readonly rival: Card;
      readonly last: boolean;
      readonly parents: readonly Card[];
      readonly link?: Link;
    }
  /** In a win, the covered card went to `refuge`. `empties` tells whether that, or a move soon after, emptied its column. */
  | {
      readonly kind: "cover";
      readonly card: Card;
      readonly covered: Card;
      readonly refuge?: Card | "home" | "space" | "cell";
      /** Whether it could have gone there at once. */
      readonly wasReady: boolean;
      readonly empties?: "at-once" | "soon";
      readonly link?: Link;
    }
  | {
      readonly kind: "space" | "cell";
      readonly card: Card;
      readonly left: number;
      readonly rival?: Card;
      readonly link?: Link;
    }
  /** `child` could have lain on it. */
  | { readonly kind: "sent-home"; readonly card: Card; readonly child?: Card; readonly link?: Link }
  /** Taking a card out of the waste changed which cards later passes turn up. The best line drew `missed` for the stuck card. */
  | { readonly kind: "stock-order"; readonly card: Card; readonly missed?: Card }
  /** The stock was turned before this card of the waste was played. */
  | { readonly kind: "passed"; readonly card?: Card; readonly link?: Link };

/** What a move of Golf, TriPeaks or Pyramid gave up. */
export type ClearingSpent =
  /** The stock was turned although a card, or a pair, could be played. That would have helped to uncover `over`. */
  | { readonly kind: "turn"; readonly playable: readonly Card[]; readonly tray?: Card; readonly over?: Card }
  /** A card was cleared that had a later use. */
  | { readonly kind: "early"; readonly card: Card }
  /** A tray card went to `card` and not to `rival`. */
  | { readonly kind: "choice"; readonly tray: Card; readonly card: Card; readonly rival: Card }
  /** `card` was played, or with none the stock was turned. `isLast` if no other of its rank is left. */
  | { readonly kind: "run"; readonly card?: Card; readonly isLast: boolean; readonly thread: Thread }
  /** `card` took a partner that the best line gave to `rival`, which is stranded or lies over the stranded `over`. */
  | {
      readonly kind: "partner";
      readonly card: Card;
      readonly pile?: "stock" | "waste";
      readonly partner: Card;
      readonly rival?: Card;
      readonly over?: Card;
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
  readonly inCell: boolean;
  /** The card that it lies on. */
  readonly on?: Card;
  /** A card beneath it that is soon wanted at home. */
  readonly buried?: Card;
  /** How many cards lie on it, apart from a run that would move with it. */
  readonly depth: number;
  /** How many cards lie face down beneath it. */
  readonly faceDown: number;
  readonly noSpace: boolean;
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
   * Whether the cards of those ranks are too few, all lie under it, all lie under or on it, are all on the table
   * where no run reaches them in time, or otherwise cannot meet it in time.
   */
  readonly supply: "few" | "beneath" | "overlapped" | "tabled" | "late";
  /** Of the cards that the first needs: how many are left, and how many of those lie where they cannot serve. */
  readonly hosts: { readonly left: number; readonly blocked: number };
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

export type BuildingLoss = Stuck | { readonly kind: "homeless"; readonly card: Card } | Unproved;

/** With `spread`, the whole table falls short, though no few cards of it do. */
export type ClearingLoss = Stranded | (Shortfall & { readonly kind: "spread" }) | Unproved;

/** What can never happen. */
export type Loss = BuildingLoss | ClearingLoss;

export type Whereabouts = "beneath" | "covered" | "home" | "cell" | "reserve" | "stock";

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
  | { readonly kind: "stalled"; readonly left: number };

export interface Diagnosis<Spent, Lost extends Loss> {
  readonly spent?: Spent;
  readonly loss: Lost;
  readonly attempt: Move[];
  readonly ending: Ending;
}

/** Something that a move achieves, or leaves possible, in the line that it begins. */
export type Merit =
  /** A column or a cell is empty after this many moves, counting the first. */
  | { readonly kind: "empties" | "regains"; readonly place: "space" | "cell"; readonly moves: number }
  | { readonly kind: "keeps"; readonly place: "space" | "cell"; readonly for: Card }
  | { readonly kind: "turns-up" }
  | {
      readonly kind:
        | "frees"
        | "digs"
        | "hosts"
        | "sends-home"
        | "brings-up"
        | "takes"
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
  | { readonly kind: "runs"; readonly run: Run }
  /** `card` is kept for a later run, or uncovered for one. */
  | { readonly kind: "links" | "opens"; readonly card: Card; readonly run: Run };

export function claimsOf(loss: Loss): Claim[] {
  switch (loss.kind) {
    case "stuck": {
      const staying = new Set([loss.card, loss.played ?? loss.card]);
      const claims = [...staying].map((card): Claim => ({ kind: "stays", card }));
      if (loss.buried) claims.push({ kind: "never-home", card: loss.buried });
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
