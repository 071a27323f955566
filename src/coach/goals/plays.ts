import type { Card } from "../../cards/card.ts";
import { builds } from "../../games/building/legality.ts";
import type { BuildingGame } from "../../games/building/rules.ts";
import { movedCard, targetOf } from "../../games/move.ts";
import {
  isCell,
  isColumn,
  type Pile,
  type PileName,
  type Position,
  pile,
  pileOf,
} from "../../games/position.ts";
import { arrival, parentOf, type Route } from "../route.ts";

/** A building game's position, as a player sees it. It is asked about the same cards many times. */
export class Table {
  private readonly piles = new Map<Card, PileName>();

  constructor(private readonly position: Position) {}

  pileOf(card: Card): PileName {
    const name = this.piles.get(card) ?? pileOf(this.position, card);
    this.piles.set(card, name);
    return name;
  }

  /** The cards of a pile that can be seen, deepest first. */
  faceUp(name: PileName): Pile {
    const cards = pile(this.position, name);
    if (isColumn(name)) return cards.slice(this.position.faceDown[name]);
    return name === "s" ? [] : cards.slice(-1);
  }

  inView(card: Card): boolean {
    return this.faceUp(this.pileOf(card)).includes(card);
  }

  /** The `card` of a goal, if there is one to look at. */
  lookingAt(card: Card | undefined): { card?: Card } {
    return card && this.inView(card) ? { card } : {};
  }

  /** How many cards lie on one that is in view. */
  depthOf(card: Card): number {
    const cards = this.faceUp(this.pileOf(card));
    return cards.includes(card) ? cards.length - 1 - cards.indexOf(card) : 0;
  }

  cardUnder(card: Card): Card | undefined {
    const cards = pile(this.position, this.pileOf(card));
    return cards[cards.indexOf(card) - 1];
  }
}

/** A move of a card in a building game, and what it does. */
export interface Play {
  /** Its place in the line, where draws count too. */
  readonly index: number;
  readonly card: Card;
  readonly source: PileName;
  readonly parent: Card | undefined;
  /** How many cards move with it. */
  readonly carried: number;
  /** The cards in sequence that it joins, with itself, deepest first. None unless it goes to a column. */
  readonly run: Pile;
  readonly goesHome: boolean;
  readonly fillsCell: boolean;
  readonly empties: boolean;
  readonly turnsUp: boolean;
  /** Whether a later move puts a card in the pile that this one leaves. */
  readonly isSourceReused: boolean;
}

function topRun({ rules }: BuildingGame, cards: Pile): Pile {
  const isFoot = (card: Card, index: number) => index === 0 || !builds(rules, card, cards[index - 1] as Card);
  return cards.slice(cards.findLastIndex(isFoot));
}

export function playsOf(game: BuildingGame, route: Route): Play[] {
  const targets = route.map(({ move }) => move !== "draw" && targetOf(move));
  return route.flatMap((leg, index) => {
    const { from, move } = leg;
    if (move === "draw") return [];
    const card = movedCard(move);
    const target = targetOf(move);
    const source = pileOf(from, card);
    const after = route[index + 1]?.from ?? arrival(leg);
    const left = pile(after, source).length;
    return {
      index,
      card,
      source,
      parent: parentOf(leg),
      carried: pile(from, source).length - left - 1,
      run: isColumn(target) ? topRun(game, new Table(after).faceUp(target)) : [],
      goesHome: target === "f",
      fillsCell: isCell(target),
      empties: left === 0,
      turnsUp: from.faceDown[source] !== after.faceDown[source],
      isSourceReused: isColumn(source) && targets.includes(source, index),
    };
  });
}
