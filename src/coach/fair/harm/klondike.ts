import { type Card, PACK } from "../../../cards/card.ts";
import { builds } from "../../../games/building/legality.ts";
import type { BuildingGame } from "../../../games/building/rules.ts";
import { isColumn, isFoundation, type Position, pile, pileNumber, pileOf } from "../../../games/position.ts";
import { gameOf } from "../../../games/registry.ts";
import { inWords } from "../../../words.ts";
import { arrival, cardOf, goesHome, isTakeBack, type Leg, parentOf } from "../../route.ts";
import { inReach } from "../../why/building/threes.ts";
import { hasAnotherPass } from "../../why/layout.ts";
import { aCardLike, kindOf, the, theCards } from "../../why/phrases.ts";
import type { Fault } from "./comparison.ts";

const rulesOf = ({ from }: Leg) => (gameOf(from) as BuildingGame).rules;
const takesSpace = (leg: Leg) => leg.move !== "draw" && !goesHome(leg) && !parentOf(leg);
const isInDeck = (position: Position, card: Card) => ["s", "w"].includes(pileOf(position, card));

/** The face-down cards of the column in which a move turns one up. */
function depthDug(leg: Leg): number {
  const card = cardOf(leg);
  const source = card && pileOf(leg.from, card);
  const depth = (source && leg.from.faceDown[source]) || 0;
  return source && arrival(leg).faceDown[source] !== depth ? depth : 0;
}

function putOutOfReach(played: Leg): Card[] {
  const kept = inReach(arrival(played));
  return inReach(played.from).filter((card) => card !== cardOf(played) && !kept.includes(card));
}

/** Whether a card could still want a parent: it is neither home nor on one already. */
function mayWantPlace(leg: Leg, card: Card): boolean {
  const name = pileOf(leg.from, card);
  if (!isColumn(name)) return !isFoundation(name);
  return pile(leg.from, name).indexOf(card) <= (leg.from.faceDown[name] ?? 0);
}

const blocksThePlan: Fault = ({ played, best }) => {
  const lost = putOutOfReach(played);
  for (const leg of best) {
    const [card, parent] = [cardOf(leg), parentOf(leg)];
    if (!card || card === cardOf(played)) continue;
    if (parent && parent === parentOf(played))
      return `It takes the place on ${the(parent)} that ${the(card)} needed.`;
    if (takesSpace(leg) && takesSpace(played)) return `It fills the empty column that ${the(card)} needed.`;
    if (parent && parent === cardOf(played) && goesHome(played))
      return `It sends home ${the(parent)}, which ${the(card)} needed as a place.`;
    if (!lost.includes(card)) continue;
    return played.move === "draw"
      ? `It passes ${the(card)}, which ${hasAnotherPass(played.from) ? "the next pass will not bring up" : "will not come round again"}.`
      : `It regroups the stock, so that ${the(card)} no longer comes up.`;
  }
  return undefined;
};

const digsTooShallow: Fault = ({ played, best }) => {
  const digging = best.at(-1) as Leg;
  const [ours, theirs] = [depthDug(played), depthDug(digging)];
  if (ours === 0 || theirs <= ours) return undefined;
  const column = pileNumber(pileOf(digging.from, cardOf(digging) as Card));
  return `It digs where ${inWords(ours)} ${ours === 1 ? "card is" : "cards are"} face down, while column ${column} has ${inWords(theirs)}.`;
};

const regroups: Fault = ({ played, unseen }) => {
  const card = cardOf(played);
  if (rulesOf(played).draw === 1 || (card && !isInDeck(played.from, card))) return undefined;
  if (unseen.some((each) => isInDeck(played.from, each)))
    return card && `Taking ${the(card)} regroups the stock’s threes before they have all been seen.`;
  const lost = putOutOfReach(played).slice(0, 2);
  if (lost.length === 0) return undefined;
  const them = `${theCards(lost)} no longer ${lost.length === 1 ? "comes" : "come"} up`;
  return card ? `Taking ${the(card)} now regroups the stock: ${them}.` : `After this turn ${them}.`;
};

const goesHomeEarly: Fault = ({ played }) => {
  const card = cardOf(played);
  if (!card || !goesHome(played)) return undefined;
  const children = PACK.filter(
    (child) => builds(rulesOf(played), child, card) && mayWantPlace(played, child),
  );
  const [child] = children;
  return child && `It sends home ${the(card)} while ${aCardLike(child)} may still need it as a place.`;
};

const spendsAPlace: Fault = ({ played, unseen }) => {
  const [card, parent] = [cardOf(played), parentOf(played)];
  if (!card || goesHome(played)) return undefined;
  const gain = depthDug(played) > 0 ? "" : ", and turns nothing up";
  if (isTakeBack(played)) return `It takes ${the(card)} back from home${gain}.`;
  if (!parent) return `It spends an empty column on ${the(card)}${gain}.`;
  const twin = PACK.find((other) => other !== card && builds(rulesOf(played), other, parent));
  if (!twin || !mayWantPlace(played, twin)) return undefined;
  const rival = unseen.includes(twin) ? `the other ${kindOf([twin])}` : the(twin);
  return `It uses up the place on ${the(parent)}, which ${rival} may need${gain}.`;
};

export const KLONDIKE_FAULTS = [blocksThePlan, digsTooShallow, regroups, goesHomeEarly, spendsAPlace];
