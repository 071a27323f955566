import { countBits, lowestBit, mix } from "../../bits.ts";
import { cardAt, LADDERS } from "../../klondike/cards.ts";
import { highWord, lowWord, timeOf } from "../../klondike/key.ts";
import type { PackedDeal } from "../../klondike/packed-deal.ts";
import { PackedPosition } from "../../klondike/packed-position.ts";
import { sendSafeCardsHome } from "../../klondike/steps.ts";
import type { Instinct } from "../instinct.ts";
import { type KlondikeChoices, MOST_STEPS, NO_STEP } from "./choices.ts";
import { DRAW, playOrDraw } from "./draws.ts";
import { choicesIn } from "./pass-choices.ts";

const MOST_NODES = 300;
const MOST_DEPTH = 100;
/** With limited passes, draws are steps too. */
const MOST_DEPTH_WITH_DRAWS = 150;
/** How often a playout may go back past a card that it saw for the first time. Each time, its win counts for less. */
const MOST_REGRETS = 8;
const STEP_BITS = 7;
const STEP = (1 << STEP_BITS) - 1;
const SLOTS = 1024;

export function faceDownCount({ anchors, deal }: PackedPosition): number {
  let count = 0;
  for (let ladder = 0; ladder < LADDERS; ladder++) {
    for (let rest = anchors.on(ladder); rest !== 0; rest &= rest - 1) {
      count += deal.anchorsBelow[cardAt(ladder, lowestBit(rest))] as number;
    }
  }
  return count;
}

/** Once these are gone, next to no game is lost: the cards face down, and with limited passes the deck too. */
export function cardsToFree(packed: PackedPosition, faceDown = faceDownCount(packed)): number {
  return packed.deal.limitsPasses ? faceDown + countBits(packed.deck) : faceDown;
}

/** Makes a step, if there is one, and then the safe ones that follow. */
export function playOn(packed: PackedPosition, step: number): void {
  if (step !== NO_STEP) playOrDraw(packed, step);
  sendSafeCardsHome(packed, packed.deal.draw === 1);
}

/** The positions of one playout. Emptying it costs nothing. */
class Visited {
  private readonly highs = new Int32Array(SLOTS);
  private readonly lows = new Int32Array(SLOTS);
  private readonly times = new Int32Array(SLOTS);
  private readonly rounds = new Int32Array(SLOTS);
  private round = 0;

  clear(): void {
    this.round++;
  }

  /** Says whether it was new. */
  add({ deal, heights, home, waste, turns, deck }: PackedPosition): boolean {
    const high = highWord(heights, home, waste);
    const low = lowWord(deck, home);
    const time = deal.limitsPasses ? timeOf(turns, waste) : 0;
    let slot = mix(high ^ mix(low + time)) & (SLOTS - 1);
    for (; this.rounds[slot] === this.round; slot = (slot + 1) & (SLOTS - 1)) {
      if (this.highs[slot] === high && this.lows[slot] === low && this.times[slot] === time) return false;
    }
    this.highs[slot] = high;
    this.lows[slot] = low;
    this.times[slot] = time;
    this.rounds[slot] = this.round;
    return true;
  }
}

/** Plays a sample out by instinct. Like a player, it thinks its way round a dead end that it can see coming. */
export class Playout {
  private readonly path: PackedPosition[] = [];
  private readonly choices: KlondikeChoices;
  /** For each depth, the steps not yet tried, each below its rating. */
  private readonly rated: Int32Array;
  private readonly mostDepth: number;
  private readonly visited = new Visited();
  private nodes = 0;
  private regrets = 0;
  private leftAtFirst = 0;

  constructor(
    private readonly deal: PackedDeal,
    private readonly instinct: Instinct,
    isStockUnseen: boolean,
  ) {
    this.choices = choicesIn(this.at(0), isStockUnseen);
    this.mostDepth = deal.limitsPasses ? MOST_DEPTH_WITH_DRAWS : MOST_DEPTH;
    this.rated = new Int32Array(this.mostDepth * MOST_STEPS);
  }

  /** The cards left to free, as a trial gives them. */
  run(start: PackedPosition, steps: readonly number[]): number {
    const packed = this.at(0).copy(start);
    for (const step of steps) playOrDraw(packed, step);
    playOn(packed, NO_STEP);
    this.visited.clear();
    this.nodes = 0;
    this.regrets = 0;
    return this.wins(0, NO_STEP, faceDownCount(packed))
      ? this.regrets / (1 + this.regrets)
      : this.leftAtFirst;
  }

  private at(depth: number): PackedPosition {
    this.path[depth] ??= new PackedPosition(this.deal);
    return this.path[depth];
  }

  private wins(depth: number, lastStep: number, faceDown: number): boolean {
    const packed = this.at(depth);
    const toFree = cardsToFree(packed, faceDown);
    if (toFree === 0) return true;
    if (depth === this.mostDepth || !this.visited.add(packed)) return false;
    if (this.regrets === 0) this.leftAtFirst = toFree;
    for (let untried = this.rate(depth, lastStep); untried > 0; untried--) {
      if (this.nodes++ >= MOST_NODES || this.regrets > MOST_REGRETS) return false;
      const step = this.takeBest(depth, untried);
      const next = this.at(depth + 1).copy(packed);
      playOn(next, step);
      const left = next.heights === packed.heights ? faceDown : faceDownCount(next);
      if (this.wins(depth + 1, step, left)) return true;
      if (left < faceDown || (step === DRAW && !this.choices.knowsDeck(packed))) this.regrets++;
    }
    return false;
  }

  private rate(depth: number, lastStep: number): number {
    const { choices, instinct, rated } = this;
    choices.packed = this.at(depth);
    choices.lastStep = lastStep;
    const count = choices.list();
    for (let choice = 0; choice < count; choice++) {
      const rating = count > 1 ? instinct.rate(choices, choice) : 0;
      rated[depth * MOST_STEPS + choice] = (rating << STEP_BITS) | (choices.steps[choice] as number);
    }
    return count;
  }

  private takeBest(depth: number, untried: number): number {
    const { rated } = this;
    const first = depth * MOST_STEPS;
    const last = first + untried - 1;
    let best = last;
    for (let index = first; index < last; index++) {
      if ((rated[index] as number) > (rated[best] as number)) best = index;
    }
    const step = (rated[best] as number) & STEP;
    rated[best] = rated[last] as number;
    return step;
  }
}
