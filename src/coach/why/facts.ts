import type { Card } from "../../cards/card.ts";
import type { Move } from "../../games/move.ts";
import type { Leg, Route } from "../route.ts";
import type { Costly, Homeless, LockedOut, Parking, Stuck, Wants } from "./building/facts.ts";
import type { Shortfall, Spread, Stranded } from "./clearing/facts.ts";

/** A mistake, beside what could have been played. */
export interface Misstep extends Leg {
  readonly better?: Move;
  /** From before the mistake to a win, or in Golf to the best score. The better move alone, or nothing, if none was found in time. */
  readonly best: Route;
  /** Whether the line was asked for, so that no other may replace it. */
  readonly isGiven?: boolean;
  /** Drawing three, whether the change to how the stock falls loses by itself, if that is known. */
  readonly isShiftFatal?: boolean;
  /** Drawing three, the cards of the stock and the waste that are proved never to be played after it. */
  readonly unplayable?: readonly Card[];
}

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
  /** No more than `count` columns and cells are ever empty at once. */
  | { readonly kind: "room"; readonly count: number }
  /** No more than `count` columns and cells are empty whenever the cards under the card are not those under it now. */
  | { readonly kind: "toll"; readonly card: Card; readonly count: number }
  /** No line clears more than `count` of the cards. */
  | { readonly kind: "at-most"; readonly cards: readonly Card[]; readonly count: number };

/** The best try that was found leaves this many cards. */
interface Unproved {
  readonly kind: "unproved";
  readonly left: number;
}

/** In a building game with no stock, play jams for want of room. */
export interface Jammed extends Unproved {
  readonly isCramped?: boolean;
  readonly parking?: Parking;
}

export type BuildingLoss = Stuck | Costly | Homeless | LockedOut | Jammed;

export type ClearingLoss = Stranded | Spread | Unproved;

/** What can never happen. */
type Loss = BuildingLoss | ClearingLoss;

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
  /** The card has moved, and paid its toll. */
  | { readonly kind: "paid"; readonly card: Card; readonly most: number }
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

export interface Diagnosis<Spent, Lost extends Loss, Purpose> extends Try {
  /** The mistake, with the best line that the diagnosis went by. */
  readonly misstep?: Misstep;
  readonly spent?: Spent;
  /** Whether what was spent mattered only because of cards that the player could not see. */
  readonly isUnseen: boolean;
  readonly loss: Lost;
  /** What the first move of the best line is for. */
  readonly purpose?: Purpose;
}

/** The card that is proved to have no other way to move, or none that it can afford. */
export function neediestOf(loss: BuildingLoss): Card | undefined {
  return loss.kind === "costly" || (loss.kind === "stuck" && !loss.room?.isAll) ? loss.card : undefined;
}

function shortfallClaims({ cards, count }: Shortfall): Claim[] {
  return count === 0
    ? cards.map((card) => ({ kind: "never-home", card }))
    : [{ kind: "at-most", cards, count }];
}

export function claimsOf(loss: Loss): Claim[] {
  switch (loss.kind) {
    case "stuck": {
      const staying = new Set([loss.card, loss.played ?? loss.card]);
      const claims = [...staying].map((card): Claim => ({ kind: "stays", card }));
      if (loss.buried) claims.push({ kind: "never-home", card: loss.buried });
      if (loss.noCell) claims.push({ kind: "no-cell" });
      if (loss.noSpace) claims.push({ kind: "no-space" });
      if (loss.room?.most) claims.push({ kind: "room", count: loss.room.most });
      return claims;
    }
    case "costly":
      return [
        { kind: "toll", card: loss.card, count: loss.most },
        { kind: "room", count: loss.mostRoom },
      ];
    case "homeless":
    case "locked-out":
      return [{ kind: "never-home", card: loss.card }];
    case "stranded":
      return shortfallClaims(loss);
    case "spread":
      return [...(loss.clash ? shortfallClaims(loss.clash) : []), ...shortfallClaims(loss)];
    case "unproved":
      return [];
  }
}
