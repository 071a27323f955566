// In Klondike, why a card that a mistake put on another keeps that one from going home, as words to follow "Now".

import { kindOf, type Namer, rankOfCard, the, theRank } from "../phrases.ts";
import { shutColumn, whereIs } from "./escape-words.ts";
import type { BuildingSpent, Holdup, Stuck, Wait } from "./facts.ts";
import { isDistant } from "./need-words.ts";

const where = (holdup: Holdup) => (holdup.place === "beneath" ? "under this pile" : whereIs(holdup));
const theOther = ({ card }: Holdup) => `the other ${kindOf([card])}`;
const otherParent = ({ parents }: Wait) => (parents.length === 1 ? parents[0] : undefined);

/** What the card played waits for, if it is told as a pin. */
export const pinOf = (spent?: BuildingSpent) =>
  spent?.kind === "cover" && spent.isPinned ? spent.wait : undefined;

/** Nothing unless a way off lies `under` the card that waits for the one covered. */
function circleClause(wait: Wait, pin: string, under: string, name: Namer): string | undefined {
  const [other, { before }] = [otherParent(wait), wait];
  if (other?.place === "behind" && before?.place === "behind")
    return `${pin} needs ${theOther(other)} to get off again, or ${name(before.card)} to go home, and both lie ${under}`;
  if (before?.place === "behind")
    return `${pin} has to go home to get off again${other ? ` (${theOther(other)} is ${where(other)})` : ""}, but ${name(before.card)} must go first, and lies ${under}`;
  if (other?.place !== "behind") return undefined;
  return `${pin} ${before ? `cannot go home while ${name(before.card)} is buried, so it ` : ""}needs ${theOther(other)} to get off again, and that lies ${under}`;
}

/** What is wrong with the card played's two ways off. */
function reasonsOf(wait: Wait, name: Namer): string {
  const [other, { card, before }] = [otherParent(wait), wait];
  const isTogether = other && before && where(other) === where(before);
  const first =
    before &&
    (isTogether
      ? "which is there too"
      : "base" in before
        ? "which you cannot get out of the stock"
        : where(before));
  const reasons = [
    other &&
      `${theOther(other)} ${other.place === "covered" && other.goesHome ? "has to go home too" : `is ${where(other)}`}`,
    before && `the ${rankOfCard(card)} cannot go home before ${name(before.card)}, ${first}`,
  ].filter((reason) => reason !== undefined);
  return reasons.length > 0 ? ` (${reasons.join(", and ")})` : "";
}

export function pinClause(wait: Wait, name: Namer, pin = the(wait.card)): string {
  const ways = [otherParent(wait), wait.before];
  const isForGood = ways.every((way) => way?.isShut) || ways.every((way) => way?.place === "beneath");
  return `${pin} ${isForGood ? "can never get off it" : "cannot get off it in time"}${reasonsOf(wait, name)}`;
}

/** `upshot` is what comes of the stuck card's staying. One that lies far off is told by its column, as in the first sentence. */
export function pinnedClause(stuck: Stuck, wait: Wait, upshot: string, name: Namer): string {
  const { card, column, covered } = stuck;
  const pin = stuck.isPlayedUnnamed ? theRank(wait.card) : the(wait.card);
  const circle = circleClause(
    wait,
    pin,
    isDistant(stuck)
      ? `deep in column ${column}, the very one that you need to open`
      : `under ${the(card)}, the very card that is waiting`,
    name,
  );
  if (circle) return circle;
  if (otherParent(wait)?.card === card) return `${the(card)} can never move, ${upshot}`;
  const clause = pinClause(wait, name, pin);
  if (covered) return `${clause}, ${upshot}`;
  return `${clause}, so ${isDistant(stuck) ? "" : `${the(card)} never moves and `}${shutColumn(stuck)}`;
}
