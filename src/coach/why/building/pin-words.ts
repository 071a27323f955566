// In Klondike, why a card that a mistake put on another keeps that one from going home, as words to follow "Now".

import type { Card } from "../../../cards/card.ts";
import { suitOf } from "../../../cards/card.ts";
import { SUIT_NAMES } from "../../../cards/names.ts";
import { kindOf, type Namer, rankOfCard, the, theRank } from "../phrases.ts";
import { whereIs } from "./escape-words.ts";
import type { Holdup, Stuck, Wait } from "./facts.ts";

const where = (holdup: Holdup) => (holdup.place === "beneath" ? "under this pile" : whereIs(holdup));
const theOther = ({ card }: Holdup) => `the other ${kindOf([card])}`;
const otherParent = ({ parents }: Wait) => (parents.length === 1 ? parents[0] : undefined);

/** Nothing unless a way off lies `under` the card that waits for the one covered. */
function circleClause(wait: Wait, pin: string, under: string, name: Namer): string | undefined {
  const [other, { before }] = [otherParent(wait), wait];
  const circle = `${under}: each waits for the other`;
  if (other?.place === "behind" && before?.place === "behind")
    return `${pin} needs ${theOther(other)} to get off again, or ${name(before.card)} to go home, and both lie ${circle}`;
  if (before?.place === "behind")
    return `${pin} has to go home to get off again${other ? ` (${theOther(other)} is ${where(other)})` : ""}, but ${name(before.card)} must go first, and lies ${circle}`;
  if (other?.place !== "behind") return undefined;
  return `${pin} ${before ? `cannot go home while ${name(before.card)} is buried, so it ` : ""}needs ${theOther(other)} to get off again, and that lies ${circle}`;
}

/** Nothing unless both ways off are proved to be shut. */
function shutClause(wait: Wait, pin: string, name: Namer): string | undefined {
  const [other, { card, before }] = [otherParent(wait), wait];
  if (!other || !before) return undefined;
  if (!(other.isShut && before.isShut) && !(other.place === "beneath" && before.place === "beneath"))
    return undefined;
  const first = where(other) === where(before) ? "which is there too" : where(before);
  return `${pin} can never get off it (${theOther(other)} is ${where(other)}, and the ${rankOfCard(card)} cannot go home before ${name(before.card)}, ${first})`;
}

/** What is wrong with a parent that looks easy to get. */
function catchOf(other: Holdup): string {
  if (other.place === "covered" && other.goesHome) return ", which has to go home too";
  return "isLocked" in other && other.isLocked ? ` (${where(other)})` : "";
}

/** For a card that can get off, but not along with an `aim`. */
function tradeClause(wait: Wait, pin: string, aim: string, name: Namer): string {
  const [other, { before }] = [otherParent(wait), wait];
  const home = before ? ` after ${name(before.card)} (${where(before)})` : "";
  const across = other ? `${theOther(other)}${catchOf(other)}` : "another card";
  return `${pin} is in the way until it can go home${home} or move to ${across}, and you cannot manage either and still ${aim}`;
}

/** For a covered card that is all that can be blamed. */
export function pinClause(wait: Wait, covered: Card, name: Namer): string {
  const pin = the(wait.card);
  return (
    shutClause(wait, pin, name) ?? tradeClause(wait, pin, `build the ${SUIT_NAMES[suitOf(covered)]} up`, name)
  );
}

/** `upshot` is what comes of the stuck card's staying. One that lies far off is told by its column, as the first sentence did. */
export function pinnedClause(stuck: Stuck, wait: Wait, upshot: string, name: Namer): string {
  const { card, column, covered, bridge } = stuck;
  const pin = stuck.isPlayedUnnamed ? `${theRank(wait.card)} on it` : the(wait.card);
  const isFar = !!bridge?.between;
  const circle = circleClause(wait, pin, isFar ? `deep in column ${column}` : `under ${the(card)}`, name);
  const shut = shutClause(wait, pin, name);
  if (circle) return circle;
  if (isFar)
    return shut
      ? `${shut}, so column ${column} stays shut`
      : tradeClause(wait, pin, `dig out column ${column}`, name);
  if (shut) return covered ? `${shut}, ${upshot}` : `${shut}, which leaves ${the(card)} stuck, ${upshot}`;
  return `${tradeClause(wait, pin, covered ? `get ${the(card)} home` : `move ${the(card)}`, name)}, ${upshot}`;
}
