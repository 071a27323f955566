// How the move that a mistake ruled out led, one card to the next, to what was lost.

import type { Card } from "../../../cards/card.ts";
import { isColumn, pileNumber, pileOf, topCard } from "../../../games/position.ts";
import { arrival, cardOf, goesHome, isTakeBack, type Leg, parentOf, type Route } from "../../route.ts";
import { cardsUnder } from "../layout.ts";
import {
  chainFrom,
  emptiesColumn,
  enables,
  isSameFoundation,
  placeFilled,
  placeFreed,
  regroupsStock,
  remembered,
  runsMoveFreely,
  sourceOf,
  turnsUpCard,
  uncoveredBy,
} from "./dependence.ts";
import type { Bridge, Link, Reward } from "./facts.ts";
import { inReach } from "./threes.ts";

/** A reader can see this many links at once. */
const NEAR = 2;

const isInColumn = (leg: Leg) => isColumn(sourceOf(leg) ?? "");
export const isFree = (leg: Leg) => topCard(leg.from, sourceOf(leg) ?? "s") === cardOf(leg);

const inReachAt = remembered((leg) => inReach(leg.from));

export function emptiedBy(leg: Leg): number | undefined {
  return emptiesColumn(leg) ? pileNumber(sourceOf(leg) as string) : undefined;
}

/** Whether the card played, on the same parent, would hold as much as the one that it shut out. */
const holdsAsMuch = (mistake: Leg, denied: Leg) =>
  !!parentOf(denied) && parentOf(denied) === parentOf(mistake) && isFree(mistake);

/** A twin that was a place where it lay, beside one that was not, makes one place where there could have been two. */
const isOneMore = (mistake: Leg, denied: Leg) => isInColumn(mistake) && !isInColumn(denied);

/** From the leg that a mistake ruled out to the last of a route, by uses that the card played cannot stand in for. */
export function chainAfter(
  mistake: Leg,
  denied: Leg,
  route: Route,
  isAllowed = (_leg: Leg, _later: Leg) => true,
): Route {
  const isHeld = (leg: Leg, later: Leg) => parentOf(later) === cardOf(leg);
  const isAsPlayed = (leg: Leg) => cardOf(leg) === cardOf(mistake) && parentOf(leg) === parentOf(mistake);
  const direct = (leg: Leg, later: Leg) =>
    enables(leg, later) &&
    !(isHeld(leg, later) && (isAsPlayed(later) || (holdsAsMuch(mistake, leg) && !isOneMore(mistake, leg))));
  // A card that is only parked in an empty place was moved for what lay under it.
  const isParked = (leg: Leg) => leg === denied && !!placeFilled(leg) && isInColumn(leg);
  const comesUp = regroupsStock(mistake) || regroupsStock(denied) ? inReach(arrival(mistake)) : [];
  const isUpAnyway = (leg: Leg, later: Leg) =>
    !isHeld(leg, later) && uncoveredBy(leg) === cardOf(later) && comesUp.includes(cardOf(later) as Card);
  const plain = (leg: Leg, later: Leg) =>
    direct(leg, later) && !(isParked(leg) && isHeld(leg, later)) && !isUpAnyway(leg, later);
  const regrouping = (leg: Leg, later: Leg) =>
    direct(leg, later) ||
    (regroupsStock(leg) && regroupsStock(later) && !inReachAt(leg).includes(cardOf(later) as Card));
  for (const leadsTo of [plain, direct, regrouping]) {
    const chain = chainFrom(denied, route, (leg, later) => isAllowed(leg, later) && leadsTo(leg, later));
    if (chain.length > 0) return chain;
  }
  return [];
}

export const isInStock = ({ kind }: Link) => kind === "reaches" || kind === "regroups";

function linkBetween(leg: Leg, later: Leg): Link {
  const [card, uncovered] = [cardOf(later) as Card, uncoveredBy(leg)];
  if (parentOf(later) === cardOf(leg)) return { kind: "holds", card };
  if (isSameFoundation(leg, later)) return { kind: goesHome(leg) ? "leads-home" : "leads-down", card };
  if (sourceOf(leg) === "w") return { kind: uncovered === card ? "reaches" : "regroups", card };
  if (!uncovered) return { kind: isInColumn(leg) ? "empties" : "frees-cell", card };
  if (parentOf(later) === uncovered) return { kind: "uncovers", card: uncovered, guest: card };
  return card === uncovered ? { kind: "uncovers", card } : { kind: "shortens", card };
}

/** To dig through a column or the stock, to build a run or to send a suit home is one link however many cards it takes. */
export function linksAlong(chain: Route): Link[] {
  const links: Link[] = [];
  for (const [index, later] of chain.slice(1).entries()) {
    const [link, last] = [linkBetween(chain[index] as Leg, later), links.at(-1)];
    const isDigging =
      link.kind === "uncovers" && (last?.kind === "uncovers" || last?.kind === "digs") && !last.guest;
    if (isDigging) links.splice(-1, 1, { ...link, kind: "digs" });
    else if (link.kind === "holds" && (last?.kind === "holds" || last?.kind === "builds"))
      links.splice(-1, 1, { ...link, kind: "builds" });
    else if (isInStock(link) && last && isInStock(last))
      links.splice(-1, 1, { kind: "regroups", card: link.card as Card });
    else if ((link.kind === "leads-home" || link.kind === "leads-down") && last?.kind === link.kind)
      links.splice(-1, 1, link);
    else links.push(link);
  }
  return links;
}

/** What the leg that a mistake ruled out did at once, or else for the next of its chain. */
function firstLink(mistake: Leg, denied: Leg, chain: Route): Link | undefined {
  const [[link], next] = [linksAlong(chain), chain[1]];
  if (placeFreed(denied)) {
    const card = runsMoveFreely(denied.from) && link?.kind === "empties" ? link.card : undefined;
    return { kind: emptiesColumn(denied) ? "empties" : "frees-cell", card };
  }
  const isPlaceAlready = isInColumn(denied) && !runsMoveFreely(denied.from) && !holdsAsMuch(mistake, denied);
  const uncovered = isPlaceAlready && uncoveredBy(denied);
  // A card of the columns holds as much where it lies as in an empty one.
  if (uncovered && next && parentOf(next) === cardOf(denied)) return { kind: "uncovers", card: uncovered };
  if (next && parentOf(next) === cardOf(denied) && holdsAsMuch(mistake, denied)) {
    const card = cardOf(next) as Card;
    return regroupsStock(denied) && uncoveredBy(denied) === card
      ? { kind: "reaches", card }
      : { kind: "adds-place", card };
  }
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
      isTakeBack: isTakeBack(helper),
      isUncovered: parent !== cardOf(helper),
    };
  const isCover = uncoveredBy({ from: mistake.from, move: helper.move }) === cardOf(last);
  return { kind: "digs", cover: isCover ? cardOf(helper) : undefined };
}

/** A column is numbered only if the cards in it are those that the player sees there. */
function placeWon({ from }: Leg, leg: Leg): Reward {
  const isAsItStood = pileOf(from, cardOf(leg) as Card) === sourceOf(leg);
  return emptiesColumn(leg)
    ? { kind: "space", column: isAsItStood ? emptiedBy(leg) : undefined }
    : { kind: "cell" };
}

/** Where a link is by way of a guest, the next begins with a card that a sentence has no room to name. */
const stepsIn = (links: readonly Link[]) =>
  links.length + links.slice(0, -1).filter((link) => "guest" in link).length;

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
function chainToStuck(mistake: Leg, denied: Leg, route: Route): Route {
  const shift = route.at(-1) as Leg;
  const givesPlace = (leg: Leg, later: Leg) => later !== shift || uncoveredBy(leg) !== cardOf(shift);
  const [toPlace, any] = [chainAfter(mistake, denied, route, givesPlace), chainAfter(mistake, denied, route)];
  return toPlace.length > 0 && linksAlong(toPlace).length <= linksAlong(any).length ? toPlace : any;
}

export function connect(mistake: Leg, denied: Leg, line: Route, stuck?: Card): Connection {
  const shift = line.findIndex((leg) => cardOf(leg) === stuck && stuck !== cardOf(mistake));
  const toStuck = shift > line.indexOf(denied) ? chainToStuck(mistake, denied, line.slice(0, shift + 1)) : [];
  const chain = toStuck.length > 0 ? toStuck : chainAfter(mistake, denied, line);
  const connection = { denied, chain, link: firstLink(mistake, denied, chain) };
  if (chain.length < 2) return connection;
  if (chain !== toStuck) return { ...connection, bridge: bridgeToPlace(mistake, chain) };
  const links = linksAlong(chain);
  const reward = rewardOf(mistake, chain, links.at(-1) as Link);
  return { ...connection, bridge: { ...reward, isFar: stepsIn(links) > NEAR } };
}
