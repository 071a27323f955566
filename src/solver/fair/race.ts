import type { Way } from "./way.ts";

/** How a way did over the first so many samples. */
export interface Tally {
  readonly wins: number;
  readonly left: number;
}

const FIRST_HEAT = 12;
const HEAT_GROWTH = 1.3;
/** A way drops out once it is this many standard errors from mattering. */
const STANDARD_ERRORS = 1.5;
/** A lead that is not worth more trials, as a share of games won. */
const TRIFLE = 0.003;

const winIn = (left: number) => Math.max(0, 1 - left);

/** Compares ways on the same samples. It remembers each trial, which saves time and changes no answer. */
export class Race {
  private readonly results = new Map<string, number[]>();

  constructor(private readonly cardCost: number) {}

  /** Means over the first `samples`. */
  tally(way: Way, samples: number): Tally {
    const results = this.resultsOf(way, samples).slice(0, samples);
    const mean = (of: (left: number) => number) => results.reduce((sum, left) => sum + of(left), 0) / samples;
    return { wins: mean(winIn), left: mean((left) => left) };
  }

  /** How much better one way does than another over the first `samples`, in all, and the standard error of that. */
  lead(way: Way, over: Way, samples: number): { total: number; error: number } {
    const [ours, theirs] = [this.resultsOf(way, samples), this.resultsOf(over, samples)];
    let total = 0;
    // One game that might have differed, for ways that have agreed so far.
    let squares = 1;
    for (let sample = 0; sample < samples; sample++) {
      const difference = this.worth(ours[sample] as number) - this.worth(theirs[sample] as number);
      total += difference;
      squares += difference * difference;
    }
    return { total, error: Math.sqrt(Math.max(1, squares - (total * total) / samples)) };
  }

  /** The ways, best first. Heats grow longer and their fields smaller, until one is left or the trials are spent. */
  run(ways: readonly Way[], budget: number, shouldStop?: () => boolean): Way[] {
    let field = [...ways];
    const beaten: Way[] = [];
    for (let samples = 0, spent = 0; field.length > 1 && spent < budget && !shouldStop?.(); ) {
      const more = Math.max(FIRST_HEAT, Math.ceil(samples * (HEAT_GROWTH - 1)));
      samples += more;
      spent += more * field.length;
      const standings = new Map(field.map((way) => [way, this.total(way, samples) - way.handicap]));
      const standing = (way: Way) => standings.get(way) as number;
      const [leader, ...rest] = field.toSorted((a, b) => standing(b) - standing(a)) as [Way, ...Way[]];
      const isClose = (way: Way) =>
        standing(leader) - standing(way) + samples * TRIFLE <
        STANDARD_ERRORS * this.lead(leader, way, samples).error;
      field = [leader, ...rest.filter(isClose)];
      beaten.unshift(...rest.filter((way) => !field.includes(way)));
    }
    return [...field, ...beaten];
  }

  private worth(left: number): number {
    return winIn(left) - this.cardCost * left;
  }

  private total(way: Way, samples: number): number {
    const { wins, left } = this.tally(way, samples);
    return samples * (wins - this.cardCost * left);
  }

  private resultsOf(way: Way, samples: number): readonly number[] {
    const results = this.results.get(way.key) ?? [];
    this.results.set(way.key, results);
    while (results.length < samples) results.push(way.trial(results.length));
    return results;
  }
}
