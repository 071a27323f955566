import { type Feature, type Listener, WEIGHT_UNIT, weightIndex } from "../../src/solver/fair/instinct.ts";
import type { Rehearsal } from "./rehearsals.ts";

/** Tries at one deal, each judged against their mean, which takes the luck of the deal out. */
const TRIES = 6;
const MOST_CHOICES = 150;
/** How much of its running mean a gradient's square keeps from batch to batch. */
const MEMORY = 0.99;
/** Keeps a weight that is seldom used from leaping on the little that is known of it. */
const DAMPING = 0.3;

/** Policy gradient: choices are drawn by their ratings, and those of the better tries are rated up. */
export class Learner implements Listener {
  private readonly weights: Float64Array;
  private readonly gradient: Float64Array;
  private readonly meanSquares: Float64Array;
  /** For each try, how its choices' log-likelihood changes with each weight. */
  private readonly slopes: Float64Array[];
  private readonly noted: number[] = [];

  constructor(
    size: number,
    private readonly cardCost: number,
    private readonly random: () => number,
  ) {
    this.weights = new Float64Array(size);
    this.gradient = new Float64Array(size);
    this.meanSquares = new Float64Array(size);
    this.slopes = Array.from({ length: TRIES }, () => new Float64Array(size));
  }

  note(feature: Feature, first: number, second = 0, third = 0): void {
    this.noted.push(weightIndex(feature, first, second, third));
  }

  /** Gives the share of the tries that won. */
  rehearse(rehearsal: Rehearsal): number {
    const { gradient, slopes } = this;
    const lefts = slopes.map((slope) => this.playOut(rehearsal, slope.fill(0)));
    const rewards = lefts.map((left) => Number(left === 0) - this.cardCost * left);
    const mean = rewards.reduce((sum, reward) => sum + reward) / TRIES;
    for (const [index, slope] of slopes.entries()) {
      const advantage = (rewards[index] as number) - mean;
      if (Math.abs(advantage) < 1e-9) continue;
      for (let at = 0; at < slope.length; at++) add(gradient, at, advantage * (slope[at] as number));
    }
    return lefts.filter((left) => left === 0).length / TRIES;
  }

  /** Learns from the deals rehearsed since the last call. */
  learn(rate: number): void {
    const { gradient, meanSquares, weights } = this;
    for (const [at, slope] of gradient.entries()) {
      meanSquares[at] = MEMORY * (meanSquares[at] as number) + (1 - MEMORY) * slope * slope;
      add(weights, at, (rate * slope) / (Math.sqrt(meanSquares[at] as number) + DAMPING));
    }
    gradient.fill(0);
  }

  wholeWeights(): number[] {
    return Array.from(this.weights, (weight) => Math.round(weight * WEIGHT_UNIT) || 0);
  }

  private playOut(rehearsal: Rehearsal, slope: Float64Array): number {
    rehearsal.restart();
    for (let made = 0; made < MOST_CHOICES && rehearsal.left() > 0; made++) {
      const count = rehearsal.chooser.list();
      if (count === 0) break;
      rehearsal.take(count === 1 ? 0 : this.choose(rehearsal, count, slope));
    }
    return rehearsal.left();
  }

  private choose({ chooser }: Rehearsal, count: number, slope: Float64Array): number {
    const { noted, weights } = this;
    const starts = [0];
    const ratings: number[] = [];
    noted.length = 0;
    for (let choice = 0; choice < count; choice++) {
      chooser.describe(choice, this);
      let rating = 0;
      for (let at = starts[choice] as number; at < noted.length; at++)
        rating += weights[noted[at] as number] as number;
      ratings.push(rating);
      starts.push(noted.length);
    }
    const best = Math.max(...ratings);
    const odds = ratings.map((rating) => Math.exp(rating - best));
    const total = odds.reduce((sum, odd) => sum + odd);
    let chosen = 0;
    for (let rest = this.random() * total; chosen < count - 1; chosen++) {
      rest -= odds[chosen] as number;
      if (rest < 0) break;
    }
    for (let choice = 0; choice < count; choice++) {
      const surprise = Number(choice === chosen) - (odds[choice] as number) / total;
      for (let at = starts[choice] as number; at < (starts[choice + 1] as number); at++) {
        add(slope, noted[at] as number, surprise);
      }
    }
    return chosen;
  }
}

function add(values: Float64Array, at: number, change: number): void {
  values[at] = (values[at] as number) + change;
}
