// Losses for want of empty columns and cells, as words to follow "Now".

import type { Card } from "../../../cards/card.ts";
import { inWords, list } from "../../../words.ts";
import { EMPTY, type Namer, the } from "../phrases.ts";
import type { BuildingSpent, Costly, Stuck } from "./facts.ts";
import { takesMore } from "./spent-words.ts";

export const NO_SPACE = "no column can ever be emptied";
export const NO_ROOM = "no cell or column can ever be freed";

/** "two empty columns". */
function roomOf(hasCells: boolean, hasSpaces: boolean, count: number): string {
  const kinds = !hasCells ? ["empty column"] : !hasSpaces ? ["free cell"] : ["free cell", "column"];
  const words = count > 1 ? kinds.map((kind) => `${kind}s`) : kinds;
  return `${inWords(count)} ${list(words, "or")}`;
}

const roomFor = ({ wants, noSpace }: Stuck, count: number) => roomOf(wants.cell, !noSpace, count);

/** "the A♣ in column 5". */
export const targetOf = ({ card, column, buried, lowest }: Stuck, name: Namer) =>
  `${name(buried ?? lowest ?? card)}${column ? ` in column ${column}` : ""}`;

/** For a table on which `most` places are ever empty at once, where the missed plan made more. */
export function roomClause(stuck: Stuck, most: number, name: Namer, spent?: BuildingSpent): string {
  const { buried, wants, room } = stuck;
  if (most === 0)
    return `${wants.cell ? NO_ROOM : NO_SPACE}${buried ? `, and ${name(buried)} stays buried` : ""}`;
  if (spent?.kind === "cover")
    return `that is one more card to shift, so you stay a column short, and never have the room to dig out ${targetOf(stuck, name)}`;
  const isCell = spent?.kind === "cell" || spent?.link?.kind === "frees-cell" || stuck.noSpace;
  const place = isCell ? "cell" : "column";
  const short = `you stay a ${place} short`;
  // A player who sees how to win the place back takes "short" to be false.
  if (most === 1 && !room?.wasEnough && spent && "left" in spent && spent.left === 0)
    return `you can still win ${stuck.played ? `another ${place}` : `a ${place} back`}, but never ${roomFor(stuck, 2)} at once, so you cannot dig out ${targetOf(stuck, name)}`;
  return room?.wasEnough
    ? `${short}, and never have the room to dig out ${targetOf(stuck, name)}`
    : `${short}: you never get ${roomFor(stuck, most + 1)} at once, so you cannot dig out ${targetOf(stuck, name)}`;
}

/** The kind of empty place that the mistake lost, or left the stuck card without. */
export function placeLacked(
  { played, wasBoundFor }: Stuck,
  spent: BuildingSpent,
): "space" | "cell" | undefined {
  if (played && (spent.kind === "space" || spent.kind === "cell") && !spent.child) return spent.kind;
  return wasBoundFor === "space" || wasBoundFor === "cell" ? wasBoundFor : undefined;
}

/** For a mistake that filled the last place of its kind, when none is ever free again. */
export function crampedClause(
  { card, column, on, isBuilt, buried, noCell }: Stuck,
  name: Namer,
  rival?: Card,
): string {
  const never = `${noCell ? NO_ROOM : NO_SPACE} again`;
  if (rival !== card || !column || isBuilt) return never;
  if (!on) return `${never}, so ${the(card)} has nowhere to go to empty column ${column}`;
  return `${never}, so ${the(card)}, which needed one, ${buried ? `buries ${name(buried)} for good` : `stays on ${name(on)}`}`;
}

export function costlyClause(costly: Costly, name: Namer, spent?: BuildingSpent): string {
  const { card, on, buried, most, mostRoom, canReturn, hasCells, hasSpaces } = costly;
  const room = roomOf(hasCells, hasSpaces, mostRoom);
  const all = mostRoom === 1 ? "it" : most > 0 ? "one" : mostRoom > 2 ? "them all" : "both";
  const isCovered = spent?.kind === "cover" && spent.covered === card;
  const shift = isCovered
    ? `${the(spent.card)} and ${the(card)} out of the way`
    : `${the(card)} off ${canReturn ? "again" : name(on)}`;
  const cost = canReturn ? `takes ${all}` : `ties ${mostRoom === 1 ? "it up" : `up ${all}`} for good`;
  const price = `you can never have more than ${room}, and getting ${shift} ${cost}`;
  const next =
    buried && buried !== on ? `dig out ${name(buried)}` : canReturn ? "go on digging" : "work with";
  return `${price}, which leaves ${most > 0 ? "too little" : "no"} room to ${next}`;
}

/** For a mistake that filled a place, where the missed plan had more than one in use. */
export function shortClause(stuck: Stuck, spent: BuildingSpent): string | undefined {
  if (spent.kind !== "space" && spent.kind !== "cell") return undefined;
  if (spent.child === stuck.card) return undefined;
  const short = `you are always a ${spent.kind === "cell" ? "cell" : "column"} short of`;
  const isTold =
    takesMore(spent, stuck) || (spent.left > 0 && (stuck.hadRun || spent.link?.card === stuck.card));
  if (isTold) return `${short} that`;
  return stuck.hadRun ? `${short} moving ${the(stuck.card)} with its run` : undefined;
}

export const unsparedClause = (card: Card, lacked: "space" | "cell") =>
  `you never have ${EMPTY[lacked]} to spare for ${the(card)}`;
