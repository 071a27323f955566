// To uncover a card, or to bring one back from home, is no aim in itself. A reader asks what that card is for.

import { gameOf } from "../../../games/registry.ts";
import { cardOf, type Leg, parentOf, type Route } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { cardsUnder, columnOf, coversOf, isOnTop, liesUnder } from "../layout.ts";
import { isInColumn } from "./chain.ts";
import {
  emptiesColumn,
  emptyOfKind,
  hiddenUnder,
  placeFilled,
  runsMoveFreely,
  sourceOf,
  turnsUpCard,
  uncoveredBy,
} from "./dependence.ts";
import type { Link } from "./facts.ts";
import { FAR } from "./line.ts";

/** A card that lies deeper than this does not seem to be waiting for a place. */
const MOST_COVERS = 2;

/** For a leg that leads to nothing in its line, the card that it uncovers, if the win soon builds on that. */
export function uncovering({ from, best }: Misstep, denied: Leg): Link | undefined {
  const card = isInColumn(denied) && !runsMoveFreely(from) && uncoveredBy({ from, move: denied.move });
  const use = card && best.slice(best.indexOf(denied), FAR).find((leg) => parentOf(leg) === card);
  const guest = use && cardOf(use);
  if (!card || !guest || guest === cardOf(denied)) return undefined;
  if (liesUnder(from, guest, card)) return { kind: "digs", card: guest };
  const isNear = coversOf(gameOf(from), from, guest).length <= MOST_COVERS;
  return { kind: "uncovers", card, guest: isNear ? guest : undefined };
}

/** A link with what a line does with its card, where that can be seen from the table. */
export function withSequel(mistake: Misstep, link: Link | undefined, line: Route): Link | undefined {
  const { from, best } = mistake;
  const shift = link?.card && line.find((leg) => cardOf(leg) === link.card);
  if (link?.kind === "empties" && shift && runsMoveFreely(from))
    return {
      ...link,
      isSecond: emptyOfKind(from, "space") > 0 || line.slice(0, line.indexOf(shift)).some(placeFilled),
    };
  if (link?.kind === "leads-down") {
    const use = line.find((leg) => parentOf(leg) === link.card);
    return { ...link, guest: use && cardOf(use) };
  }
  const onward = shift && parentOf(shift);
  const isLast =
    link?.kind === "uncovers" &&
    !link.guest &&
    !runsMoveFreely(from) &&
    cardsUnder(from, link.card).length === 0;
  const exit = isLast && best.slice(0, FAR).find((leg) => cardOf(leg) === link.card);
  if (exit && emptiesColumn(exit)) return { ...link, column: columnOf(from, link.card) };
  return link?.kind === "uncovers" && isOnTop(gameOf(from), from, onward) && onward !== parentOf(mistake)
    ? { ...link, onward }
    : link;
}

/** Of two Kings that each lie on a few face-down cards, the one whose column is soon empty again leaves it for the other. */
export function repaying(mistake: Misstep, denied: Leg): Link | undefined {
  const { from, best } = mistake;
  const hidden = hiddenUnder(denied);
  const isLike = placeFilled(denied) && placeFilled(mistake) && turnsUpCard(mistake);
  if (!isLike || emptyOfKind(from, "space") !== 1 || hidden === 0 || hidden > hiddenUnder(mistake))
    return undefined;
  const rest = best.slice(best.indexOf(denied));
  const own = rest.findIndex((leg) => cardOf(leg) === cardOf(mistake));
  const isRepaid = rest.slice(0, own).some((leg) => emptiesColumn(leg) && sourceOf(leg) === sourceOf(denied));
  const card = uncoveredBy({ from, move: denied.move });
  return isRepaid && card ? { kind: "repays", card, isAlone: hidden === 1 } : undefined;
}
