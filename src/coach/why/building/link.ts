// How the move that a mistake ruled out led, one card to the next, to what was lost.

import type { Card } from "../../../cards/card.ts";
import { pileNumber, pileOf } from "../../../games/position.ts";
import { gameOf } from "../../../games/registry.ts";
import { cardOf, goesHome, isTakeBack, type Leg, parentOf, type Route } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { cardsUnder, isOnTop, liesUnder } from "../layout.ts";
import { bringsUp, chainAfter, holdsAsMuch, isInColumn, isOneMore } from "./chain.ts";
import {
  chainFrom,
  changesParent,
  emptiesColumn,
  isSameFoundation,
  placeFilled,
  placeFreed,
  regroupsStock,
  runsMoveFreely,
  sourceOf,
  turnsUpCard,
  uncoveredBy,
} from "./dependence.ts";
import type { Bridge, Link, Reward } from "./facts.ts";
import { needsAfter } from "./needs.ts";
import { repaying, uncovering, withSequel } from "./sequel.ts";

/** A reader can see this many links at once. */
const NEAR = 2;

export function emptiedBy(leg: Leg): number | undefined {
  return emptiesColumn(leg) ? pileNumber(sourceOf(leg) as string) : undefined;
}

export const isInStock = ({ kind }: Link) => kind === "reaches" || kind === "regroups";

function linkBetween(leg: Leg, later: Leg): Link {
  const [card, uncovered] = [cardOf(later) as Card, uncoveredBy(leg)];
  if (parentOf(later) === cardOf(leg)) {
    const freed = changesParent(later) ? uncoveredBy(later) : undefined;
    return { kind: "holds", card, host: cardOf(leg) as Card, column: emptiedBy(later), freed };
  }
  if (isSameFoundation(leg, later)) return { kind: goesHome(leg) ? "leads-home" : "leads-down", card };
  if (sourceOf(leg) === "w") return { kind: uncovered === card ? "reaches" : "regroups", card };
  if (!uncovered) return { kind: isInColumn(leg) ? "empties" : "frees-cell", card };
  if (parentOf(later) === uncovered)
    return { kind: "uncovers", card: uncovered, guest: card === cardOf(leg) ? undefined : card };
  return card === uncovered ? { kind: "uncovers", card } : { kind: "shortens", card };
}

/** To dig through a column or the stock, to build a run or to send a suit home is one link however many cards it takes. */
export function linksAlong(chain: Route): Link[] {
  const links: Link[] = [];
  for (const [index, later] of chain.slice(1).entries()) {
    if (sourceOf(chain[index] as Leg) === "w" && cardOf(chain[index] as Leg) === cardOf(later)) continue;
    const [link, last] = [linkBetween(chain[index] as Leg, later), links.at(-1)];
    const isDigging =
      link.kind === "uncovers" && (last?.kind === "uncovers" || last?.kind === "digs") && !last.guest;
    if (link.kind === "uncovers" && !link.guest && last && "freed" in last && last.freed === link.card)
      continue;
    if (isDigging) links.splice(-1, 1, { ...link, kind: "digs" });
    else if (link.kind === "holds" && (last?.kind === "holds" || last?.kind === "builds"))
      links.splice(-1, 1, { ...link, kind: "builds" });
    else if (isInStock(link) && last && isInStock(last))
      links.splice(-1, 1, {
        kind: link.kind === "reaches" && last.kind === "reaches" ? "reaches" : "regroups",
        card: link.card as Card,
      });
    else if ((link.kind === "leads-home" || link.kind === "leads-down") && last?.kind === link.kind)
      links.splice(-1, 1, link);
    else links.push(link);
  }
  return links;
}

/** What else sets a leg apart, if the next goes on its card, which would have been a place in any case. */
function linkBesidesHolding(mistake: Leg, denied: Leg, next: Leg): Link | undefined {
  const [card, uncovered] = [cardOf(next) as Card, uncoveredBy(denied)];
  // A card of the columns holds as much where it lies as in an empty one.
  if (!holdsAsMuch(mistake, denied))
    return uncovered && isInColumn(denied) && !runsMoveFreely(denied.from)
      ? { kind: "uncovers", card: uncovered }
      : undefined;
  if (regroupsStock(denied) && uncovered === card) return { kind: "reaches", card };
  if (bringsUp(denied, next) && !isOneMore(mistake, denied)) return { kind: "regroups", card };
  return { kind: "adds-place", card };
}

/** What the leg that a mistake ruled out did at once, or else for the next of its chain. */
function firstLink(mistake: Leg, denied: Leg, chain: Route): Link | undefined {
  const [[link], next] = [linksAlong(chain), chain[1]];
  // In Klondike an empty column is of use only to a King.
  const isIncidental = runsMoveFreely(denied.from) && link?.kind === "leads-home";
  if (placeFreed(denied) && !isIncidental) {
    const card = runsMoveFreely(denied.from) && link?.kind === "empties" ? link.card : undefined;
    return { kind: emptiesColumn(denied) ? "empties" : "frees-cell", card };
  }
  const besides = next && parentOf(next) === cardOf(denied) && linkBesidesHolding(mistake, denied, next);
  if (besides) return besides;
  // A card that it only comes to lie on later is not under it on the table.
  const isUnseen =
    (link?.kind === "uncovers" || link?.kind === "digs") &&
    !cardsUnder(mistake.from, cardOf(denied) as Card).includes(link.card);
  return (
    (isUnseen ? undefined : link) ??
    (turnsUpCard(denied) && !turnsUpCard(mistake) ? { kind: "turns-up" } : undefined)
  );
}

/** What the last leg of a chain gets from the one before. */
function rewardOf(mistake: Leg, chain: Route, link: Link): Reward {
  const [helper, last] = chain.slice(-2) as [Leg, Leg];
  const parent = parentOf(last);
  if (link.kind === "leads-home") return { kind: "home" };
  if (link.kind === "empties" || link.kind === "frees-cell") return placeWon(mistake, helper);
  if (parent && (parent === cardOf(helper) || parent === uncoveredBy(helper)))
    return {
      kind: "parent",
      card: parent,
      how: parent === cardOf(helper) ? arrivalOf(helper) : "uncovered",
      isOver: liesUnder(mistake.from, cardOf(last) as Card, parent),
    };
  const isCover = uncoveredBy({ from: mistake.from, move: helper.move }) === cardOf(last);
  return { kind: "digs", cover: isCover ? cardOf(helper) : undefined };
}

function arrivalOf(leg: Leg) {
  if (isTakeBack(leg)) return "taken-back";
  return isInColumn(leg) ? "moved" : "brought-down";
}

/** A column is numbered only if the cards in it are those that the player sees there. */
function placeWon({ from }: Leg, leg: Leg): Reward {
  const isAsItStood = pileOf(from, cardOf(leg) as Card) === sourceOf(leg);
  return emptiesColumn(leg)
    ? { kind: "space", column: isAsItStood ? emptiedBy(leg) : undefined }
    : { kind: "cell" };
}

/** Where a link is by way of a guest, the next begins with a card that a sentence has no room to name. */
export const isFar = (links: readonly Link[]) =>
  links.length + links.slice(0, -1).filter((link) => "guest" in link).length > NEAR;

export interface Connection {
  readonly denied: Leg;
  /** From that leg to where the line moves the stuck card, if that is still to come, and otherwise to its end. */
  readonly chain: Route;
  readonly link?: Link;
  readonly bridge?: Bridge;
}

/** A place that is won far off, in another column, cannot be seen to follow from the leg ruled out. */
function bridgeToPlace(mistake: Leg, chain: Route): Bridge | undefined {
  const [first, last] = [chain[0], chain.at(-1)] as [Leg, Leg];
  const isOwn = sourceOf(last) === sourceOf(first) && linksAlong(chain).length === 1;
  const isNext =
    chain.length === 2 && uncoveredBy({ from: mistake.from, move: last.move }) !== parentOf(last);
  const reward = placeFreed(last) && placeWon(mistake, last);
  const isSeen =
    reward &&
    (reward.kind === "cell" || ("column" in reward && reward.column !== undefined) || placeFilled(first));
  return isSeen && (isOwn || isNext) ? { ...reward, isFar: !isOwn, isNext } : undefined;
}

/** The stuck card can still be uncovered, so what it lacks is more likely somewhere to go. */
function chainToStuck(mistake: Misstep, denied: Leg, route: Route): Route {
  const shift = route.at(-1) as Leg;
  const givesPlace = (leg: Leg, later: Leg) => later !== shift || uncoveredBy(leg) !== cardOf(shift);
  const [toPlace, any] = [chainAfter(mistake, denied, route, givesPlace), chainAfter(mistake, denied, route)];
  const isUncovered = uncoveredBy(mistake) === cardOf(shift);
  return toPlace.length > 0 && (isUncovered || linksAlong(toPlace).length <= linksAlong(any).length)
    ? toPlace
    : any;
}

/** Where the twin that was shut out leads nowhere, the way on may be from the card played, which had to go home. */
function sparing(mistake: Leg, denied: Leg, route: Route): Connection | undefined {
  const card = cardOf(mistake) as Card;
  const own = route.find((leg) => cardOf(leg) === card && goesHome(leg));
  const chain = own ? chainFrom(own, route) : [];
  if (chain.length < 2) return undefined;
  const links = linksAlong(chain);
  const guest = route.findLast((leg) => parentOf(leg) === cardOf(denied));
  const link = { kind: "spares", card, pin: guest && cardOf(guest) } as const;
  return {
    denied,
    chain: [denied, ...chain],
    link,
    bridge: {
      ...rewardOf(mistake, chain, links.at(-1) as Link),
      isFar: true,
      needs: needsAfter(mistake, chain, link),
    },
  };
}

/** For a chain that ends with the move of a stuck card. */
function bridgeToStuck(mistake: Leg, chain: Route, link?: Link): Bridge {
  const { from } = mistake;
  const links = linksAlong(chain);
  const reward = rewardOf(mistake, chain, links.at(-1) as Link);
  // A card that lies free is uncovered only after moves that the text has no room for.
  const isUnseen =
    reward.kind === "parent" && reward.how === "uncovered" && isOnTop(gameOf(from), from, reward.card);
  const isNear = links.length <= NEAR && !isUnseen;
  return {
    ...reward,
    isFar: !isNear,
    isNext: isNear && isFar(links),
    needs: needsAfter(mistake, chain, link),
  };
}

export function connect(mistake: Misstep, denied: Leg, line: Route, stuck?: Card): Connection {
  const shift = line.findIndex((leg) => cardOf(leg) === stuck && stuck !== cardOf(mistake));
  const toStuck = shift > line.indexOf(denied) ? chainToStuck(mistake, denied, line.slice(0, shift + 1)) : [];
  const chain = toStuck.length > 0 ? toStuck : chainAfter(mistake, denied, line);
  const spared =
    toStuck.length === 0 &&
    shift >= 0 &&
    holdsAsMuch(mistake, denied) &&
    sparing(mistake, denied, line.slice(0, shift + 1));
  if (spared) return spared;
  const repaid = stuck === cardOf(denied) ? repaying(mistake, denied) : undefined;
  const link = withSequel(
    mistake,
    repaid ?? firstLink(mistake, denied, chain) ?? uncovering(mistake, denied),
    line,
  );
  if (chain.length < 2) return { denied, chain, link };
  const bridge = chain === toStuck ? bridgeToStuck(mistake, chain, link) : bridgeToPlace(mistake, chain);
  return { denied, chain, link, bridge };
}
