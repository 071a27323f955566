import { CARDS, CELL, HOME, RANKS, RESERVE, rankIndex, suitIndex } from "./cards.ts";
import type { Pricing, Stacks } from "./stacks.ts";
import { costIn, emptyCellsIn, emptyColumnsIn } from "./tally.ts";
import type { Weights } from "./weights.ts";

// The estimate of the work left is a weighted sum. It orders the search and never prunes it.

const KING = RANKS - 1;

/** Cards at home count below zero, and this lifts a won position back above it. */
export const OFFSET = 528;
/** Sums that differ only in this many bits are as good as equal. */
export const FINE_BITS = 3;

function priceOnCard(weights: Weights, stacks: Stacks, below: number, card: number): number {
  let isOverLower = false;
  let isOverOwnSuit = false;
  let buriedParents = 0;
  for (let stack = below; stacks.top(stack) < CARDS; stack = stacks.below(stack)) {
    const buried = stacks.top(stack);
    if (rankIndex(buried) < rankIndex(card)) {
      isOverLower = true;
      isOverOwnSuit ||= suitIndex(buried) === suitIndex(card);
    } else if (stacks.isParent(buried, card)) buriedParents |= 1 << suitIndex(buried);
  }

  const height = stacks.height(below);
  const isBuilt = stacks.isParent(stacks.top(below), card);
  const isInKingsRun = isBuilt && stacks.run(below) === height && rankIndex(card) + height === KING;
  if (isInKingsRun) return 0;
  let price = isOverLower ? weights.overLower : 0;
  if (height === 1) price += weights.second;
  if (height === 2) price += weights.third;
  if (isBuilt) return price + (height > 1 && stacks.run(below) === 1 ? weights.startsRunOnDisorder : 0);

  price += weights.misplaced + weights.misplacedPerRank * rankIndex(card);
  if (isOverOwnSuit) price += weights.overOwnSuit;
  if (rankIndex(card) === KING) return price + weights.misplacedKing;
  if (buriedParents === 0) return price;
  return (
    price + (buriedParents === stacks.parentSuits[card] ? weights.overAllParents : weights.overSomeParents)
  );
}

/** The part of the sum that belongs to one card. */
export function pricing(weights: Weights): Pricing {
  return (stacks, below, card) => {
    const rank = rankIndex(card);
    const base = stacks.base(below);
    if (base === HOME) return weights.home + weights.homePerRank * rank;
    if (base === CELL) return weights.cell;
    if (base === RESERVE) return weights.reserve + weights.reservePerRank * rank;
    if (stacks.height(below) > 0) return priceOnCard(weights, stacks, below, card);
    return weights.bottom + weights.bottomPerRank * rank + (rank === KING ? weights.bottomKing : 0);
  };
}

/** The part of the sum that belongs to the whole position. */
export function priceOfCrowding(weights: Weights, tally: number): number {
  const spaces = emptyColumnsIn(tally) + emptyCellsIn(tally);
  const price = emptyColumnsIn(tally) === 0 ? weights.noEmptyColumn : 0;
  if (spaces > 1) return price;
  return price + (spaces === 0 ? weights.noSpace : weights.oneSpace);
}

/** The tally's stacks must have been priced with the same weights. */
export function estimate(weights: Weights, tally: number): number {
  return (OFFSET + costIn(tally) + priceOfCrowding(weights, tally)) >> FINE_BITS;
}
