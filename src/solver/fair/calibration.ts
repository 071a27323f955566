import { PACK } from "../../cards/card.ts";
import type { Identity } from "../../games/game.ts";
import type { Variant } from "../../games/position.ts";
import calibration from "./instincts/calibration.json" with { type: "json" };

const WEIGHTS: { readonly [variant in Variant]?: readonly number[] } = calibration;

/** What trials found, and what bears on how far they can be believed. */
export interface Evidence {
  readonly wins: number;
  readonly samples: number;
  readonly unseen: number;
  /** Whether the trials were solved, rather than played by instinct. */
  readonly areSolved: boolean;
}

/** The terms of a logistic regression of the fair player's own results. `npm run catalogue` fits their weights. */
export function termsOf({ wins, samples, unseen, areSolved }: Evidence): number[] {
  const logOdds = Math.log((wins * samples + 0.5) / ((1 - wins) * samples + 0.5));
  const darkness = unseen / PACK.length;
  // Where trials are solved, to win none is all but a proof, and far worse than to win a few.
  const isHopeless = areSolved && wins === 0;
  return [1, logOdds, darkness, logOdds * darkness, Number(isHopeless)];
}

/** Rounded, since engines may differ in the last digits of a logarithm. */
export function chanceFrom(game: Identity, evidence: Evidence): number {
  // House rules with no weights of their own take those of their game.
  const weights = (WEIGHTS[game.variant] ?? WEIGHTS[game.id]) as readonly number[];
  const logOdds = termsOf(evidence).reduce((sum, term, index) => sum + term * (weights[index] as number), 0);
  return Math.round(1000 / (1 + Math.exp(-logOdds))) / 1000;
}
