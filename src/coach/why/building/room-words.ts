// Losses for want of empty columns and cells, as words to follow "Now".

import type { Card } from "../../../cards/card.ts";
import { inWords, list } from "../../../words.ts";
import { type Namer, the } from "../phrases.ts";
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

/** For a table on which `most` places are ever empty at once, where the missed plan made more. */
export function roomClause(stuck: Stuck, most: number, name: Namer): string {
  const { card, column, buried, lowest, wants, room } = stuck;
  const target = `${name(buried ?? lowest ?? card)}${column ? ` in column ${column}` : ""}`;
  if (most > 0)
    return room?.wasEnough
      ? `you never have the room to dig out ${target}`
      : `you can never get ${roomFor(stuck, most + 1)} at once, and with fewer you cannot dig out ${target}`;
  return `${wants.cell ? NO_ROOM : NO_SPACE}${buried ? `, and ${name(buried)} stays buried` : ""}`;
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

export function costlyClause(costly: Costly, name: Namer): string {
  const { card, on, buried, most, mostRoom, canReturn, hasCells, hasSpaces } = costly;
  const room = roomOf(hasCells, hasSpaces, mostRoom);
  const spending = `you can never have more than ${room}, and getting ${the(card)} off ${canReturn ? "again" : name(on)}`;
  const price = most > 0 ? "ties one up" : mostRoom > 1 ? "takes them all" : "uses that up";
  const next =
    buried && buried !== on
      ? `digging out ${name(buried)}`
      : canReturn
        ? "the rest of the dig"
        : "the rest of the game";
  return `${spending} ${price}${canReturn ? "" : " for good"}, leaving ${most > 0 ? "too little" : "none"} for ${next}`;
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
  `you never have ${lacked === "cell" ? "a free cell" : "an empty column"} to spare for ${the(card)}`;
