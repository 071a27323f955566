import {
  type Card,
  cardsOfSuit,
  isRed,
  KING,
  PACK,
  packIndex,
  rankOf,
  SUITS,
  suitOf,
} from "../../cards/card.ts";
import { builds } from "../../games/building/legality.ts";
import type { BuildingGame } from "../../games/building/rules.ts";
import { span } from "../../games/game.ts";
import { type Position, pile } from "../../games/position.ts";
import type { Possible } from "./building-sweep.ts";
import { tableauOf } from "./layout.ts";
import { Reached } from "./reached.ts";

/** Columns of one to seven cards can stand in 8! ways. */
const MOST_POSITIONS = 40_320;

/** A card that has not moved, and nor has the one on it. */
const BURIED = 0;
/** A card that has not moved, and that another may lie on. */
const BASE = 1;
/** A card that has moved and cannot go home, so it needs a place. */
const LOOSE = 2;
/** A card that could be at home or in the stock. It needs a place only if another is to lie on it. */
const SPARE = 3;

const SUIT_CARDS = SUITS.map((suit) => cardsOfSuit(suit).map(packIndex));

/** Red Aces lie on black 2s, those on red 3s, and so on; the other cards make a second ladder. Each rung is two cards. */
const LADDERS = [0, 1].map((ladder) =>
  span(1, KING).map((rank) =>
    PACK.filter((card) => rankOf(card) === rank && (rank + Number(isRed(suitOf(card)))) % 2 === ladder).map(
      packIndex,
    ),
  ),
);

/**
 * A looser game, whose position is only how many cards of each column have never moved. The others may be
 * rearranged at will, so long as there are places for them all, and the whole stock is to hand. Every real line
 * is a line here too, so what is impossible here is impossible.
 */
class LooseGame {
  private readonly columns: readonly (readonly Card[])[];
  private readonly faceDown: readonly number[];
  private readonly heights: Int32Array;
  private readonly roles = new Uint8Array(PACK.length);
  private readonly rolesOnceMoved = new Uint8Array(PACK.length).fill(SPARE);

  constructor(
    private readonly game: BuildingGame,
    start: Position,
  ) {
    this.columns = game.columns.map((name) => pile(start, name));
    this.faceDown = game.columns.map((name) => game.hiddenCount(start, name));
    this.heights = Int32Array.from(this.columns, (cards) => cards.length);
    for (const card of tableauOf(start)) this.rolesOnceMoved[packIndex(card)] = LOOSE;
  }

  /** The cards that never move. Nothing if there is too much to visit. */
  unmoved(): Card[] | undefined {
    const { heights } = this;
    const lowest = [...heights];
    const reached = new Reached(heights.length, MOST_POSITIONS);
    reached.add(heights);
    // Depth first, so as to stop soon if every column can be emptied.
    for (const waiting = [0]; waiting.length > 0 && lowest.some((height) => height > 0); ) {
      reached.read(waiting.pop() as number, heights);
      for (const [column, height] of heights.entries()) {
        if (height === 0) continue;
        heights[column] = height - 1;
        if (this.isCarried(column) || this.hasRoom(column)) {
          lowest[column] = Math.min(lowest[column] as number, height - 1);
          const { count } = reached;
          if (reached.add(heights) === count) waiting.push(count);
        }
        heights[column] = height;
      }
    }
    return reached.overflowed
      ? undefined
      : this.columns.flatMap((cards, column) => cards.slice(0, lowest[column]));
  }

  /** Whether the card just taken from a column could have left in a run, needing no place of its own. */
  private isCarried(column: number): boolean {
    const cards = this.columns[column] as readonly Card[];
    const height = this.heights[column] as number;
    return (
      height > (this.faceDown[column] as number) &&
      builds(this.game.rules, cards[height] as Card, cards[height - 1] as Card)
    );
  }

  /** Whether every loose card has a place, with none in the column that a card has just left. */
  private hasRoom(left: number): boolean {
    const { roles } = this;
    roles.set(this.rolesOnceMoved);
    let spaces = 0;
    for (const [column, cards] of this.columns.entries()) {
      const height = this.heights[column] as number;
      for (let depth = 0; depth < height; depth++) roles[packIndex(cards[depth] as Card)] = BURIED;
      if (column === left) continue;
      if (height === 0) spaces++;
      else roles[packIndex(cards[height - 1] as Card)] = BASE;
    }
    for (const suit of SUIT_CARDS) {
      for (const card of suit) {
        if (roles[card] === BURIED || roles[card] === BASE) break;
        roles[card] = SPARE;
      }
    }
    return LADDERS.reduce((sum, ladder) => sum + this.spacesWanted(ladder), 0) <= spaces;
  }

  /** Gives each rung's cards parents from the next, bringing in as few spare ones as will do. The Kings need spaces. */
  private spacesWanted(ladder: readonly (readonly number[])[]): number {
    let children = 0;
    for (const rung of ladder) {
      const count = (role: number) => rung.reduce((sum, card) => sum + Number(this.roles[card] === role), 0);
      const orphans = Math.max(0, children - count(BASE) - count(LOOSE));
      if (orphans > count(SPARE)) return Infinity;
      children = count(LOOSE) + orphans;
    }
    return children;
  }
}

/** At least all that play can do, for when a stock makes too much to sweep. It handles Klondike's kind of rules only. */
export function boundBuilding(game: BuildingGame, start: Position): Possible | undefined {
  const { runs, emptyColumnTakes, buildsOn, cells } = game.rules;
  if (runs !== "always" || emptyColumnTakes !== "king" || buildsOn !== "opposite-colour" || cells > 0)
    return undefined;
  const unmoved = new LooseGame(game, start).unmoved();
  return (
    unmoved && {
      moves: (card) => !unmoved.includes(card),
      goesHome: (card) =>
        !unmoved.some((other) => suitOf(other) === suitOf(card) && rankOf(other) <= rankOf(card)),
      emptiesColumn: game.columns.some((name) => !pile(start, name).some((card) => unmoved.includes(card))),
    }
  );
}
