import { lowestBit, maskOf } from "../bits.ts";
import { RANK_COUNT, rankIndex, suitIndex } from "../klondike/cards.ts";
import type { PackedDeal } from "../klondike/packed-deal.ts";
import type { PackedPosition } from "../klondike/packed-position.ts";
import type { KlondikeWeights } from "./weights.ts";

const isLower = (other: number, card: number) => rankIndex(other) < rankIndex(card);
const goesHomeFirst = (other: number, card: number) =>
  suitIndex(other) === suitIndex(card) && isLower(other, card);

function priceOfAnchor(weights: KlondikeWeights, card: number, beneath: readonly number[]): number {
  let price = weights.anchor + weights.anchorPerDepth * beneath.length;
  if (beneath.some((other) => isLower(other, card))) price += weights.overLower;
  if (beneath.some((other) => goesHomeFirst(other, card))) price += weights.overOwnSuit;
  return price;
}

/** Guesses the moves that a Klondike position still needs, beyond one for each card. */
export class KlondikeEstimate {
  /** By column and count of anchors, the price of those anchors. */
  private readonly columnPrices: Int32Array[];
  /** By place in the deck, a mask of the earlier places whose cards must go home first. */
  private readonly blocked: Int32Array;

  constructor(
    private readonly deal: PackedDeal,
    private readonly weights: KlondikeWeights,
  ) {
    this.columnPrices = deal.columns.map(({ anchors }) => {
      const prices = new Int32Array(anchors.length + 1);
      for (const [height, card] of anchors.entries()) {
        prices[height + 1] =
          (prices[height] as number) + priceOfAnchor(weights, card, anchors.slice(0, height));
      }
      return prices;
    });
    const deck = [...deal.deck];
    this.blocked = Int32Array.from(deck, (card, place) =>
      maskOf(deck.slice(0, place), (other) => goesHomeFirst(other, card)),
    );
  }

  of(packed: PackedPosition, waste: number): number {
    return this.ofColumns(packed.heights) + this.ofDeck(packed.deck, waste);
  }

  private ofColumns(heights: number): number {
    let price = 0;
    for (let column = 0, digits = heights; digits !== 0; column++) {
      const prices = this.columnPrices[column] as Int32Array;
      price += prices[digits % prices.length] as number;
      digits = (digits / prices.length) | 0;
    }
    return price;
  }

  private ofDeck(deck: number, waste: number): number {
    const { weights, deal, blocked } = this;
    let price = 0;
    for (let rest = deck, under = 0, previous = RANK_COUNT; rest !== 0; rest &= rest - 1, under++) {
      const place = lowestBit(rest);
      const rank = rankIndex(deal.deck[place] as number);
      const isBlocking = ((blocked[place] as number) & deck) !== 0;
      if (under >= waste)
        price += weights.stock + weights.stockPerRank * rank + (isBlocking ? weights.stockOverOwnSuit : 0);
      else {
        price += weights.waste + weights.wastePerRank * rank;
        if (isBlocking) price += weights.wasteOverOwnSuit;
        if (previous < rank) price += weights.wasteOverLower;
      }
      previous = rank;
    }
    return price;
  }
}
