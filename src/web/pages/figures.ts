import type { GolfPlayer, ScoreSummary } from "../../coach/golf-players.ts";
import { type Tally, winnableShare } from "../../coach/share.ts";
import type { GameId } from "../../games/position.ts";

/** data/figures.json, which `npm run catalogue` writes. */
export interface Figures {
  readonly shares: Readonly<Record<GameId, Tally & { readonly deals: number }>>;
  readonly golf: {
    readonly deals: number;
    readonly players: Readonly<Record<GolfPlayer | "perfect", ScoreSummary>>;
  };
}

/** Never rounds up to a claim that every deal can be won. */
export function percent(fraction: number): string {
  const digits = fraction > 0.9995 && fraction < 1 ? 2 : 1;
  return `${(100 * fraction).toFixed(digits)}%`;
}

export function describeShare(tally: Figures["shares"][GameId]): string {
  const { share, low, high } = winnableShare(tally);
  const undecided = tally.unknown > 0 ? `, allowing for ${tally.unknown} that it left undecided` : "";
  return (
    `Our solver, which knows where every card lies, tried deals 1 to ${tally.deals.toLocaleString("en")} and found ` +
    `that ${percent(share)} can be won (95% interval ${percent(low)} to ${percent(high)}${undecided}).`
  );
}
