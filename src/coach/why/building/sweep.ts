import { type Card, KING, PACK, packIndex, SUITS } from "../../../cards/card.ts";
import { builds } from "../../../games/building/legality.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import { moveOf, type Target } from "../../../games/move.ts";
import {
  type Cell,
  type Column,
  FOUNDATIONS,
  type PileName,
  type Position,
  pile,
  pileOf,
} from "../../../games/position.ts";
import { arrival, type Leg, type Route } from "../../route.ts";
import { Reached, scrambled } from "../reached.ts";
import type { Toll } from "./facts.ts";

/** All that play from a position can ever do. What is missing here happens in no line. */
export interface Possible {
  readonly moves: (card: Card) => boolean;
  readonly goesHome: (card: Card) => boolean;
  /** Whether a card may ever lie free in a column, to be built on. One that goes safely home is taken to. */
  readonly offers: (card: Card) => boolean;
  /** Drawing three, cards of the stock and the waste that are never played. There may be others. */
  readonly unplayable?: readonly Card[];
  readonly emptiesColumn: boolean;
  readonly freesCell: boolean;
  /** The most columns and cells that are ever empty at once. */
  readonly mostRoom: number;
  /** The same while the cards under a card of the columns are not those under it now, if ever they are not. */
  readonly roomWithout: (card: Card) => number | undefined;
}

/** Whether to free a place, when `room` are empty already, does more than is possible. */
export const exceeds = ({ emptiesColumn, mostRoom }: Possible, isColumn: boolean, room: number) =>
  room >= mostRoom || (isColumn && !emptiesColumn);

const MOST_POSITIONS = 150_000;
/** A way that lies further off than this is too long to explain anything. */
const MOST_POSITIONS_TO_GOAL = 12_000;

// A position is a byte for each card, saying what it lies on, so the order of columns and cells is no part of it.
const CARDS = PACK.length;
const COLUMN = CARDS;
const CELL = CARDS + 1;
const HOME = CARDS + 2;
const RESERVE = CARDS + 3;
const WORDS = CARDS / 4;
const NONE = -1;

const BASES = RESERVE + 1;
/** A position's hash is the exclusive or of these, one for each card and what it lies on, so that a move changes two. */
const MARKS = Int32Array.from({ length: CARDS * BASES }, (_, index) => scrambled(scrambled(index + 1)));
const markOf = (card: number, base: number) => MARKS[card * BASES + base] as number;

const rankAt = (card: number) => (card >> 2) + 1;

/** The move by which a sweep first comes to a position, from the one numbered `before`. */
interface Step {
  readonly before: number;
  readonly card: number;
  readonly from: number;
  readonly onto: number;
  /** How many columns and cells were empty before it. */
  readonly room: number;
  /** What each card lies on after it. This is good only until the next step. */
  readonly base: Uint8Array;
}

class BuildingSweep {
  readonly moved = new Uint8Array(CARDS);
  readonly offered = new Uint8Array(CARDS);
  readonly highestHome = new Uint8Array(SUITS.length);
  readonly roomWithout = new Int8Array(CARDS).fill(NONE);
  sawSpace = false;
  sawCell = false;
  mostRoom = 0;

  private readonly reached: Reached;
  private current = 0;
  private readonly key = new Int32Array(WORDS);
  private readonly base = new Uint8Array(this.key.buffer);
  /** As they stand at the start. */
  private readonly columns: readonly (readonly number[])[];
  private readonly firstBase: Uint8Array;
  private readonly parents: readonly (readonly number[])[];

  // Worked out afresh for each position.
  private readonly above = new Int8Array(CARDS);
  private readonly home = new Uint8Array(SUITS.length);
  private hash = 0;
  private spaces = 0;
  private cells = 0;

  constructor(
    private readonly game: BuildingGame,
    start: Position,
    mostPositions: number,
    private readonly onStep?: (step: Step) => void,
  ) {
    this.reached = new Reached(WORDS, mostPositions);
    this.parents = PACK.map((card) => PACK.filter((other) => builds(game.rules, card, other)).map(packIndex));
    const place = (names: readonly PileName[], base: number) => {
      for (const card of names.flatMap((name) => pile(start, name))) this.base[packIndex(card)] = base;
    };
    place(game.cells, CELL);
    place(game.reserve, RESERVE);
    place(FOUNDATIONS, HOME);
    this.columns = game.columns.map((column) => pile(start, column).map(packIndex));
    for (const cards of this.columns)
      for (const [depth, card] of cards.entries()) this.base[card] = cards[depth - 1] ?? COLUMN;
    this.firstBase = this.base.slice();
  }

  /** Breadth first. Says whether it visited everything. */
  run(shouldStop?: () => boolean): boolean {
    const { reached, key } = this;
    const start = this.base.reduce((hash, on, card) => hash ^ markOf(card, on), 0);
    for (reached.add(key, start); this.current < reached.count; this.current++) {
      if (reached.overflowed || shouldStop?.()) return false;
      reached.read(this.current, key);
      this.survey();
      if (!this.sendSafeCardHome()) this.tryEveryMove();
    }
    return !reached.overflowed;
  }

  private survey(): void {
    const { base, firstBase, above, home, highestHome, roomWithout } = this;
    above.fill(NONE);
    home.fill(0);
    this.spaces = this.game.columns.length;
    this.cells = this.game.cells.length;
    let hash = 0;
    for (let card = 0; card < CARDS; card++) {
      const on = base[card] as number;
      hash ^= markOf(card, on);
      if (on < CARDS) above[on] = card;
      else if (on === COLUMN) this.spaces--;
      else if (on === CELL) this.cells--;
      else if (on === HOME) home[card & 3] = rankAt(card);
    }
    this.hash = hash;
    for (let suit = 0; suit < home.length; suit++) {
      highestHome[suit] = Math.max(highestHome[suit] as number, home[suit] as number);
    }
    this.sawSpace ||= this.spaces > 0;
    this.sawCell ||= this.cells > 0;
    const room = this.spaces + this.cells;
    this.mostRoom = Math.max(this.mostRoom, room);
    for (const cards of this.columns) {
      let isShifted = false;
      // A card is shifted whenever one under it is, so above one that has had this room, all have.
      for (let depth = 0; depth < cards.length; depth++) {
        const card = cards[depth] as number;
        if ((roomWithout[card] as number) >= room) break;
        isShifted ||= base[card] !== firstBase[card];
        if (isShifted) roomWithout[card] = room;
      }
    }
  }

  /**
   * Whether every card that could come to lie on this one, or on those in turn, is home or next to go there.
   * Any line can then be copied with those cards going home instead, and the copy moves as many cards, sends as
   * many home and empties as many columns. So nothing is missed by sending the card home at once, for good.
   */
  private isSafe(card: number): boolean {
    if (this.game.rules.buildsOn === "same-suit") return !this.game.rules.takeBack;
    for (let suit = 0; suit < SUITS.length; suit++) {
      if (suit === (card & 3)) continue;
      const sameColour = suit + (card & 3) === 3 && this.game.rules.buildsOn === "opposite-colour";
      if ((this.home[suit] as number) < rankAt(card) - (sameColour ? 3 : 2)) return false;
    }
    return true;
  }

  private sendSafeCardHome(): boolean {
    for (let suit = 0; suit < SUITS.length; suit++) {
      const card = (this.home[suit] as number) * SUITS.length + suit;
      if (card >= CARDS || this.above[card] !== NONE || !this.isSafe(card)) continue;
      this.offered[card] = 1;
      this.move(card, HOME);
      return true;
    }
    return false;
  }

  /** FreeCell's runs need no trying, since they only shorten what single cards can do. */
  private tryEveryMove(): void {
    const { base, home } = this;
    for (let card = 0; card < CARDS; card++) {
      if (base[card] === HOME) {
        const isTop = home[card & 3] === rankAt(card);
        if (isTop && this.game.rules.takeBack && !this.isSafe(card)) this.tryColumns(card);
      } else if (this.above[card] === NONE) {
        if ((base[card] as number) <= COLUMN) this.offered[card] = 1;
        if (home[card & 3] === rankAt(card) - 1) this.move(card, HOME);
        this.tryColumns(card);
        if (this.cells > 0) this.move(card, CELL);
      }
    }
  }

  private tryColumns(card: number): void {
    for (const parent of this.parents[card] as readonly number[]) {
      if (this.above[parent] === NONE && (this.base[parent] as number) <= COLUMN) this.move(card, parent);
    }
    const fits = this.game.rules.emptyColumnTakes === "any" || rankAt(card) === KING;
    if (this.spaces > 0 && fits) this.move(card, COLUMN);
  }

  /** Records the move and the position after it, and leaves the present one as it was. */
  private move(card: number, onto: number): void {
    const { base } = this;
    const from = base[card] as number;
    this.moved[card] = 1;
    if (onto === from) return;
    base[card] = onto;
    const { count } = this.reached;
    if (this.reached.add(this.key, this.hash ^ markOf(card, from) ^ markOf(card, onto)) === count)
      this.onStep?.({ before: this.current, card, from, onto, room: this.spaces + this.cells, base });
    base[card] = from;
  }
}

/** What play can do in a building game with no stock, for the cards that are not yet home. Nothing if there is too much to visit. */
export function sweepBuilding(game: BuildingGame, start: Position): Possible | undefined {
  const sweep = new BuildingSweep(game, start, MOST_POSITIONS);
  if (!sweep.run()) return undefined;
  const { moved, offered, highestHome, sawSpace, sawCell, mostRoom, roomWithout } = sweep;
  return {
    moves: (card) => moved[packIndex(card)] === 1,
    goesHome: (card) => (highestHome[packIndex(card) & 3] as number) >= rankAt(packIndex(card)),
    offers: (card) => offered[packIndex(card)] === 1,
    emptiesColumn: sawSpace,
    freesCell: sawCell,
    mostRoom,
    roomWithout: (card) => (roomWithout[packIndex(card)] === NONE ? undefined : roomWithout[packIndex(card)]),
  };
}

function legOf(game: BuildingGame, from: Position, { card, onto }: Step): Leg {
  const empty = (names: readonly (Column | Cell)[]) => names.find((name) => pile(from, name).length === 0);
  const target =
    onto < CARDS
      ? pileOf(from, PACK[onto] as Card)
      : onto === HOME
        ? "f"
        : empty(onto === CELL ? game.cells : game.columns);
  return { from, move: moveOf(PACK[card] as Card, target as Target) };
}

/** What a way is for: to move any of some cards, to make more room than is possible elsewhere, or to escape a toll. */
type Aim = readonly Card[] | Possible | { readonly tolls: readonly Toll[] };

const isPlace = (base: number) => base === COLUMN || base === CELL;

function testFor(aim: Aim): (step: Step) => boolean {
  if ("tolls" in aim)
    return ({ from, onto, room, base }) => {
      const left = room + Number(isPlace(from)) - Number(isPlace(onto));
      return aim.tolls.some(({ card, on, most }) => left > most && base[packIndex(card)] !== packIndex(on));
    };
  if (!("mostRoom" in aim)) return ({ card }) => aim.includes(PACK[card] as Card);
  return ({ from, onto, room }) => isPlace(from) && !isPlace(onto) && exceeds(aim, from === COLUMN, room);
}

/** The shortest few ways to achieve an aim for the first time, in no more than `longest` moves. */
export function shortestWays(
  game: BuildingGame,
  start: Position,
  aim: Aim,
  count: number,
  longest: number,
): Route[] {
  const steps: (Step | undefined)[] = [undefined];
  const isPastAim = [false];
  const lengths = [0];
  const ends: Step[] = [];
  const achieves = testFor(aim);
  new BuildingSweep(game, start, MOST_POSITIONS_TO_GOAL, (step) => {
    const length = (lengths[step.before] as number) + 1;
    const isAchieved = achieves(step);
    if (isAchieved && !isPastAim[step.before] && length <= longest) ends.push(step);
    steps.push(step);
    lengths.push(length);
    isPastAim.push(isAchieved || (isPastAim[step.before] as boolean));
  }).run(() => ends.length >= count || (lengths.at(-1) as number) > longest);

  const routeTo = (step: Step | undefined): Leg[] => {
    if (!step) return [];
    const route = routeTo(steps[step.before]);
    const last = route.at(-1);
    return [...route, legOf(game, last ? arrival(last) : start, step)];
  };
  return ends.slice(0, count).map(routeTo);
}
