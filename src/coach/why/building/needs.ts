// In Klondike the stuck card may lie several links from the mistake. A reader follows them best from that card back, one need at a time.

import type { Card } from "../../../cards/card.ts";
import { type Position, pileNumber } from "../../../games/position.ts";
import { gameOf } from "../../../games/registry.ts";
import { cardOf, goesHome, type Leg, parentOf, type Route } from "../../route.ts";
import { columnOf, isOnTop, liesUnder } from "../layout.ts";
import { isSameFoundation, runsMoveFreely, sourceOf, uncoveredBy } from "./dependence.ts";
import type { Link, Need } from "./facts.ts";

/** The first sentence can end with one of these by itself: "a place for the 4♣". */
const BRIEF: readonly Need["kind"][] = ["place", "space", "cover", "later-cover"];
/** The second has room for this many after a sentence on the stock. */
const MOST_AFTER_SHIFT = 2;

/** What the card of a later leg needed of an earlier one, in terms of the table as it stands. */
function needsBetween(from: Position, leg: Leg, later: Leg): Need[] {
  const [card, next, uncovered] = [cardOf(leg), cardOf(later), uncoveredBy(leg)] as [Card, Card, Card?];
  if (card === next) return [];
  if (parentOf(later) === card) return [{ kind: "place", card }];
  if (isSameFoundation(leg, later)) return [{ kind: goesHome(leg) ? "home" : "back", card }];
  if (sourceOf(leg) === "w") return [{ kind: uncovered === next ? "waste" : "stock", card }];
  if (!uncovered) return [{ kind: "space", card, column: pileNumber(sourceOf(leg) as string) }];
  const kind = liesUnder(from, uncovered, card) ? "cover" : "later-cover";
  const cover = { kind, card, column: columnOf(from, uncovered) } as const;
  return uncovered === next ? [cover] : [{ kind: "place", card: uncovered }, cover];
}

/** To dig through a pile or the stock, to build a run or to send a suit home is one need however many cards it takes. */
function merged(first: Need, next: Need): Need | undefined {
  if (next.kind === "place" && (first.kind === "place" || first.kind === "run"))
    return { kind: "run", card: next.card, foot: first.foot ?? first.card };
  if (next.kind === first.kind && next.kind !== "space") return next;
  const kinds = [first.kind, next.kind];
  return kinds.includes("waste") && kinds.includes("stock") ? { ...next, kind: "stock" } : undefined;
}

/** From the last card of a chain back to one of those `told`, or else to its first. */
function needsAlong(from: Position, chain: Route, told: readonly (Card | undefined)[]): Need[] {
  if (!runsMoveFreely(from) || told.includes(cardOf(chain.at(-1) as Leg))) return [];
  const all = chain.slice(1).map((later, index) => needsBetween(from, chain[index] as Leg, later));
  const needs: Need[] = [];
  for (const need of all.toReversed().flat()) {
    const longer = needs.length > 0 ? merged(needs.at(-1) as Need, need) : undefined;
    if (longer) needs.pop();
    needs.push(longer ?? need);
    if (told.includes(need.card)) break;
  }
  return needs;
}

/** What lies between a chain's first `link` and its stuck card. Nothing if that is soon said, or leads back to the card played or to a place that is free already. */
export function needsAfter(mistake: Leg, chain: Route, link?: Link): Need[] | undefined {
  const needs = needsAlong(mistake.from, chain, [
    link?.card,
    link && "freed" in link ? link.freed : undefined,
  ]);
  const isBrief = needs.length <= 1 && needs.every(({ kind }) => BRIEF.includes(kind));
  const last = needs.at(-1);
  const isCircular = link?.kind !== "spares" && last?.card === cardOf(mistake);
  const isMet =
    (last?.kind === "place" || last?.kind === "run") &&
    isOnTop(gameOf(mistake.from), mistake.from, last.card);
  return isBrief || isCircular || isMet ? undefined : needs;
}

/** A shift of the stock fills a sentence by itself, so where there is room the next goes all the way back to the card missed. */
export function needsAfterShift(mistake: Leg, chain: Route): Need[] | undefined {
  const needs = needsAlong(mistake.from, chain, []);
  const isPlain = ({ kind, card }: Need) =>
    kind !== "space" && kind !== "later-cover" && card !== cardOf(mistake);
  return needs.length > 0 && needs.length <= MOST_AFTER_SHIFT && needs.every(isPlain) ? needs : undefined;
}
