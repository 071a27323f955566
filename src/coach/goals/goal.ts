import { type Card, faceOf, type Piece, type Suit } from "../../cards/card.ts";
import { cardName, cardSign, SUIT_NAMES } from "../../cards/names.ts";
import { type Column, pileNumber } from "../../games/position.ts";
import { inWords, list } from "../../words.ts";

/** What a stage of a plan achieves. Its `card`, the one to look at, is in view when the stage begins. */
export type Goal = { readonly card?: Piece; readonly pile?: Column } & (
  | { readonly kind: "empty-column"; readonly pile: Column }
  /** A covered card is played, or with `child`, has that card put on it. */
  | { readonly kind: "dig"; readonly card: Card; readonly child?: Card }
  /** Cards are put in sequence on this one. To rebuild is to bring them from another run. */
  | { readonly kind: "build-run" | "rebuild-run"; readonly card: Piece }
  | { readonly kind: "turn-up"; readonly count: number; readonly piles: readonly Column[] }
  | { readonly kind: "from-stock" | "send-home"; readonly cards: readonly Card[] }
  | { readonly kind: "free-cells"; readonly count: number }
  | { readonly kind: "place"; readonly cards: readonly [Card] }
  /** Every card that is left goes home. */
  | { readonly kind: "finish" }
  /** Cards go to the tray: in one run, or picked off between turns of the stock. */
  | { readonly kind: "run" | "pick-off"; readonly card: Card; readonly count: number }
  | { readonly kind: "uncover"; readonly card: Card }
  /** Cards are removed: these from the table, or all that are left there. */
  | { readonly kind: "remove" | "clear-last"; readonly cards: readonly Card[] }
  | { readonly kind: "turn-stock" }
  /** Spider: the card, from this column, is put on its own suit, or just somewhere else. */
  | { readonly kind: "join" | "move"; readonly card: Piece; readonly pile: Column }
  | { readonly kind: "finish-run"; readonly suit: Suit }
  /** Spider: a draw, after any tidying, and after filling so many empty columns. */
  | { readonly kind: "draw"; readonly tidies: boolean; readonly fills: number }
);

/** A goal that is true of some moves, and how poor an account of them it is. */
export interface Account {
  readonly goal: Goal;
  /** 0 for what a player would be glad to hear. A move that does nothing for the goal adds about 1. */
  readonly weakness: number;
}

/** All that can be said of draws alone. */
export const TURNING_THE_STOCK: Account = { goal: { kind: "turn-stock" }, weakness: 4 };

/** Every account of a line's moves from `from` up to `to`. */
export type Accounts = (from: number, to: number) => Account[];

const MOST_CARDS_NAMED = 2;

const some = (count: number, noun: string) => (count === 1 ? `a ${noun}` : `${inWords(count)} ${noun}s`);

function drawingInWords(tidies: boolean, fills: number): string {
  if (tidies) return "tidy up, and then draw";
  return fills > 0
    ? `fill the empty column${fills > 1 ? "s" : ""} so that you can draw`
    : "draw from the stock";
}

function goalInWords(goal: Goal, nameOf: (card: Card) => string): string {
  // Where cards repeat, a face needs its column too.
  const where = (card: Piece) =>
    goal.pile && card !== faceOf(card) ? ` in column ${pileNumber(goal.pile)}` : "";
  const the = (card: Piece) => `the ${nameOf(faceOf(card))}${where(card)}`;
  const these = (cards: readonly Card[]) =>
    cards.length > MOST_CARDS_NAMED ? some(cards.length, "card") : list(cards.map(the));
  switch (goal.kind) {
    case "empty-column":
      return `empty column ${pileNumber(goal.pile)}`;
    case "dig":
      return goal.child ? `uncover ${the(goal.card)} for ${the(goal.child)}` : `dig out ${the(goal.card)}`;
    case "build-run":
      return `build a run on ${the(goal.card)}`;
    case "rebuild-run":
      return `rebuild the run on ${the(goal.card)}`;
    case "turn-up": {
      if (goal.count === 1 && goal.card) return `turn up the card under ${the(goal.card)}`;
      const columns = `column${goal.piles.length > 1 ? "s" : ""} ${list(goal.piles.map(pileNumber))}`;
      return `turn up ${goal.piles.length > 1 ? "cards" : some(goal.count, "card")} in ${columns}`;
    }
    case "from-stock":
      return `play ${these(goal.cards)} from the stock`;
    case "send-home":
      return `send ${these(goal.cards)} home`;
    case "free-cells":
      return `free ${some(goal.count, "cell")}`;
    case "place":
      return `find a place for ${these(goal.cards)}`;
    case "finish":
      return "send the rest home";
    case "run":
      return `run ${some(goal.count, "card")} from ${the(goal.card)}`;
    case "pick-off":
      return goal.count === 1
        ? `pick off ${the(goal.card)}`
        : `pick off ${some(goal.count, "card")}, starting with ${the(goal.card)}`;
    case "uncover":
      return `uncover ${the(goal.card)}`;
    case "remove":
      return `remove ${these(goal.cards)}`;
    case "clear-last":
      return `clear the last ${goal.cards.length === 1 ? "card" : some(goal.cards.length, "card")}`;
    case "turn-stock":
      return "work through the stock";
    case "join":
      return `join ${the(goal.card)} to its suit`;
    case "move":
      return `move ${the(goal.card)}`;
    case "finish-run":
      return `finish a run of ${SUIT_NAMES[goal.suit]}`;
    case "draw":
      return drawingInWords(goal.tidies, goal.fills);
  }
}

/** A heading: "Dig out the A♦". */
export function describeGoal(goal: Goal): string {
  const words = goalInWords(goal, cardSign);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** For use in a sentence, after "to": "dig out the Ace of diamonds". */
export function goalClause(goal: Goal): string {
  return goalInWords(goal, cardName);
}
