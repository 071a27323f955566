import { lowestBit, mix } from "../../bits.ts";
import { cardAt, LADDERS } from "../../klondike/cards.ts";
import { highWord, lowWord } from "../../klondike/key.ts";
import type { PackedDeal } from "../../klondike/packed-deal.ts";
import { PackedPosition } from "../../klondike/packed-position.ts";
import { play, sendSafeCardsHome } from "../../klondike/steps.ts";
import type { Instinct } from "../instinct.ts";
import { KlondikeChoices, MOST_STEPS, NO_STEP } from "./choices.ts";

const MOST_NODES = 300;
const MOST_DEPTH = 100;
/** How often a playout may go back past a card that it turned up. Each time, its win counts for less. */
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

/** Makes a step, if there is one, and then the safe ones that follow. */
export function playOn(packed: PackedPosition, step: number, log?: number[]): void {
  if (step !== NO_STEP) play(packed, step, log);
  sendSafeCardsHome(packed, packed.deal.draw === 1, log);
}

/** The positions of one playout. Emptying it costs nothing. */
class Visited {
  private readonly highs = new Int32Array(SLOTS);
  private readonly lows = new Int32Array(SLOTS);
  private readonly rounds = new Int32Array(SLOTS);
  private round = 0;

  clear(): void {
    this.round++;
  }

  /** Says whether it was new. */
  add({ heights, home, waste, deck }: PackedPosition): boolean {
    const high = highWord(heights, home, waste);
    const low = lowWord(deck, home);
    let slot = mix(high ^ mix(low)) & (SLOTS - 1);
    for (; this.rounds[slot] === this.round; slot = (slot + 1) & (SLOTS - 1)) {
      if (this.highs[slot] === high && this.lows[slot] === low) return false;
    }
    this.highs[slot] = high;
    this.lows[slot] = low;
    this.rounds[slot] = this.round;
    return true;
  }
}

/** Plays a sample out by instinct. Like a player, it thinks its way round a dead end that it can see coming. */
export class Playout {
  private readonly path: PackedPosition[] = [];
  private readonly choices: KlondikeChoices;
  /** For each depth, the steps not yet tried, each below its rating. */
  private readonly rated = new Int32Array(MOST_DEPTH * MOST_STEPS);
  private readonly visited = new Visited();
  private nodes = 0;
  private regrets = 0;
  private leftAtFirst = 0;

  constructor(
    private readonly deal: PackedDeal,
    private readonly instinct: Instinct,
  ) {
    this.choices = new KlondikeChoices(this.at(0));
  }

  /** The cards left face down, as a trial gives them. Once all are face up, next to no game is lost. */
  run(start: PackedPosition, steps: readonly number[]): number {
    const packed = this.at(0).copy(start);
    for (const step of steps) play(packed, step);
    playOn(packed, NO_STEP);
    this.visited.clear();
    this.nodes = 0;
    this.regrets = 0;
    this.leftAtFirst = faceDownCount(packed);
    return this.wins(0, NO_STEP, this.leftAtFirst) ? this.regrets / (1 + this.regrets) : this.leftAtFirst;
  }

  private at(depth: number): PackedPosition {
    this.path[depth] ??= new PackedPosition(this.deal);
    return this.path[depth];
  }

  private wins(depth: number, lastStep: number, faceDown: number): boolean {
    if (faceDown === 0) return true;
    const packed = this.at(depth);
    if (depth === MOST_DEPTH || !this.visited.add(packed)) return false;
    if (this.regrets === 0) this.leftAtFirst = faceDown;
    for (let untried = this.rate(depth, lastStep); untried > 0; untried--) {
      if (this.nodes++ >= MOST_NODES || this.regrets > MOST_REGRETS) return false;
      const step = this.takeBest(depth, untried);
      const next = this.at(depth + 1).copy(packed);
      playOn(next, step);
      const left = next.heights === packed.heights ? faceDown : faceDownCount(next);
      if (this.wins(depth + 1, step, left)) return true;
      if (left < faceDown) this.regrets++;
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
