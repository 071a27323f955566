import type { BuildingGame } from "../../games/building/rules.ts";
import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import type { Frontier, Model, Prospect } from "../keyed/model.ts";
import { Screen } from "../keyed/screen.ts";
import type { State } from "../keyed/state-table.ts";
import type { SearchOptions } from "../search.ts";
import { gradeOf } from "./grade.ts";
import { deckIn, heightsIn, highWord, homeIn, lowWord, TURNS, timeOf, turnsIn, wasteIn } from "./key.ts";
import { lineOf } from "./line.ts";
import { LooseGame } from "./loose-game.ts";
import { PackedDeal } from "./packed-deal.ts";
import { PackedPosition } from "./packed-position.ts";
import { Successors } from "./successors.ts";

/** Most positions are won in fewer visits than this, and sooner than the loose games could be set up. */
const VISITS_BEFORE_SCREEN = 300;

/** How many cards stay tame in the finer of draw three's two loose games. */
export const TAME_CARDS = 7;
/** The coarser one's share of their memory. */
const COARSER_GAME_SHARE = 1 / 4;

/** Drawing one, the waste's count groups nothing, and is only a time. */
function highWordOf({ deal, heights, home, waste }: PackedPosition): number {
  return highWord(heights, home, deal.draw === 1 ? 0 : waste);
}

function screenFor(deal: PackedDeal, { memory, without }: SearchOptions): Screen {
  const allWild = new LooseGame(deal, 0, without);
  if (deal.draw === 1) return new Screen(allWild, memory);
  const coarser = new Screen(allWild, memory.setAside(COARSER_GAME_SHARE));
  return new Screen(new LooseGame(deal, TAME_CARDS, without), memory, coarser);
}

export class KlondikeModel implements Model {
  readonly keyedTime: number;
  private readonly game: BuildingGame;
  private readonly start: Position;
  private readonly deal: PackedDeal;
  private readonly successors: Successors;
  private readonly options: SearchOptions;
  private looseGames: Screen | undefined;
  private visitsBeforeScreen: number;

  /** The memory budget is the one for the loose games. */
  constructor(game: BuildingGame, start: Position, options: SearchOptions) {
    this.game = game;
    this.start = start;
    this.deal = new PackedDeal(game, start);
    this.successors = new Successors(this.deal, options.without);
    this.options = options;
    // Drawing three, a redeal regroups the deck, so an earlier pass need not reach all that a later one does.
    this.keyedTime = this.deal.draw === 1 ? 0 : TURNS;
    this.visitsBeforeScreen = options.without.includes("loose-game") ? Infinity : VISITS_BEFORE_SCREEN;
  }

  offerStart(frontier: Frontier): void {
    this.offer(this.successors.settle(new PackedPosition(this.deal)), frontier);
  }

  screen(high: number, low: number, time: number): Prospect {
    if (this.visitsBeforeScreen-- > 0) return "hopeful";
    this.looseGames ??= screenFor(this.deal, this.options);
    return this.looseGames.ask(high, low, time);
  }

  offerSuccessors(high: number, low: number, time: number, frontier: Frontier): void {
    const { successors } = this;
    this.listFrom(high, low, time);
    for (let index = 0; index < successors.count; index++) this.offer(successors.make(index), frontier);
  }

  line(path: readonly State[]): Move[] {
    const opening: number[] = [];
    this.successors.settle(new PackedPosition(this.deal), opening);
    const rest = path.slice(1).flatMap((after, index) => this.stepsBetween(path[index] as State, after));
    return lineOf(this.game, this.start, new PackedPosition(this.deal), [...opening, ...rest]);
  }

  private listFrom(high: number, low: number, time: number): void {
    this.successors.from.load(heightsIn(high), homeIn(high, low), deckIn(low), wasteIn(time), turnsIn(time));
    this.successors.list();
  }

  private offer(packed: PackedPosition, frontier: Frontier): void {
    const { home, deck, turns, waste } = packed;
    frontier.offer(highWordOf(packed), lowWord(deck, home), timeOf(turns, waste), gradeOf(packed));
  }

  private stepsBetween(before: State, after: State): number[] {
    this.listFrom(before.high, before.low, before.time);
    for (let index = 0; index < this.successors.count; index++) {
      const steps: number[] = [];
      const next = this.successors.make(index, steps);
      const isSame = highWordOf(next) === after.high && lowWord(next.deck, next.home) === after.low;
      if (isSame && (!this.deal.limitsPasses || timeOf(next.turns, next.waste) === after.time)) return steps;
    }
    throw new Error("No step joins two positions of a Klondike line");
  }
}
