// What a mistake leaves a card to wait for, which is all on the table to be seen.

import { type Card, PACK, rankOf, suitOf } from "../../../cards/card.ts";
import { isColumn, isFoundation, pileNumber, pileOf } from "../../../games/position.ts";
import { cardOf, goesHome } from "../../route.ts";
import { coversOf, faceDownCards, isOnTop, liesUnder, talonOf, wantsOf } from "../layout.ts";
import type { Base, BuildingSpent, Holdup, Wait } from "./facts.ts";
import type { Scene } from "./scene.ts";

/** A free card from which one can build down to this one, with others of the stock and the waste. */
function firstBase(scene: Scene, card: Card): Card | undefined {
  const { game, position } = scene;
  for (const parent of wantsOf(game, card).parents) {
    if (isOnTop(game, position, parent)) return parent;
    const base = talonOf(position).includes(parent) && firstBase(scene, parent);
    if (base) return base;
  }
  return undefined;
}

function baseOf(scene: Scene, card: Card, stuck?: Card): Base | undefined {
  const { game, position } = scene;
  const base = firstBase(scene, card);
  if (!base) return undefined;
  const name = pileOf(position, base);
  const isPlace = !!stuck && wantsOf(game, stuck).parents.includes(base);
  const isOwn = !!stuck && pileOf(position, stuck) === name;
  return { column: pileNumber(name), harm: isOwn ? "stuck" : isPlace ? "place" : undefined };
}

function holdupOf(scene: Scene, waiter: Card, card: Card, stuck?: Card): Holdup {
  const { game, position, possible, line } = scene;
  const name = pileOf(position, card);
  const isBeneath = (other: Card) => liesUnder(position, other, waiter);
  const isShut =
    !!possible?.unplayable?.includes(card) ||
    coversOf(game, position, card).some((cover) => possible?.moves(cover) === false);
  const found = { card, isShut };
  if (isBeneath(card)) return { ...found, place: "beneath" };
  if (liesUnder(position, card, stuck)) return { ...found, place: "behind" };
  if (isFoundation(name)) return { ...found, place: "home" };
  if (isColumn(name))
    return {
      ...found,
      place: faceDownCards(position).includes(card) ? "buried" : "covered",
      column: pileNumber(name),
      goesHome: line.some((leg) => cardOf(leg) === card && goesHome(leg)),
    };
  if (name !== "s" && name !== "w") return { ...found, place: "aside" };
  const { parents } = wantsOf(game, card);
  return {
    ...found,
    place: name === "s" ? "stock" : "waste",
    base: baseOf(scene, card, stuck),
    wants: parents,
    isLocked: parents.length > 0 && parents.every(isBeneath),
  };
}

function waiterOf(spent: BuildingSpent): { card: Card; lost: Card } | undefined {
  if (spent.kind === "parent") return { card: spent.rival, lost: spent.parent };
  if (spent.kind === "cover") return { card: spent.card, lost: spent.covered };
  return "child" in spent && spent.child ? { card: spent.child, lost: spent.card } : undefined;
}

export function waitAfter(scene: Scene, spent: BuildingSpent, stuck?: Card): Wait | undefined {
  const { game, position, spoilt } = scene;
  const waiter = waiterOf(spent);
  if (!waiter) return undefined;
  const { card, lost } = waiter;
  // A card that is only in the way of those face down beneath it can move with the one played.
  const dug =
    spoilt?.link?.kind === "uncovers" || spoilt?.link?.kind === "digs" ? spoilt.link.card : undefined;
  if (spent.kind === "cover" && dug && faceDownCards(position).includes(dug) && stuck !== lost)
    return undefined;
  const { parents, space } = wantsOf(game, card);
  const holdup = (other: Card) => holdupOf(scene, card, other, stuck);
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
      before.find(({ place }) => place === "behind") ??
      before.find(({ place, isShut }) => place === "beneath" && isShut) ??
      before.find(({ isShut }) => isShut) ??
      before.find(({ place }) => place === "beneath") ??
      buried[0],
  };
}
