/** Weights are whole numbers, so that every engine adds them alike. This many make a choice e times as likely. */
export const WEIGHT_UNIT = 16;

/** A table of weights, with one for each combination of up to three small numbers. */
export interface Feature {
  readonly start: number;
  readonly firstStride: number;
  readonly secondStride: number;
}

/** Lays tables of these sizes end to end, after any weights that are taken already. */
export function featuresOf<Name extends string>(
  tables: Record<Name, readonly [number, number?, number?]>,
  taken = 0,
) {
  let length = taken;
  const entries = Object.entries<readonly [number, number?, number?]>(tables).map(
    ([name, [first, second = 1, third = 1]]) => {
      const feature = { start: length, firstStride: second * third, secondStride: third };
      length += first * second * third;
      return [name, feature];
    },
  );
  return { features: Object.fromEntries(entries) as Record<Name, Feature>, length };
}

export function weightIndex(feature: Feature, first: number, second: number, third: number): number {
  return feature.start + first * feature.firstStride + second * feature.secondStride + third;
}

/** What is told of a choice. It is only ever what a player could see. */
export interface Listener {
  note(feature: Feature, first: number, second?: number, third?: number): void;
}

/** A game in play on one sample, at a point where something is to be chosen. */
export interface Chooser {
  /** How many choices there are. None once the game has ended. */
  list(): number;
  describe(choice: number, listener: Listener): void;
}

/** Rates a choice at a glance, by adding up learnt weights. `npm run instincts` makes them. */
export class Instinct implements Listener {
  private readonly weights: Int16Array;
  private sum = 0;

  constructor(weights: readonly number[]) {
    this.weights = Int16Array.from(weights);
  }

  note(feature: Feature, first: number, second = 0, third = 0): void {
    this.sum += this.weights[weightIndex(feature, first, second, third)] as number;
  }

  rate(chooser: Chooser, choice: number): number {
    this.sum = 0;
    chooser.describe(choice, this);
    return this.sum;
  }

  best(chooser: Chooser, count: number): number {
    let best = 0;
    for (let choice = 0, highest = -Infinity; count > 1 && choice < count; choice++) {
      const rating = this.rate(chooser, choice);
      if (rating <= highest) continue;
      best = choice;
      highest = rating;
    }
    return best;
  }
}
