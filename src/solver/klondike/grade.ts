import { countBits } from "../bits.ts";
import { WON } from "../keyed/model.ts";
import { ALL_HOME } from "./home.ts";
import type { PackedPosition } from "./packed-position.ts";

interface PassPrices {
  readonly pass: number;
  readonly stockCard: number;
  readonly wasteCard: number;
}

/** By the redeals left, in quarters of a grade. They were fitted so that winnable deals take few nodes. */
const PASS_PRICES: readonly PassPrices[] = [
  { pass: 44, stockCard: 4, wasteCard: 10 },
  { pass: 0, stockCard: 14, wasteCard: 18 },
  { pass: 12, stockCard: 4, wasteCard: 8 },
];
const SHOWING_CARD = 3;

/** Digging counts for little here, or the search would draw through its passes for the sake of one card. */
function priceWithLimitedPasses({ deal, deck, waste, turns, burial, showing }: PackedPosition): number {
  const { pass, stockCard, wasteCard } = PASS_PRICES[deal.redeals - turns] as PassPrices;
  const ofDeck = pass + stockCard * (countBits(deck) - waste) + wasteCard * waste;
  return (burial + SHOWING_CARD * showing.size() + ofDeck) >> 2;
}

/** Lower is looked at sooner. */
export function gradeOf(packed: PackedPosition): number {
  if (packed.home === ALL_HOME) return WON;
  const price = packed.deal.limitsPasses
    ? priceWithLimitedPasses(packed)
    : packed.burial + countBits(packed.deck);
  return WON + 1 + price;
}
