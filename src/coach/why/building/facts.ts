import type { Card } from "../../../cards/card.ts";

/** Where a card of a building game can go: onto another, or to an empty column, a cell or its foundation. */
export type Place = Card | "space" | "cell" | "home";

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

/** A card never goes home. `under` is the one that the mistake put on it. */
export interface Homeless {
  readonly kind: "homeless";
  readonly card: Card;
  readonly under?: Card;
}
