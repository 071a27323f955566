import type { BuildingRules } from "../../games/building/rules.ts";
import { RANKS, rankIndex, suitIndex, twinOf } from "./cards.ts";

// A card's twin has the same rank and colour. Where columns build in alternate colours, twins differ only
// in when they can go home. So while neither can, swapping them changes nothing that matters.

const BLACK = 0;
const RED = 1;

/** For black and for red, how many ranks from the Ace up are told apart from their twins. */
export type NamedRanks = readonly [black: number, red: number];

export const NO_RANKS: NamedRanks = [0, 0];
export const ALL_RANKS: NamedRanks = [RANKS, RANKS];

/** What the first pass tells apart. In Baker's Game twins share no parent and no child, so merging them would only lose wins. */
export const firstRanksToName = (rules: BuildingRules) =>
  rules.buildsOn === "same-suit" ? ALL_RANKS : NO_RANKS;

/** What the hash calls a card that lies where a move could have put it. */
export function nameOf(card: number, named: NamedRanks): number {
  const first = Math.min(card, twinOf(card));
  return rankIndex(card) < named[suitIndex(first) === BLACK ? BLACK : RED] ? card : first;
}

/**
 * The ranks that a pass which found no win should have told apart, given the most cards that it got home
 * in each suit. Nothing if it did tell them apart, which makes the pass a proof.
 */
export function ranksToName(
  rules: BuildingRules,
  named: NamedRanks,
  mostHome: Uint8Array,
): NamedRanks | undefined {
  const needed = (colour: typeof BLACK | typeof RED) => {
    if (rules.buildsOn !== "opposite-colour") return RANKS;
    const nextHome = 1 + Math.max(mostHome[colour] as number, mostHome[twinOf(colour)] as number);
    return Math.max(named[colour], Math.min(nextHome, RANKS));
  };
  const [black, red] = [needed(BLACK), needed(RED)];
  return black > named[BLACK] || red > named[RED] ? [black, red] : undefined;
}
