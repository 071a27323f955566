// Apart from the schemes in `points.ts`, which the first load of a page can do without.

import type { Identity } from "./game.ts";

const SCORED_IDS = ["klondike", "tripeaks", "spider"] as const;
export type ScoredId = (typeof SCORED_IDS)[number];

export const hasPoints = <G extends Identity>(game: G): game is G & { readonly usualId: ScoredId } =>
  SCORED_IDS.some((id) => id === game.usualId);
