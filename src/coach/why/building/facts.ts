import type { Card } from "../../../cards/card.ts";

/** Where a card of a building game can go: onto another, or to an empty column, a cell or its foundation. */
export type Place = Card | "space" | "cell" | "home";

/** The first thing that the card which a mistake shut out did for the missed plan. */
export type Link =
  | { readonly kind: "empties" | "frees-cell" }
  /** `card` is one beneath it that the plan used. */
  | { readonly kind: "turns-up"; readonly card?: Card }
  /** It took `card`, lay on it or further above it, lay on it in the waste, or by leaving the waste changed how the stock falls so that it came up. */
  | { readonly kind: "holds" | "uncovers" | "digs" | "reaches" | "regroups"; readonly card: Card }
  /** It took `card`, as the twin played could too. But that twin was a place already, so the two would have made two. */
  | { readonly kind: "adds-place"; readonly card: Card };

/** What the stuck card would have gained in the end: a card to lie on, an empty place, its turn at home, or to be uncovered. */
export type Reward =
  /** `card` is uncovered, or comes back from home, or else is put in a column. */
  | {
      readonly kind: "parent";
      readonly card: Card;
      readonly isTakeBack: boolean;
      readonly isUncovered: boolean;
    }
  /** `cover` is the card that lies on it, if the plan moved that one off. `isDirect` if the plan began in its column. */
  | { readonly kind: "digs"; readonly cover?: Card; readonly isDirect?: boolean }
  | { readonly kind: "space" | "cell" | "home" };

/** The way from the move that was ruled out to that reward. */
export type Bridge = Reward & {
  /** A column that it empties, and whether that is the one in which it begins. */
  readonly column?: number;
  readonly isOwnColumn?: boolean;
  /** Whether it takes more moves than a reader can be expected to see. */
  readonly isFar?: boolean;
};

/** A move of the best line. `isLater` unless it can be made straight after those told before it. */
export interface Step {
  readonly card: Card;
  readonly place: Place;
  readonly isTakeBack: boolean;
  readonly isLater: boolean;
}

/** What moves win. With `isBack`, an earlier one of them filled such a place. */
export type Gain =
  | { readonly kind: "space"; readonly column: number; readonly isBack: boolean }
  | { readonly kind: "cell"; readonly isBack: boolean }
  /** `card` if it matters which. `isDeeper` if the mistake turned one up too, where fewer lie face down. */
  | { readonly kind: "turns-up"; readonly card?: Card; readonly isDeeper: boolean }
  | { readonly kind: "uncovers" | "digs"; readonly card: Card };

/** What the better move is for: the `steps` that follow it, if any, and their `payoff`. */
export interface BuildingPurpose {
  /** What it wins by itself, besides. */
  readonly gain?: Gain;
  /** Whether the steps need it, or it only leaves them possible. */
  readonly isStart: boolean;
  readonly steps: readonly Step[];
  /** How many moves between them are left untold. */
  readonly untold: number;
  readonly payoff?: Gain;
  /** The card of the mistake, if the same move can be made after this one. */
  readonly follower?: Card;
}

/** Where passes are limited: whether a draw turned the waste over, and how many passes are left to begin after it. */
export interface Passes {
  readonly isRedeal: boolean;
  readonly left: number;
}

/**
 * What a move of a building game gave up: a plain fact of the positions on either side of it.
 * With `couldWait`, its card came from the waste and the one that it shut out did not.
 */
export type BuildingSpent =
  /** `rival` could also lie on the parent. `last` if no other of its kind is free. */
  | {
      readonly kind: "parent";
      readonly card: Card;
      readonly parent: Card;
      readonly rival: Card;
      readonly couldWait: boolean;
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
      readonly couldWait: boolean;
      readonly link?: Link;
    }
  /** `rival` could have had the place, and `child` could have lain on the card where it was. */
  | {
      readonly kind: "space" | "cell";
      readonly card: Card;
      readonly left: number;
      /** The cards that it could have gone on to. */
      readonly parents: readonly Card[];
      readonly rival?: Card;
      readonly child?: Card;
      /** Whether it could have gone there at once. */
      readonly wasReady: boolean;
      readonly link?: Link;
    }
  /** `child` could have lain on it, or is of its suit and could have been taken back. */
  | { readonly kind: "sent-home"; readonly card: Card; readonly child?: Card; readonly link?: Link }
  /** Taking a card out of the waste changed which cards later passes turn up. The missed plan drew `missed`, after the cards `before`. */
  | {
      readonly kind: "stock-order";
      readonly card: Card;
      readonly missed?: Card;
      readonly before?: readonly Card[];
      readonly link?: Link;
    }
  /** The stock was turned before this card of the waste was played. `wasReady` if it had a place already. */
  | {
      readonly kind: "passed";
      readonly card?: Card;
      readonly wasReady: boolean;
      readonly passes?: Passes;
      readonly link?: Link;
    };

/** The places that a card of a building game could move to, short of going home. */
export interface Wants {
  /** The cards that it may lie on. */
  readonly parents: readonly Card[];
  readonly space: boolean;
  readonly cell: boolean;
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
  /** Whether it was built on that card already, so that to stay there is no harm in itself. */
  readonly isBuilt: boolean;
  /** If so, the move that was waiting for the card under it. */
  readonly sequel?: Pick<Step, "card" | "place">;
  /** A card beneath it that is soon wanted at home. */
  readonly buried?: Card;
  /** How many cards lie on it, apart from a run that would move with it. */
  readonly depth: number;
  /** How many cards lie beneath it, and how many of those face down. */
  readonly beneath: number;
  readonly faceDown: number;
  readonly noSpace: boolean;
  readonly noCell: boolean;
  /** Where the missed plan moved it. */
  readonly wasBoundFor?: Place;
  /** What the leg that the mistake ruled out would have won in the end. */
  readonly bridge?: Bridge;
  /** The card that the mistake moved, if that never moves again either. */
  readonly played?: Card;
  /** Whether the mistake covered it. */
  readonly covered: boolean;
}

/** A card never goes home. `under` is the one that the mistake put on it. */
export interface Homeless {
  readonly kind: "homeless";
  readonly card: Card;
  readonly under?: Card;
}
