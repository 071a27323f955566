import { type CatalogueId, FACE_DOWN_GOLF } from "../../src/coach/catalogue.ts";
import type { Identity } from "../../src/games/game.ts";
import type { GameId } from "../../src/games/position.ts";

export interface Size {
  /** Deals from 1 to this are solved. */
  readonly deals: number;
  /** The solver's budget for each. */
  readonly nodes: number;
  /** Whether a deal is graded only if the fair player wins it. */
  readonly isFair?: true;
  /** How many of the winnable ones are graded, from the first. */
  readonly graded: number;
  /** How many Gentle deals are found, however far the search must go. */
  readonly gentle: number;
}

const USUAL: Size = { deals: 10_000, nodes: 1_000_000, graded: 2100, gentle: 300 };
const FAIR: Size = { ...USUAL, isFair: true, graded: 960, gentle: 0 };

export const SIZES: Readonly<Record<CatalogueId, Size>> = {
  somerset: { ...USUAL, graded: 5100 },
  morehead: USUAL,
  "king-albert": USUAL,
  // The first 100,000 deals run a little high. See docs/performance.md.
  raglan: { ...USUAL, deals: 200_000 },
  freecell: USUAL,
  klondike: FAIR,
  "klondike-3": FAIR,
  // Fewer than half of Golf's deals can be cleared, and its search always ends.
  golf: { ...USUAL, deals: 12_000, nodes: Infinity, graded: 5100 },
  // The fair player clears about one deal in six.
  [FACE_DOWN_GOLF]: { ...FAIR, nodes: Infinity, graded: 660 },
  tripeaks: FAIR,
  pyramid: FAIR,
};

/** For a pair of options, and for Klondike's limited passes, which are slow to solve. */
const FEWER_DEALS = 1000;

/** House rules are only counted, never graded. */
export function censusSize({ id, variant, usualId, choices }: Identity): Pick<Size, "deals" | "nodes"> {
  if (variant === id) return SIZES[id];
  const hasFewer = usualId === "klondike" || Object.keys(choices).length > 1;
  return { deals: hasFewer ? FEWER_DEALS : USUAL.deals, nodes: SIZES[id].nodes };
}

export const gameIn = (id: CatalogueId): GameId => (id === FACE_DOWN_GOLF ? "golf" : id);
