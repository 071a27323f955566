import { type Card, KING, rankOf, suitOf } from "../../../cards/card.ts";
import { aRank, SUIT_NAMES } from "../../../cards/names.ts";
import { inWords } from "../../../words.ts";
import type { BuildingLoss, Diagnosis } from "../facts.ts";
import {
  capital,
  cardsIn,
  kindOf,
  type Namer,
  rankOfCard,
  the,
  theCards,
  unprovedClause,
  wanted,
} from "../phrases.ts";
import type { BuildingSpent, Holdup, Stuck } from "./facts.ts";
import { isRemote } from "./facts.ts";
import { spentSentence, takesMore } from "./spent-words.ts";

const NO_SPACE = "no column can ever be emptied";

/** For a table on which `most` places are ever empty at once. `need` is what the missed plan went on to do with more. */
function roomClause({ wants, noSpace }: Stuck, most: number, need?: string): string {
  if (most === 0) return wants.cell ? "no cell or column can ever be freed" : NO_SPACE;
  const places = !wants.cell ? "empty columns" : noSpace ? "free cells" : "free cells or columns";
  const more = `${inWords(most + 1)} ${places}`;
  return need
    ? `you can never get the ${more} that it takes to ${need}`
    : `you can never have ${more} at once`;
}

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

/** The kind of empty place that the mistake lost, or left the stuck card without. */
function placeLacked({ played, wasBoundFor }: Stuck, spent: BuildingSpent): "space" | "cell" | undefined {
  if (played && (spent.kind === "space" || spent.kind === "cell") && !spent.child) return spent.kind;
  return wasBoundFor === "space" || wasBoundFor === "cell" ? wasBoundFor : undefined;
}

/** Where runs move freely, these are the only two ways to uncover a card again. */
function stayingOn(cover: Card, card: Card, awaits?: Holdup): string {
  const home = awaits ? ` (${the(awaits.card)} is buried in column ${awaits.column})` : "";
  return `${the(cover)} can neither move to the other ${kindOf([card])} nor go home in time${home}`;
}

/** Why the way out that a player would look for is none, as a clause in brackets. */
function snagClause(stuck: Stuck, spent?: BuildingSpent): string {
  const { snag, wants } = stuck;
  if (!snag || (isWayShown(stuck, spent) && snag.kind !== "taken" && snag.kind !== "home")) return "";
  if (snag.kind === "home") return ` (to uncover it, ${the(snag.card)} has to come back from home)`;
  const isMany = snag.parents.length > 1;
  const isOther =
    spent?.kind === "parent" && wants.parents.includes(spent.parent) && wants.parents.length === 2;
  const subject = isOther ? `the other ${kindOf(wants.parents)}` : theCards(snag.parents);
  const reasons = {
    beneath: `${isMany ? "lie" : "lies"} under it`,
    down: "can never be brought down",
    uncovered: "can never be uncovered",
    taken: `${isMany ? "are" : "is"} used up before you get down to it`,
    covered: "can only be had by covering it",
  };
  return ` (${subject} ${reasons[snag.kind]})`;
}

function fateOf(stuck: Stuck, spent?: BuildingSpent): string {
  const { card, played, on, buried, depth, wants } = stuck;
  const isCover = spent?.kind === "cover";
  if (played === card)
    return `${the(card)} can never move ${isCover && on && on !== buried ? `off ${the(on)}` : "again"}${snagClause(stuck)}`;
  if (isCover && stuck.covered)
    return wants.space
      ? `there is never room to move both ${the(spent.card)} and ${the(card)}`
      : `${stayingOn(spent.card, card, stuck.awaits)}, and pins ${the(card)}`;
  const lacked = spent && placeLacked(stuck, spent);
  if (spent && "left" in spent && (takesMore(spent, stuck) || (spent.left > 0 && spent.link?.card === card)))
    return `you are always a ${spent.kind === "cell" ? "cell" : "column"} short of that`;
  if (isCover && spent.link?.kind === "empties" && !lacked)
    return `without that column ${the(card)} can never move`;
  if (stuck.snag?.kind === "home") return `${the(card)} can never move${snagClause(stuck)}`;
  const place = wanted(lacked ? { parents: [], space: lacked === "space", cell: lacked === "cell" } : wants);
  if (lacked && depth === 0) return `you never have ${place} to spare for ${the(card)}`;
  if (!lacked && stuck.wasBoundFor === "home" && (stuck.bridge?.kind === "home" || !wants.space))
    return `${the(card)} can never go home or move`;
  if (!lacked && showsNeed(stuck, spent)) return `${the(card)} can never move${snagClause(stuck, spent)}`;
  if (depth === 0) return `${the(card)} can never get ${place} to move to${snagClause(stuck, spent)}`;
  // It may yet be uncovered, but only with what it would need in order to move.
  return `any way down to ${the(card)} leaves you without ${place} for it`;
}

/** What comes of the stuck card's staying, as words to follow a clause about it. */
function upshotOf(stuck: Stuck): string {
  const { card, played, below, column, on, forfeits, buried, beneath, faceDown, noSpace, wants, room } =
    stuck;
  if (faceDown === 1)
    return `so ${buried && buried === on ? the(buried) : "the face-down card"} beneath never turns up`;
  if (faceDown > 1) return `so the ${inWords(faceDown)} face-down cards beneath never turn up`;
  if (buried) return `so ${the(buried)} beneath is buried for good`;
  if (noSpace) return `and ${NO_SPACE}`;
  if (room) return `and ${roomClause(stuck, room.most)}`;
  if (below) return `so ${the(below)} beneath is buried for good`;
  if (forfeits === "card" && on && card !== played) return `so ${the(on)} beneath is buried for good`;
  if (beneath > 0 && forfeits !== "column") return `so column ${column} is blocked for good`;
  return `so column ${column} can never be emptied${wants.space || forfeits !== "column" ? "" : " for a King"}`;
}

/** For a mistake that filled the last place of its kind, when none is ever free again. */
function crampedClause({ card, column, on, isBuilt, buried, noCell }: Stuck, rival?: Card): string {
  const never = noCell ? "no cell or column can ever be freed again" : `${NO_SPACE} again`;
  if (rival !== card || !column || isBuilt) return never;
  if (!on) return `${never}, so ${the(card)} has nowhere to go to empty column ${column}`;
  return `${never}, so ${the(card)}, which needed one, ${buried ? `buries ${the(buried)} for good` : `stays on ${the(on)}`}`;
}

function stuckClause(stuck: Stuck, spent?: BuildingSpent): string {
  const { card, column, noSpace, noCell, room, buried } = stuck;
  if ((spent?.kind === "space" && noSpace) || (spent?.kind === "cell" && noCell))
    return crampedClause(stuck, spent.rival);
  if (room?.isAll && room.most > 0) return roomClause(stuck, room.most, `dig out ${the(buried ?? card)}`);
  if (room?.isAll) return `${roomClause(stuck, 0)}${buried ? `, and ${the(buried)} stays buried` : ""}`;
  if (!column) return `${the(card)} can never leave its cell${noSpace ? `, and ${NO_SPACE}` : ""}`;
  if (isRemote(stuck))
    return `any other way into column ${column} jams at ${the(card)}, for want of ${wanted(stuck.wants)}, ${upshotOf(stuck)}`;
  return `${fateOf(stuck, spent)}, ${upshotOf(stuck)}`;
}

/** With no claim to make, what the player must now get round. That nothing wins is the solver's verdict. */
function wayRound(spent?: BuildingSpent): string | undefined {
  if (spent?.kind === "parent")
    return `${the(spent.rival)} has to wait for another ${kindOf(spent.parents)}, and no line that does so wins`;
  if (spent?.kind === "cover")
    return `${the(spent.card)} has to come off ${the(spent.covered)} first, and no line that finds it a place wins`;
  const child = spent && "child" in spent && spent.child;
  return child ? `${the(child)} has to wait for another place, and no line that does so wins` : undefined;
}

function lossClause(loss: BuildingLoss, spent?: BuildingSpent): string {
  if (loss.kind === "stuck") return stuckClause(loss, spent);
  if (loss.kind === "unproved") return wayRound(spent) ?? unprovedClause(loss.left);
  const cause = loss.under ? `${stayingOn(loss.under, loss.card, loss.awaits)}, so ` : "";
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
  const tell = (told: BuildingLoss, name: Namer, namesParent = false) => {
    const stuck = told.kind === "stuck" ? told : undefined;
    const link = told.kind === "homeless" ? undefined : spent.link;
    return `${spentSentence(spent, { stuck, link, isUnseen, name, namesParent })} Now ${lossClause(told, spent)}.`;
  };
  if (loss.kind !== "stuck") return [tell(loss, the)];
  const bare = { ...loss, buried: undefined, on: undefined, below: undefined, awaits: undefined };
  const barer = { ...bare, snag: undefined };
  const named = cardsIn(lossClause(loss, spent));
  return [
    tell(loss, the, true),
    tell(bare, the, true),
    tell(loss, the),
    tell(bare, the),
    tell({ ...loss, snag: undefined }, the),
    tell(barer, the),
    tell(barer, (card) => (card === spent.card ? `the ${rankOfCard(card)}` : the(card))),
    tell({ ...loss, snag: undefined }, (card) => (named.includes(card) ? the(card) : aRank(rankOf(card)))),
  ];
}
