import { type CatalogueId, FACE_DOWN_GOLF, GRADED_VARIANTS } from "../../src/coach/catalogue.ts";
import type { Identity } from "../../src/games/game.ts";
import type { GameId, Variant } from "../../src/games/position.ts";

export interface Size {
  /** Deals from 1 to this are solved. */
  readonly deals: number;
  /** The solver's budget for each. */
  readonly nodes: number;
  /** Whether a deal is graded only if the fair player wins it. */
  readonly isFair?: true;
  /** How many of the winnable ones are graded, from the first. */
  readonly graded: number;
  /** If so, a deal is graded only if it is won within so many positions. */
  readonly gradedNodes?: number;
  /** How many Gentle deals are found, however far the search must go. */
  readonly gentle: number;
}

const USUAL: Size = { deals: 10_000, nodes: 1_000_000, graded: 2100, gentle: 300 };
const FAIR: Size = { ...USUAL, isFair: true, graded: 960, gentle: 0 };

/** The page finds these wins again in a fraction of a second, so no line has to be shipped. */
const SPIDER: Size = { ...USUAL, deals: 1000, graded: 2100, gradedNodes: 50_000, gentle: 0 };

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
  spider: SPIDER,
  "spider-2-suits": SPIDER,
  "spider-4-suits": SPIDER,
};

/** For a pair of options, and for Klondike's limited passes and Spider, which are slow to solve. */
const FEWER_DEALS = 1000;

export function censusSize({ id, variant, usualId, choices }: Identity): Pick<Size, "deals" | "nodes"> {
  // Drawing one, three passes win nearly as many as unlimited ones, so only the same deals keep the two in order.
  if (variant === id || variant === "klondike:passes=3") return SIZES[id];
  const hasFewer = usualId === "klondike" || usualId === "spider" || Object.keys(choices).length > 1;
  return { deals: hasFewer ? FEWER_DEALS : USUAL.deals, nodes: SIZES[id].nodes };
}

const GAMES_IN: { readonly [id in CatalogueId]?: Variant } = { [FACE_DOWN_GOLF]: "golf", ...GRADED_VARIANTS };

export const gameIn = (id: CatalogueId) => GAMES_IN[id] ?? (id as GameId);
