// What a mistake leaves a card to wait for, which is all on the table to be seen.

import { type Card, PACK, rankOf, suitOf } from "../../../cards/card.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import { isColumn, isFoundation, type Position, pileNumber, pileOf } from "../../../games/position.ts";
import { cardsUnder, coversOf, faceDownCards, isOnTop, liesInColumn, wantsOf } from "../layout.ts";
import type { BuildingSpent, Holdup, Wait } from "./facts.ts";
import type { Possible } from "./sweep.ts";

function holdupOf(game: BuildingGame, position: Position, waiter: Card, card: Card): Holdup {
  const name = pileOf(position, card);
  const isBeneath = (other: Card) =>
    liesInColumn(position, waiter) && cardsUnder(position, waiter).includes(other);
  if (isBeneath(card)) return { card, place: "beneath" };
  if (isFoundation(name)) return { card, place: "home" };
  if (isColumn(name))
    return {
      card,
      place: faceDownCards(position).includes(card) ? "buried" : "covered",
      column: pileNumber(name),
    };
  if (name !== "s" && name !== "w") return { card, place: "aside" };
  const { parents } = wantsOf(game, card);
  return {
    card,
    place: name === "s" ? "stock" : "waste",
    wants: parents.some((parent) => isOnTop(game, position, parent)) ? [] : parents,
    isLocked: parents.length > 0 && parents.every(isBeneath),
  };
}

function waiterOf(spent: BuildingSpent): { card: Card; lost: Card } | undefined {
  if (spent.kind === "parent") return { card: spent.rival, lost: spent.parent };
  if (spent.kind === "cover") return { card: spent.card, lost: spent.covered };
  return "child" in spent && spent.child ? { card: spent.child, lost: spent.card } : undefined;
}

export function waitAfter(
  game: BuildingGame,
  position: Position,
  spent: BuildingSpent,
  possible?: Possible,
): Wait | undefined {
  const waiter = waiterOf(spent);
  if (!waiter) return undefined;
  const { card, lost } = waiter;
  const { parents, space } = wantsOf(game, card);
  const holdup = (other: Card) => holdupOf(game, position, card, other);
  const before = PACK.filter((other) => suitOf(other) === suitOf(card) && rankOf(other) < rankOf(card)).map(
    holdup,
  );
  const depth = (each: Holdup) => coversOf(game, position, each.card).length;
  const buried = before.filter(({ place }) => place === "buried").sort((a, b) => depth(b) - depth(a));
  const others = parents.filter((parent) => parent !== lost).map(holdup);
  // A card that has somewhere to go waits for nothing.
  if (
    before.every(({ place }) => place === "home") ||
    others.some((other) => isOnTop(game, position, other.card))
  )
    return undefined;
  return {
    card,
    parents: others,
    space,
    before:
      before.find(({ place }) => place === "beneath") ??
      before.find((each) => "column" in each && possible?.moves(each.card) === false) ??
      buried[0],
  };
}
