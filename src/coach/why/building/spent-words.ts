import type { Card } from "../../../cards/card.ts";
import { isCard, KING, rankOf, suitOf } from "../../../cards/card.ts";
import { aRank } from "../../../cards/names.ts";
import { inWords, list } from "../../../words.ts";
import { aParent, kindOf, type Namer, rankOfCard, the, theRank } from "../phrases.ts";
import { aimOf, deed, type Telling } from "./aim-words.ts";
import type { BuildingSpent, Place, Spent, Stuck } from "./facts.ts";
import { PLACES } from "./purpose-words.ts";
import { passSentence, stockSentence } from "./stock-words.ts";

/** Words to follow "go". */
const wayTo = (place: Place, name: Namer) => (isCard(place) ? `to ${name(place)}` : PLACES[place]);

const useOf = (rival: Card, telling: Telling) =>
  `${rival === telling.needy ? "needed" : "could have used"} it${aimOf(telling)}`;

/** Why a card that lay on a parent already needed another. */
function sequelOf({ on, sequel }: Stuck, name: Namer): string | undefined {
  if (!on || !sequel) return undefined;
  return sequel.card === on
    ? `so that ${name(on)} under it could go ${wayTo(sequel.place, name)}`
    : `to free ${name(on)} under it for ${name(sequel.card)}`;
}

function parentSentence(
  { parent, parents, rival, last, waits, isTakeBack, isStockSwap }: Spent<"parent">,
  telling: Telling,
): string {
  const { stuck, isUnseen, name, played } = telling;
  // Where suits build rather than colours, there are three parents and no short name for them.
  const isLast = last && parents.length === 2;
  const taken = isLast ? `the last free ${kindOf(parents)}` : name(parent);
  const other = `${name(rival)}${isTakeBack ? ", taken back from home," : ""}`;
  const isRivalStuck = rival === stuck?.card;
  const need = isRivalStuck ? "needed it" : useOf(rival, telling);
  if (isStockSwap && !telling.link && !isRivalStuck)
    return `That gave ${taken} to the wrong ${rankOfCard(rival)}: either would do there, but they shift the stock differently, and it was ${other} that had to leave it.`;
  if (telling.link?.kind === "adds-place" && !isRivalStuck)
    return `That gave ${taken} to the wrong ${rankOfCard(rival)}: this one could already take ${telling.hint(telling.link.card)} where it lay, while ${other} ${need}.`;
  if (waits)
    return `That gave ${taken} to ${played ? `${played}, which` : "a card that"} could have waited in the ${waits}: ${other} ${need}.`;
  if (isRivalStuck) {
    const sequel = sequelOf(stuck, name);
    const clause = `, which ${the(rival)} needed${sequel ? ` ${sequel}` : ""}`;
    return `That took ${taken}${isLast && !isUnseen && !sequel ? "" : clause}.`;
  }
  return `That gave ${taken} to the wrong ${rankOfCard(rival)}: ${other} ${need}.`;
}

function coverSentence(spent: Spent<"cover">, telling: Telling): string {
  const { card, covered, head, refuge, wasReady, waits, isEarly } = spent;
  const { name, link, played = aRank(rankOf(card)) } = telling;
  const put = `That put ${played} on ${name(covered)}`;
  if (!refuge) return `${put}.`;
  if (head)
    return `That made the run on ${name(head)} longer, when it could ${wasReady ? "" : "later "}have moved ${wayTo(refuge, name)}${aimOf(telling, ",")}.`;
  // Any card could move to an empty column, so only what for is worth saying.
  if (refuge === "space" || refuge === "cell") {
    const aim = aimOf(telling) || " to get at the cards under it";
    if (isEarly) return `${put} too soon: ${name(covered)} had to be moved first${aimOf(telling, ",")}.`;
    const need = link?.kind === "holds" ? "was needed" : "had to be moved";
    return waits
      ? `${put}, when it could have waited in the ${waits}: ${name(covered)} ${need}${aim}.`
      : `${put}, which ${need}${aim}.`;
  }
  const way = `${wasReady ? "" : "later "}have ${refuge === "home" ? "gone" : "moved"} ${wayTo(refuge, telling.isBrief ? telling.hint : name)}`;
  const gain = link?.kind === "empties" ? " and left an empty column" : aimOf(telling, ",");
  const cover = waits
    ? `covered ${name(covered)} with a card that could have waited in the ${waits}: ${name(covered)}`
    : `covered ${name(covered)}, which`;
  // A card that is pinned looks free to move with its load.
  const parents = spent.isPinned && spent.wait && telling.stuck?.covered ? telling.stuck.wants.parents : [];
  if (parents.length > 0 && link?.kind !== "empties")
    return `That ${cover} never gets ${aParent(parents)} to move to, so it had to stay free to go home.`;
  return `That ${cover} could ${way}${gain}.`;
}

/** Whether a place can be won again after the last was filled, and the harm is that the missed plan had more at once. */
export function takesMore({ kind, left, needed, child }: Spent<"space" | "cell">, stuck?: Stuck): boolean {
  if (!stuck || stuck.played || stuck.room?.isAll || stuck.faceDown > 0 || child) return false;
  return (
    left === 0 &&
    needed === 2 &&
    !(kind === "cell" ? stuck.noCell : stuck.noSpace) &&
    stuck.bridge?.kind !== "parent" &&
    stuck.bridge?.kind !== "home"
  );
}

/** Why the card played never leaves the place that it filled. */
function stayingClause(
  { kind, card, parents }: Spent<"space" | "cell">,
  stuck: Stuck,
  played?: string,
): string {
  if (parents.length === 0) return "a King has no card to move on to";
  const [it, that] = played ? ["it", played] : [theRank(card), theRank(card)];
  if (stuck.isPlayedPinned && kind === "space")
    return stuck.wants.cell
      ? `there is never room to move ${that} on`
      : `${it} needs ${aParent(parents)}, and you can ${stuck.isPlayedTeased ? "get one into a column" : "dig one out"} only by building on ${that} first, which pins it`;
  return `${it} can never get ${aParent(parents)} to move on to${stuck.isPlayedTeased ? " (there is no way to bring one down from the reserve)" : ""}`;
}

/** What makes it hard for the card played to leave the place that it filled, as words to follow "which". */
function drawbackOf(spent: Spent<"space" | "cell">, stuck?: Stuck): string | undefined {
  const { kind, card, left, isTight, parents, rival, hasFreeParent } = spent;
  // One that never leaves has a clause of its own.
  if (stuck?.played) return undefined;
  const isKing = rankOf(card) === KING;
  if (kind === "space" && isKing && parents.length === 0 && rankOf(rival ?? card) !== KING)
    return "has no card to move on to";
  const isWonBack = !!stuck?.room?.isAll && stuck.room.most > 0 && !spent.isLoan;
  if (left === 0 && !isWonBack) return undefined;
  if (kind === "cell" && isKing) return "can leave it only for an empty column or home";
  if ((isTight && left > 0) || hasFreeParent || parents.length === 0) return undefined;
  return `has no free ${kindOf(parents)} to move on to`;
}

function placeSentence(spent: Spent<"space" | "cell">, telling: Telling): string {
  const { kind, card, left, isTight, rival, child, wasReady } = spent;
  const { stuck, link, name, played } = telling;
  const place = kind === "cell" ? "free cell" : "empty column";
  const which = left === 0 ? `the last ${place}` : `one of the ${inWords(left + 1)} ${place}s`;
  const withCard = played ? `${which} with ${played}` : which;
  if (spent.isForRun && rival && left === 0)
    return `That filled ${withCard}${stuck?.played ? " for good" : ""}, when that cell was needed to move ${name(rival)} ${spent.isRunBuilt ? "and its run together" : "later, with a run built on it"}${aimOf(telling, ",")}.`;
  if (child)
    return `That put ${played ?? theRank(card)} in ${which}${stuck?.played ? " for good" : ""}, when ${name(child)} could ${wasReady ? "" : "later "}have gone on ${played ?? "it"}${aimOf(telling, ",")}.`;
  if (spent.parked.length === 2 && left < 2 && !stuck?.played && telling.namesParent)
    return `That filled ${withCard}, when you needed ${left === 0 ? "to keep it and win a second" : "both"}, for ${list(spent.parked.map(name))}${aimOf(telling, ",")}.`;
  if (link?.kind === "repays" && rival)
    return `That gave ${which} to the wrong King: ${name(rival)} would ${deed(link, telling)}.`;
  const aside = drawbackOf(spent, stuck);
  const taken = aside ? `${which} with ${played ?? aRank(rankOf(card))}, which ${aside}` : withCard;
  const filled = `That filled ${taken}`;
  if (
    rival &&
    rankOf(rival) === rankOf(card) &&
    left === 0 &&
    wasReady &&
    (link?.kind === "holds" || link?.kind === "empties")
  )
    return `That gave ${which} to the wrong ${rankOfCard(card)}: ${name(rival)} ${useOf(rival, telling)}.`;
  if (rival && left === 0 && spent.isLoan && stuck?.room?.isAll && stuck.room.most > 0 && !stuck.bridge)
    return `${filled}${stuck.played ? " for good" : ""}, where ${name(rival)} would only have borrowed it${aimOf(telling, ",")}.`;
  if (stuck?.played) return `${filled} for good: ${stayingClause(spent, stuck, played)}.`;
  if (stuck && takesMore(spent, stuck))
    return `${filled}, when two were needed at once to ${stuck.depth > 0 ? `get at ${name(stuck.card)} and move it` : `move ${name(stuck.card)}`}.`;
  if (left > 0 && isTight && (link?.kind === "digs" || link?.kind === "uncovers")) {
    const aim = link.card === stuck?.card ? ` to get at ${name(link.card)} and move it` : aimOf(telling);
    return `${filled}, when ${left === 1 ? "both" : "all"} were needed${aim}.`;
  }
  if (left > 0 && stuck?.hadRun)
    return `${filled}, when ${left === 1 ? "both" : "all"} were needed to move ${name(stuck.card)} with its run.`;
  // With another such place to hand, the rival can still have one.
  if (left > 0 && !isTight) {
    const isInstead = rival && wasReady && link && "guest" in link && link.guest;
    return `That tied up ${taken}${isInstead ? `; a better use for it was ${name(rival)},${aimOf(telling)}` : ""}.`;
  }
  const isRivalPlain = !stuck || link || stuck.bridge || rival === stuck.card;
  if (!rival || !isRivalPlain) return `${filled}.`;
  return kind === "space" && rankOf(card) === KING && rankOf(rival) === KING
    ? `That gave ${which} to the wrong King: ${name(rival)} ${useOf(rival, telling)}.`
    : `${filled}, when ${name(rival)} ${useOf(rival, telling)}.`;
}

function homeSentence({ card, child }: Spent<"sent-home">, telling: Telling): string {
  const { name } = telling;
  const soon = `That sent ${telling.played ?? theRank(card)} home too soon`;
  if (!child) return `${soon}.`;
  return suitOf(child) === suitOf(card)
    ? `${soon}: it buried ${name(child)}, which had to come back down${aimOf(telling)}.`
    : `${soon}: it was a place for ${name(child)}${aimOf(telling, ",")}.`;
}

export function spentSentence(spent: BuildingSpent, telling: Telling): string {
  switch (spent.kind) {
    case "parent":
      return parentSentence(spent, telling);
    case "cover":
      return coverSentence(spent, telling);
    case "space":
    case "cell":
      return placeSentence(spent, telling);
    case "sent-home":
      return homeSentence(spent, telling);
    case "stock-order":
      return stockSentence(spent, { ...telling, isInStock: true });
    case "passed":
      return passSentence(spent, { ...telling, isInStock: true });
  }
}
