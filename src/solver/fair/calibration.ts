import { PACK } from "../../cards/card.ts";
import type { FairGameId } from "../../games/view.ts";
import calibration from "./instincts/calibration.json" with { type: "json" };

/** What trials found, and what bears on how far they can be believed. */
export interface Evidence {
  readonly wins: number;
  readonly samples: number;
  readonly unseen: number;
}

/** The terms of a logistic regression of the fair player's own results. `npm run catalogue` fits their weights. */
export function termsOf(game: FairGameId, { wins, samples, unseen }: Evidence): number[] {
  const logOdds = Math.log((wins * samples + 0.5) / ((1 - wins) * samples + 0.5));
  const darkness = unseen / PACK.length;
  // Pyramid's trials are solved, so to win none is all but a proof, and far worse than to win a few.
  const isHopeless = game === "pyramid" && wins === 0;
  return [1, logOdds, darkness, logOdds * darkness, Number(isHopeless)];
}

/** Rounded, since engines may differ in the last digits of a logarithm. */
export function chanceFrom(game: FairGameId, evidence: Evidence): number {
  const weights = calibration[game];
  const logOdds = termsOf(game, evidence).reduce(
    (sum, term, index) => sum + term * (weights[index] as number),
    0,
  );
  return Math.round(1000 / (1 + Math.exp(-logOdds))) / 1000;
}
