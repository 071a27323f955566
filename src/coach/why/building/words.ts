import { KING, rankOf, suitOf } from "../../../cards/card.ts";
import { aRank, SUIT_NAMES } from "../../../cards/names.ts";
import { inWords } from "../../../words.ts";
import type { BuildingLoss, Diagnosis } from "../facts.ts";
import { neediestOf } from "../facts.ts";
import {
  capital,
  cardsCounted,
  cardsIn,
  type Namer,
  the,
  theRank,
  unprovedClause,
  wanted,
} from "../phrases.ts";
import { snagClause, tooLate, waysLeft } from "./escape-words.ts";
import type { BuildingSpent, Stuck } from "./facts.ts";
import {
  costlyClause,
  crampedClause,
  NO_SPACE,
  placeLacked,
  roomClause,
  shortClause,
  unsparedClause,
} from "./room-words.ts";
import { spentSentence } from "./spent-words.ts";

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
  const isNew = stuck.snag?.kind === "taken" || stuck.snag?.kind === "home" || !isWayShown(stuck, spent);
  return isNew ? snagClause(stuck, spent?.kind === "parent" ? spent.parent : undefined) : "";
}

function fateOf(stuck: Stuck, name: Namer, spent?: BuildingSpent): string {
  const { card, played, on, buried, depth, wants } = stuck;
  const isCover = spent?.kind === "cover";
  const isOnNamedNext = on === buried || (on === stuck.lowest && !stuck.noSpace);
  if (played === card)
    return `${the(card)} can never move ${isCover && on && !isOnNamedNext ? `off ${the(on)}` : "again"}${newSnag(stuck)}`;
  if (isCover && stuck.covered)
    return wants.space || !spent.wait
      ? `there is never room to move both ${the(spent.card)} and ${the(card)}`
      : `${tooLate(spent.wait, name)} to let ${the(card)} go`;
  const lacked = spent && placeLacked(stuck, spent);
  const short = spent && shortClause(stuck, spent);
  if (short) return short;
  if (isCover && spent.head === card) return "you never have the room to move it";
  if (isCover && spent.link?.kind === "empties" && !lacked)
    return `without that column ${the(card)} can never move`;
  if (stuck.snag?.kind === "home") return `${the(card)} can never move${snagClause(stuck)}`;
  if (lacked) return unsparedClause(stuck, lacked);
  if (stuck.wasBoundFor === "home" && (stuck.bridge?.kind === "home" || !wants.space))
    return `${the(card)} can never go home or move`;
  if (showsNeed(stuck, spent)) return `${the(card)} can never move${newSnag(stuck, spent)}`;
  if (depth === 0) return `${the(card)} can never get ${wanted(wants)} to move to${newSnag(stuck, spent)}`;
  // It may yet be uncovered, but only with what it would need in order to move.
  return `however you get down to ${the(card)}, it never has anywhere to go${newSnag(stuck, spent)}`;
}

/** What comes of the stuck card's staying, as words to follow a clause about it. */
function upshotOf(stuck: Stuck, name: Namer): string {
  const { column, on, forfeitsColumn, buried, lowest, faceDown, noSpace, wants } = stuck;
  if (faceDown === 1)
    return `so ${buried && buried === on ? name(buried) : "the face-down card"} beneath never turns up`;
  if (faceDown > 1) return `so the ${inWords(faceDown)} face-down cards beneath never turn up`;
  if (buried) return `so ${name(buried)} beneath is buried for good`;
  if (noSpace) return `and ${NO_SPACE}`;
  if (forfeitsColumn && !wants.space) return `so column ${column} can never be emptied for a King`;
  return lowest ? `so ${name(lowest)} beneath can never go home` : `so column ${column} can never be emptied`;
}

/** `name` is for the cards beneath. */
function stuckClause(stuck: Stuck, name: Namer, spent?: BuildingSpent): string {
  const { card, column, noSpace, noCell, room } = stuck;
  if ((spent?.kind === "space" && noSpace) || (spent?.kind === "cell" && noCell))
    return crampedClause(stuck, name, spent.rival);
  if (room?.isAll) return roomClause(stuck, room.most, name);
  if (!column) return `${the(card)} can never leave its cell${noSpace ? `, and ${NO_SPACE}` : ""}`;
  if (stuck.isRemote) {
    const end = `you get stuck with at least ${cardsCounted(stuck.faceDown)} still face down in column ${column}`;
    return spent?.wait ? `${waysLeft(spent.wait, name)}, and either way ${end}` : `however you play, ${end}`;
  }
  return `${fateOf(stuck, name, spent)}, ${upshotOf(stuck, name)}`;
}

function lossClause(loss: BuildingLoss, spent?: BuildingSpent, name: Namer = the): string {
  if (loss.kind === "stuck") return stuckClause(loss, name, spent);
  if (loss.kind === "costly") return costlyClause(loss, name);
  // That nothing wins is the solver's verdict.
  if (loss.kind === "unproved")
    return spent?.wait
      ? `${waysLeft(spent.wait, name)}, and whichever you try, the game jams`
      : unprovedClause(loss.left);
  const cause = loss.under && spent?.wait ? `${tooLate(spent.wait, name)}, so ` : "";
  const never = `${cause}${the(loss.card)} can never go home`;
  if (rankOf(loss.card) === KING) return never;
  return `${never}, nor any higher ${SUIT_NAMES[suitOf(loss.card)].slice(0, -1)}`;
}

/** Ways to tell a diagnosis, each naming fewer cards than the one before. */
export function buildingTexts({
  spent,
  loss,
  isUnseen,
}: Diagnosis<BuildingSpent, BuildingLoss, unknown>): string[] {
  if (!spent) return [`${capital(lossClause(loss))}.`];
  const tell = (told: BuildingLoss, name: Namer, beneath: Namer, namesParent = false) => {
    const stuck = told.kind === "stuck" ? told : undefined;
    const link = told.kind === "homeless" ? undefined : spent.link;
    return `${spentSentence(spent, { stuck, needy: neediestOf(told), link, isUnseen, name, namesParent })} Now ${lossClause(told, spent, beneath)}.`;
  };
  const byRank: Namer = (card) => aRank(rankOf(card));
  const unplayed: Namer = (card) => (card === spent.card ? theRank(card) : the(card));
  if (loss.kind !== "stuck")
    return [
      tell(loss, the, the),
      tell(loss, unplayed, the),
      tell(loss, the, byRank),
      tell(loss, byRank, byRank),
    ];
  const bare = { ...loss, snag: undefined };
  const named = cardsIn(lossClause(bare, spent, byRank));
  return [
    tell(loss, the, the, true),
    tell(loss, the, the),
    tell(bare, the, the),
    tell(bare, unplayed, the),
    ...(loss.noSpace ? [tell({ ...bare, buried: undefined }, the, the)] : []),
    tell(bare, the, byRank),
    tell(bare, unplayed, byRank),
    tell(bare, (card) => (named.includes(card) ? the(card) : byRank(card)), byRank),
  ];
}
