// A reader loses a chain at its third link. Past that, a text speaks of columns, as a player would, and the better move spells out the cards.

import type { Card } from "../../../cards/card.ts";
import { isColumn, type Position, pileNumber, pileOf } from "../../../games/position.ts";
import { cardOf, type Leg } from "../../route.ts";
import { sourceOf, turnsUpCard } from "./dependence.ts";
import type { Far, Stuck } from "./facts.ts";
import { type Connection, emptiedBy } from "./link.ts";

/** A gain that takes more moves than this from the one ruled out cannot be seen to follow from it. */
const NEAR = 3;

/** Nothing if the way from the leg ruled out to the stuck card is short enough to tell. */
export function farFrom(
  position: Position,
  stuck: Stuck,
  { denied, chain, link, bridge }: Connection,
): Far | undefined {
  const isPlain =
    stuck.covered ||
    stuck.noSpace ||
    stuck.faceDown === 0 ||
    [stuck.played, cardOf(denied)].includes(stuck.card);
  const isDugOut = stuck.depth > 0 && (!bridge || bridge.kind === "digs");
  if (isPlain || !(bridge?.isFar || isDugOut)) return undefined;
  const isAsItStood = (leg: Leg) => pileOf(position, cardOf(leg) as Card) === sourceOf(leg);
  const near = (chain.length > 0 ? chain : [denied]).slice(0, NEAR + 1).filter(isAsItStood);
  const opens = (leg: Leg) => turnsUpCard(leg) && (leg === denied || cardOf(leg) === link?.card);
  const follows = (leg: Leg) =>
    sourceOf(leg) === sourceOf(denied) || cardOf(leg) === link?.card || leg === chain[1];
  const gain = near.filter(follows).find(emptiedBy) ?? near.find(opens);
  const source = gain ? sourceOf(gain) : pileOf(position, cardOf(denied) as Card);
  const column = source && isColumn(source) ? pileNumber(source) : undefined;
  return {
    isSameColumn: column === stuck.column,
    isForColumn: bridge?.kind === "space" && gain === chain.at(-2),
    gain: gain && gain !== denied && column ? { column, isEmptied: !!emptiedBy(gain) } : undefined,
  };
}
