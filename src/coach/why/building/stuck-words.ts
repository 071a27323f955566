// A card that never moves, and what comes of that, as words to follow "Now".

import { inWords } from "../../../words.ts";
import { type Namer, the, theRank, wanted } from "../phrases.ts";
import { shutColumn, snagClause, spareClause } from "./escape-words.ts";
import type { BuildingSpent, Stuck } from "./facts.ts";
import { pinnedClause, pinOf } from "./pin-words.ts";
import {
  crampedClause,
  NO_ROOM,
  NO_SPACE,
  placeLacked,
  roomClause,
  shortClause,
  targetOf,
  unsparedClause,
} from "./room-words.ts";
import { detourClause, parkingClause, wayRoundClause } from "./way-round-words.ts";

/** Whether the sentence on what was spent has already shown how the stuck card would have got a place. */
const isWayShown = ({ card, bridge }: Stuck, spent?: BuildingSpent) =>
  bridge?.kind === "parent" || (spent?.link?.kind === "holds" && spent.link.card === card);

/** Whether that sentence has shown what the stuck card lacks. */
function showsNeed(stuck: Stuck, spent?: BuildingSpent): boolean {
  if (!spent) return false;
  const { card } = stuck;
  return (
    isWayShown(stuck, spent) ||
    ("child" in spent && spent.child === card) ||
    (spent.kind === "parent" && spent.rival === card)
  );
}

/** Where the way that was spoilt has been told, a parent that can no longer be had says nothing new. */
function newSnag(stuck: Stuck, spent?: BuildingSpent): string {
  // Where no column can be emptied, that is reason enough for a card to stay covered.
  if (stuck.snag?.kind === "uncovered" && stuck.noSpace) return "";
  const wait = spent?.kind === "parent" && spent.rival === stuck.card && spent.wait;
  const spare = stuck.snag?.kind === "spare" && wait && spareClause(wait);
  if (spare) return spare;
  const isNew =
    stuck.snag?.kind === "taken" ||
    stuck.snag?.kind === "home" ||
    (stuck.snag?.kind === "spare" && stuck.bridge?.kind !== "parent") ||
    !isWayShown(stuck, spent);
  return isNew ? snagClause(stuck, spent?.kind === "parent" ? spent.parent : undefined) : "";
}

function fateOf(stuck: Stuck, spent?: BuildingSpent): string {
  const { card, played, on, buried, depth, wants } = stuck;
  const isCover = spent?.kind === "cover";
  const isOnNamedNext = on === buried || (on === stuck.lowest && !stuck.noSpace && !stuck.forfeitsColumn);
  if (played === card && isCover && stuck.isPlayedUnnamed)
    return `${theRank(card)} on it can never move again`;
  if (played === card)
    return `${the(card)} can never move ${isCover && on && !isOnNamedNext ? `off ${the(on)}` : "again"}${newSnag(stuck)}`;
  if (isCover && stuck.covered && !spent.isPinned)
    return `there is never room to move both ${the(spent.card)} and ${the(card)}`;
  const lacked = spent && placeLacked(stuck, spent);
  const short = spent && shortClause(stuck, spent);
  if (short) return short;
  if (isCover && spent.head === card) return "you never have the room to move it";
  if (isCover && spent.link?.kind === "empties" && !lacked)
    return `without that column ${the(card)} can never move`;
  if (stuck.snag?.kind === "home") return `${the(card)} can never move${snagClause(stuck)}`;
  if (lacked) return unsparedClause(card, lacked);
  if (stuck.wasBoundFor === "home" && (stuck.bridge?.kind === "home" || !wants.space))
    return `${the(card)} can never go home, nor get ${wanted(wants)} to move to`;
  if (showsNeed(stuck, spent)) return `${the(card)} can never move${newSnag(stuck, spent)}`;
  if (depth === 0) return `${the(card)} can never get ${wanted(wants)} to move to${newSnag(stuck, spent)}`;
  if (spent?.link && stuck.faceDown > 0)
    return `${spent.link.kind === "empties" ? "you are an empty column short, and " : ""}${the(card)} can never move${newSnag(stuck, spent)}`;
  return `however you get down to ${the(card)}, it never has anywhere to go${newSnag(stuck, spent)}`;
}

const neverTurnUp = (count: number, where: string) =>
  count > 1
    ? `the ${inWords(count)} face-down cards ${where} never turn up`
    : `the face-down card ${where} never turns up`;

/** What comes of the stuck card's staying, as words to follow a clause about it. */
function upshotOf(stuck: Stuck, name: Namer): string {
  const { on, forfeitsColumn, buried, lowest, faceDown, noSpace, noCell, heir, wants } = stuck;
  if (faceDown === 1 && buried && buried === on) return `so ${name(buried)} beneath never turns up`;
  if (faceDown > 0) return `so ${neverTurnUp(faceDown, "beneath")}`;
  if (buried) return `so ${name(buried)} beneath is buried for good`;
  if (noSpace) return `and ${noCell ? NO_ROOM : NO_SPACE}`;
  if (heir && forfeitsColumn)
    return `which leaves you an empty column short for ${name(heir.card)}, so ${neverTurnUp(heir.faceDown, "under that")}`;
  if (lowest && !forfeitsColumn) return `so ${name(lowest)} beneath can never go home`;
  return `so ${shutColumn(stuck)}${forfeitsColumn && !wants.space ? ", which leaves you one empty column short for the Kings" : ""}`;
}

export function stuckClause(stuck: Stuck, name: Namer, spent?: BuildingSpent): string {
  const { card, column, noSpace, noCell, room, wayRound, parking } = stuck;
  if ((spent?.kind === "space" && noSpace) || (spent?.kind === "cell" && noCell))
    return crampedClause(stuck, name, spent.isForRun ? undefined : spent.rival);
  if (parking && column)
    return `${parkingClause(parking)}, which leaves too little room to dig out ${targetOf(stuck, name)}`;
  if (room?.isAll) return roomClause(stuck, room.most, name, spent);
  if (!column) return `${the(card)} can never leave its cell${noSpace ? `, and ${NO_SPACE}` : ""}`;
  const pin = pinOf(spent);
  if (pin && (!wayRound || wayRound.isUnwon)) return pinnedClause(stuck, pin, upshotOf(stuck, name), name);
  if (wayRound) return `${wayRoundClause(card, wayRound, spent?.card)}, ${upshotOf(stuck, name)}`;
  if (stuck.detour) return detourClause(stuck, stuck.detour, spent);
  return `${fateOf(stuck, spent)}, ${upshotOf(stuck, name)}`;
}
