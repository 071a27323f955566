import type { Card } from "../../../cards/card.ts";

/** Where a card of a building game can go: onto another, or to an empty column, a cell or its foundation. */
export type Place = Card | "space" | "cell" | "home";

/** What one move of the missed plan did for a later one, which moved `card`. */
export type Link =
  /** `isSecond` if there was an empty column already, or a King had taken one by then. */
  | {
      readonly kind: "empties" | "frees-cell" | "turns-up";
      readonly card?: Card;
      readonly isSecond?: boolean;
    }
  /** It took `card`, or a run down to that card's `host`. The card then left `column` empty, or left a twin of its host, `freed`. */
  | {
      readonly kind: "holds" | "builds";
      readonly card: Card;
      readonly host: Card;
      readonly column?: number;
      readonly freed?: Card;
    }
  /** It left a run on `card` short enough to move, went home or came back before it, lay on it in the waste, or by leaving changed how the stock falls. */
  | {
      readonly kind: "shortens" | "leads-home" | "leads-down" | "reaches" | "regroups";
      readonly card: Card;
      /** The card that then went on one that came back. */
      readonly guest?: Card;
    }
  /** It lay on `card`, or further above it. With a `guest`, that is the card that moved, on to this one. */
  | {
      readonly kind: "uncovers" | "digs";
      readonly card: Card;
      readonly guest?: Card;
      /** The card that it could then have moved on to. */
      readonly onward?: Card;
      /** The column that it then left empty. */
      readonly column?: number;
    }
  /** It did no more than the twin played, `card`, would have. But `pin` would have kept that one from going home. */
  | { readonly kind: "spares"; readonly card: Card; readonly pin?: Card }
  /** It was a King, and the cards under it, from `card` down, could all move on. */
  | { readonly kind: "repays"; readonly card: Card; readonly isAlone: boolean }
  /** It took `card`, as the twin played could too. But that twin was a place already, so the two would have made two. */
  | { readonly kind: "adds-place"; readonly card: Card };

/** What the plan would have gained, or its stuck card: one to lie on, an empty place, its turn at home, or to be uncovered. */
export type Reward =
  | {
      readonly kind: "parent";
      readonly card: Card;
      readonly how: "uncovered" | "taken-back" | "brought-down" | "moved";
      /** Whether it lies on the card that needs it, and so has to move first. */
      readonly isOver: boolean;
    }
  /** `cover` is the card that lies on it, if the plan moved that one off. */
  | { readonly kind: "digs"; readonly cover?: Card }
  | { readonly kind: "space" | "cell" | "home"; readonly column?: number };

/**
 * What one card waits for: `card` as a `place`, or a `run` built on that down to its `foot`; or for that card to move off it,
 * to go `home` or come `back` before it, to leave a `space`, to come off it in the `waste`, or to leave the `stock`.
 * A `later-cover` does not lie on it yet.
 */
export interface Need {
  readonly kind: "place" | "run" | "cover" | "later-cover" | "home" | "back" | "space" | "waste" | "stock";
  readonly card: Card;
  readonly foot?: Card;
  /** The one that is dug or emptied. */
  readonly column?: number;
}

/**
 * `isFar` if it takes more links from the move ruled out than a reader can be expected to see, and `isNext` if it takes one
 * more. In Klondike `needs` lead back from the stuck card to the first link, unless that shows them all.
 */
export type Bridge = Reward & {
  readonly isFar: boolean;
  readonly isNext?: boolean;
  readonly needs?: readonly Need[];
};

/** Where passes are limited: whether a draw turned the waste over, and how many passes are left to begin after it. */
export interface Passes {
  readonly isRedeal: boolean;
  readonly left: number;
}

export type Waiting = "waste" | "reserve";

/**
 * What a move of a building game gave up: a plain fact of the positions on either side of it.
 * `waits` is where its card came from, if it would have done no harm there.
 */
export type BuildingSpent = { readonly link?: Link; readonly wait?: Wait } & Spending;

export type Spent<Kind> = BuildingSpent & { readonly kind: Kind };

type Spending =
  /** `rival` could also lie on the parent. `last` if no other of its kind is free. */
  | {
      readonly kind: "parent";
      readonly card: Card;
      readonly parent: Card;
      readonly rival: Card;
      readonly waits?: Waiting;
      readonly isTakeBack: boolean;
      /** Drawing three, whether both cards come from the stock. */
      readonly isStockSwap: boolean;
      readonly last: boolean;
      readonly parents: readonly Card[];
    }
  /** In a win, the covered card went to `refuge`. */
  | {
      readonly kind: "cover";
      readonly card: Card;
      readonly covered: Card;
      readonly refuge?: Place;
      /** Whether it can still move with the card played, as in Klondike, and is only kept from going home. */
      readonly isPinned: boolean;
      /** The head of its run, if that took it there. */
      readonly head?: Card;
      /** Whether it could have gone there at once. */
      readonly wasReady: boolean;
      readonly waits?: Waiting;
      /** Whether the same card could have followed it there. */
      readonly isEarly: boolean;
    }
  /** `rival` could have had the place, and `child` could have lain on the card where it was. */
  | {
      readonly kind: "space" | "cell";
      readonly card: Card;
      readonly left: number;
      /** The most that the missed plan has in use at once. */
      readonly needed: number;
      /** Whether the best line had the others filled by then. */
      readonly isTight: boolean;
      /** The cards that it could have gone on to, and whether one is free. */
      readonly parents: readonly Card[];
      readonly hasFreeParent: boolean;
      readonly rival?: Card;
      /** Whether the missed plan soon had the place empty again. */
      readonly isLoan: boolean;
      /** The cards that it had in such places by the time of the rival, who is the last. */
      readonly parked: readonly Card[];
      /** Whether the rival wanted it only to move with a run, and whether that run is on it already. */
      readonly isForRun: boolean;
      readonly isRunBuilt: boolean;
      readonly child?: Card;
      /** Whether it could have gone there at once. */
      readonly wasReady: boolean;
    }
  /** `child` could have lain on it, or is of its suit and could have been taken back. */
  | { readonly kind: "sent-home"; readonly card: Card; readonly child?: Card }
  /** Taking a card out of the waste changed which cards later passes turn up. The missed plan drew `missed`, after the cards `before`. */
  | {
      readonly kind: "stock-order";
      readonly card: Card;
      readonly missed?: Card;
      readonly before?: readonly Card[];
      /** Whether, but for the mistake, to take just those would have brought it up. */
      readonly isEnough?: boolean;
      /** The first of those that no longer comes up itself. */
      readonly skipped?: Card;
      /** Whether that lies straight under the card taken, or is skipped only once others have been played. */
      readonly skip?: "exposed" | "later";
      /** Whether it comes before `missed`, so that to take it shifts that one. */
      readonly isShifter?: boolean;
      /** The card that kept `missed` from coming up, if that is the one skipped or went on it. */
      readonly lid?: Card;
      /** Whether `missed` lies straight under the card taken, or else whether draws alone bring it up no longer, or still do. */
      readonly fate?: "exposed" | "gone" | "shown";
      /** Whether to take just the cards `before` would in fact skip it. */
      readonly isSkippedThen?: boolean;
      /** The card of `before` that it went on. */
      readonly host?: Card;
      /** Whether no line at all plays it. */
      readonly isNever?: boolean;
    }
  /** The stock was turned before this card of the waste was played. `wasReady` if it had a place already. */
  | {
      readonly kind: "passed";
      readonly card?: Card;
      readonly wasReady: boolean;
      /** Whether what it lacked was its turn to go home. */
      readonly wasHomeward: boolean;
      readonly passes?: Passes;
      /** Whether draws alone no longer bring it up. */
      readonly isGone: boolean;
    };

/** The places that a card of a building game could move to, short of going home. */
export interface Wants {
  /** The cards that it may lie on. */
  readonly parents: readonly Card[];
  readonly space: boolean;
  readonly cell: boolean;
}

/** A free card of a column, which may be the `stuck` card's own, or the `place` that it needs. */
export interface Base {
  readonly column: number;
  readonly harm?: "stuck" | "place";
}

/**
 * Where a card is that another is waiting for. `beneath` is under the one that waits, `behind` under the stuck card, and
 * `buried` face down. With `isShut`, it is proved to stay out of reach.
 */
export type Holdup = { readonly card: Card; readonly isShut: boolean } & (
  | { readonly place: "beneath" | "behind" | "home" | "aside" }
  | { readonly place: "buried" | "covered"; readonly column: number; readonly goesHome: boolean }
  /**
   * Either it can be brought down by building on a `base`, or it `wants` these. With `isLocked`, they lie under the one that waits.
   */
  | {
      readonly place: "stock" | "waste";
      readonly base?: Base;
      readonly wants: readonly Card[];
      readonly isLocked: boolean;
    }
);

/** The ways that are left to the card that a mistake shut out, or to the one that it put in the way. */
export interface Wait {
  readonly card: Card;
  /** Its other parents. */
  readonly parents: readonly Holdup[];
  /** The card hardest to get at, of those that must go home before it can. */
  readonly before?: Holdup;
  readonly space: boolean;
}

/** Why a way out that a player would look for is none. */
export type Snag =
  /**
   * The cards that it could go on, apart from one that the mistake took, lie `beneath` it, never come `down` to a column,
   * are never `uncovered`, are free only while it is `covered`, or are free now but `taken` before it is uncovered.
   * In Klondike they may be `spare` in the stock, and yet not to be had along with digging down to it.
   */
  | {
      readonly kind: "beneath" | "down" | "uncovered" | "covered" | "taken" | "spare";
      readonly parents: readonly Card[];
      /** Whether a card that wants the same ones lies on it. */
      readonly isForTwin?: boolean;
    }
  /** It is next to go home, but the card there has to come back before it is uncovered. */
  | { readonly kind: "home" };

/** The shortest way that is left to shift `mover` puts `card` on the stuck card, or in a `place` that it needs. */
export interface WayRound {
  readonly mover: Card;
  /** Whether that lies straight on the stuck card. */
  readonly isCover: boolean;
  readonly card: Card;
  readonly place: Exclude<Place, "home">;
  /** Whether the place has first to be won. */
  readonly isUnwon: boolean;
}

/** In Klondike, `mover` can still get off the stuck card and go to `goal`, but at a price. */
export type Detour = Pinning | Taking;

/** The stuck card has to go home, and after the goal. */
interface Pinning {
  readonly kind: "pins";
  readonly mover: Card;
  readonly goal: Card;
}

/** To get the goal ready, `taker` goes to a `place` that the stuck card needs. */
export interface Taking {
  readonly kind: "takes";
  readonly mover: Card;
  readonly goal: Place;
  /** Whether the goal is the twin of the card that the mover was to go on, and whether it is in the stock or the waste. */
  readonly isOther: boolean;
  readonly isInStock: boolean;
  readonly taker: Card;
  readonly place: Exclude<Place, "home">;
  /** If not, the stuck card needs a run to be built on that place. */
  readonly isDirect: boolean;
}

/** The shortest way that is left to shift `mover` leaves `card` in an empty place. */
export interface Parking {
  readonly mover: Card;
  readonly card: Card;
  readonly place: "space" | "cell";
  /** Where the mover is, if not in a column. */
  readonly aside?: "cell" | "reserve";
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
  readonly sequel?: { readonly card: Card; readonly place: Place };
  /** Whether the missed plan went on to empty its column. */
  readonly forfeitsColumn?: boolean;
  /** Of the cards beneath it, the one whose turn to go home comes first, and the same again if that turn is soon. */
  readonly lowest?: Card;
  readonly buried?: Card;
  /** How many cards lie on it, apart from a run that would move with it. */
  readonly depth: number;
  /** How many cards lie face down beneath it. */
  readonly faceDown: number;
  readonly noSpace: boolean;
  readonly noCell: boolean;
  /** Where the missed plan moved it, and whether with a run that took free cells. */
  readonly wasBoundFor?: Place;
  readonly hadRun?: boolean;
  /** What the leg that the mistake ruled out would have won in the end. */
  readonly bridge?: Bridge;
  /** Where the plan took room, the most that can now be had. With `isAll`, it only made more, and did not move this card. */
  readonly room?: {
    readonly most: number;
    readonly isAll: boolean;
    /** Whether the win dug out the buried card with no more, so that to ask for more would read as false. */
    readonly wasEnough?: boolean;
  };
  readonly snag?: Snag;
  /** The card that the mistake moved, if that never moves again either. */
  readonly played?: Card;
  /** Whether a text has no room to name that card. */
  readonly isPlayedUnnamed?: boolean;
  /** Whether a card that the one played could go on does come free, but only once that is built on. */
  readonly isPlayedPinned: boolean;
  /** If none ever does, whether one is in the reserve, where it looks free. */
  readonly isPlayedTeased: boolean;
  readonly wayRound?: WayRound;
  readonly detour?: Detour;
  readonly parking?: Parking;
  /** Where its column was to be emptied for a King, the stuck one that was waiting for that. */
  readonly heir?: { readonly card: Card; readonly faceDown: number };
  /** Whether the mistake covered it. */
  readonly covered: boolean;
}

/** A card that lies `on` another can be got out of the way, but never with more than `most` columns and cells empty. */
export interface Toll {
  readonly card: Card;
  readonly on: Card;
  readonly most: number;
}

export interface Costly extends Toll {
  readonly kind: "costly";
  /** A card beneath it that is soon wanted at home, and never gets there. */
  readonly buried?: Card;
  /** Whether it is built on that card, so that it could go back and give up the room no longer. */
  readonly canReturn: boolean;
  /** The most room that can be had at all, and its kinds. */
  readonly mostRoom: number;
  readonly hasCells: boolean;
  readonly hasSpaces: boolean;
}

/** Drawing three, a card that is next to go home never comes to the top of the waste. */
export interface LockedOut {
  readonly kind: "locked-out";
  readonly card: Card;
  /** Whether no card of the stock or the waste is ever played. */
  readonly isFrozen: boolean;
}

/** A card never goes home. `under` is the one that the mistake put on it. */
export interface Homeless {
  readonly kind: "homeless";
  readonly card: Card;
  readonly under?: Card;
  /** Whether the move that the mistake ruled out led to its going there. */
  readonly isAtChainEnd?: boolean;
}
