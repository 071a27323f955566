import { type Card, KING, rankOf, suitOf } from "../../../cards/card.ts";
import { aRank, SUIT_NAMES } from "../../../cards/names.ts";
import { inWords } from "../../../words.ts";
import type { BuildingLoss, Diagnosis } from "../facts.ts";
import { capital, cardsIn, kindOf, type Namer, rankOfCard, the, unprovedClause, wanted } from "../phrases.ts";
import type { BuildingSpent, Stuck } from "./facts.ts";
import { spentSentence } from "./spent-words.ts";

const NO_SPACE = "no column can ever be emptied";

/** Whether the sentence on what was spent has already shown what the stuck card lacks. */
function showsNeed({ card, bridge }: Stuck, spent?: BuildingSpent): boolean {
  if (!spent) return false;
  if (bridge?.kind === "parent") return true;
  if (spent.link?.kind === "holds" && spent.link.card === card) return true;
  return ("child" in spent && spent.child === card) || (spent.kind === "parent" && spent.rival === card);
}

/** The kind of empty place that the mistake lost, or left the stuck card without. */
function placeLacked({ played, wasBoundFor }: Stuck, spent: BuildingSpent): "space" | "cell" | undefined {
  if (played && (spent.kind === "space" || spent.kind === "cell") && !spent.child) return spent.kind;
  return wasBoundFor === "space" || wasBoundFor === "cell" ? wasBoundFor : undefined;
}

/** Where runs move freely, these are the only two ways to uncover a card again. */
const stayingOn = (cover: Card, card: Card) =>
  `${the(cover)} can neither cross to the other ${kindOf([card])} nor go home in time`;

function fateOf(stuck: Stuck, spent?: BuildingSpent): string {
  const { card, played, on, buried, depth, wants } = stuck;
  const isCover = spent?.kind === "cover";
  if (played === card)
    return `${the(card)} can never move ${isCover && on && on !== buried ? `off ${the(on)}` : "again"}`;
  if (isCover && stuck.covered)
    return wants.space
      ? `there is never room to move both ${the(spent.card)} and ${the(card)}`
      : stayingOn(spent.card, card);
  const lacked = spent && placeLacked(stuck, spent);
  // What held it was the cards on it, and not the want of a place.
  if (stuck.bridge?.kind === "digs" && stuck.faceDown > 0) return `${the(card)} can never move`;
  if (lacked) return `you are always a ${lacked === "cell" ? "cell" : "column"} short of moving ${the(card)}`;
  if (isCover && spent.link?.kind === "empties") return `without that column ${the(card)} can never move`;
  if (stuck.wasBoundFor === "home" && (stuck.bridge?.kind === "home" || !wants.space))
    return `${the(card)} can never go home or move`;
  if (showsNeed(stuck, spent)) return `${the(card)} can never move`;
  return depth > 0 && wants.space
    ? `there is never room to move both ${the(card)} and the ${depth === 1 ? "card" : `${inWords(depth)} cards`} on it`
    : `${the(card)} can never ${depth > 0 ? "move" : `get ${wanted(wants)} to move to`}`;
}

/** What comes of the stuck card's staying, as words to follow a clause about it. */
function upshotOf({ card, column, played, on, buried, beneath, faceDown, noSpace, wants }: Stuck): string {
  if (faceDown === 1) return "so the face-down card beneath never turns up";
  if (faceDown > 1) return `so the ${inWords(faceDown)} face-down cards beneath never turn up`;
  if (buried) return `so ${the(buried)} beneath is buried for good`;
  if (noSpace) return `and ${NO_SPACE}`;
  if (on && played !== card) return `so ${the(on)} beneath is buried for good`;
  if (beneath > 0)
    return `so the ${beneath > 1 ? `${inWords(beneath)} cards beneath are` : "card beneath is"} buried for good`;
  return `so column ${column} can never be emptied${wants.space ? "" : " for a King"}`;
}

/** For a mistake that filled the last place of its kind, when none is ever free again. */
function crampedClause({ card, column, on, isBuilt, buried, noCell }: Stuck, rival?: Card): string {
  const never = noCell ? "no cell or column can ever be freed again" : `${NO_SPACE} again`;
  if (rival !== card || !column || isBuilt) return never;
  const fate = buried ? `buries ${the(buried)} for good` : on ? `stays on ${the(on)}` : "never moves";
  return `${never}, so ${the(card)}, which needed one, ${fate}`;
}

function stuckClause(stuck: Stuck, spent?: BuildingSpent): string {
  const { card, column, noSpace, noCell } = stuck;
  if ((spent?.kind === "space" && noSpace) || (spent?.kind === "cell" && noCell))
    return crampedClause(stuck, spent.rival);
  if (!column) return `${the(card)} can never leave its cell${noSpace ? `, and ${NO_SPACE}` : ""}`;
  return `${fateOf(stuck, spent)}, ${upshotOf(stuck)}`;
}

function lossClause(loss: BuildingLoss, spent?: BuildingSpent): string {
  if (loss.kind === "stuck") return stuckClause(loss, spent);
  if (loss.kind === "unproved") return unprovedClause(loss.left);
  const cause = loss.under ? `${stayingOn(loss.under, loss.card)}, so ` : "";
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
  const bare = { ...loss, buried: undefined, on: undefined };
  const named = cardsIn(lossClause(loss, spent));
  return [
    tell(loss, the, true),
    tell(bare, the, true),
    tell(loss, the),
    tell(bare, the),
    tell(bare, (card) => (card === spent.card ? `the ${rankOfCard(card)}` : the(card))),
    tell(loss, (card) => (named.includes(card) ? the(card) : aRank(rankOf(card)))),
  ];
}
