import type { Verdict } from "../solver/search.ts";

/** How many deals had each verdict. */
export type Tally = Readonly<Record<Verdict, number>>;

/** Fractions from 0 to 1. */
export interface Share {
  /** Of the deals that were decided; one half if none was. */
  readonly share: number;
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.959964;

/** The lower end of Wilson's 95% interval, which stays honest near 0 and 1. */
function lowerBound(hits: number, trials: number): number {
  if (hits === 0) return 0;
  const spread = Z_95 * Math.sqrt((hits * (trials - hits)) / trials + Z_95 ** 2 / 4);
  return (hits + Z_95 ** 2 / 2 - spread) / (trials + Z_95 ** 2);
}

/** With its 95% interval. */
export function shareOf(hits: number, trials: number): Share {
  return winnableShare({ winnable: hits, unwinnable: trials - hits, unknown: 0 });
}

/** The 95% interval counts every undecided deal as lost at its low end, and as won at its high end. */
export function winnableShare({ winnable, unwinnable, unknown }: Tally): Share {
  const decided = winnable + unwinnable;
  return {
    share: decided === 0 ? 0.5 : winnable / decided,
    low: lowerBound(winnable, decided + unknown),
    high: 1 - lowerBound(unwinnable, decided + unknown),
  };
}
