import type { Card } from "../../../cards/card.ts";
import { isCard, KING, rankOf, suitOf } from "../../../cards/card.ts";
import { SUIT_NAMES } from "../../../cards/names.ts";
import { inWords } from "../../../words.ts";
import { aCardLike, aParent, kindOf, type Namer, rankOfCard, the } from "../phrases.ts";
import type { BuildingSpent, Link, Passes, Place, Stuck } from "./facts.ts";
import { PLACES } from "./purpose-words.ts";

type Spent<Kind> = BuildingSpent & { readonly kind: Kind };

/** What the sentence on a move is told beside. */
export interface Telling {
  readonly stuck?: Stuck;
  readonly link?: Link;
  readonly isUnseen: boolean;
  readonly name: Namer;
  /** Whether there is room to say which card the stuck one would have moved to. */
  readonly namesParent: boolean;
}

/** Words to follow "go". */
const wayTo = (place: Place, name: Namer) => (isCard(place) ? `to ${name(place)}` : PLACES[place]);

/** Whether the card that a link names is the very one that the stuck card would have moved to. */
const isParentShown = ({ bridge }: Stuck, link?: Link) =>
  bridge?.kind === "parent" &&
  !!link &&
  link.kind !== "adds-place" &&
  "card" in link &&
  link.card === bridge.card;

/** What the card that was shut out would have gone on to do, as words to follow "to". */
function deed(link: Link, name: Namer): string {
  switch (link.kind) {
    case "empties":
      return "empty a column";
    case "frees-cell":
      return "free a cell";
    case "turns-up":
      return `turn up ${link.card ? name(link.card) : "a card"}`;
    case "holds":
      return `hold ${name(link.card)}`;
    case "adds-place":
      return `make one more place for ${aCardLike(link.card)}`;
    case "uncovers":
      return `uncover ${name(link.card)}`;
    case "digs":
      return `dig towards ${name(link.card)}`;
    case "reaches":
      return `get at ${name(link.card)} in the waste`;
    case "regroups":
      return `shift the stock's threes and bring up ${name(link.card)}`;
  }
}

/** What the stuck card would have gained in the end, as words to follow "to". Nothing if the link has shown it. */
function endInView({ bridge, card, wants }: Stuck, { link, name, namesParent }: Telling): string | undefined {
  const isShown = link && "card" in link && link.card === card;
  if (!bridge || (isShown && !(bridge.kind === "space" && bridge.column))) return undefined;
  switch (bridge.kind) {
    case "parent":
      if (bridge.isTakeBack) return `bring ${name(bridge.card)} back down for ${name(card)}`;
      if (!namesParent) return `get ${aParent(wants.parents)} for ${name(card)}`;
      return `${bridge.isUncovered ? "uncover" : "place"} ${name(bridge.card)} for ${name(card)} to go on`;
    case "space":
      if (link?.kind === "empties") return undefined;
      return bridge.column ? `empty column ${bridge.column}` : "win a column back";
    case "cell":
      return link?.kind === "frees-cell" ? undefined : "free a cell";
    case "home":
      return `build the ${SUIT_NAMES[suitOf(card)]} up to ${name(card)}`;
    case "digs":
      return link?.kind === "digs" && bridge.isDirect ? undefined : `get down to ${name(card)}`;
  }
}

/** " to uncover the 4♣ and so empty a column", or nothing. After a verb that takes no "to" of its own, it needs a comma. */
function aimOf(telling: Telling, comma = ""): string {
  const { link, name, stuck } = telling;
  const first = link && deed(link, name);
  if (stuck && link && isParentShown(stuck, link))
    return `${comma} to ${first}, a place for ${name(stuck.card)}`;
  if (link?.kind === "holds" && stuck?.bridge?.kind === "digs" && stuck.bridge.cover === link.card)
    return `${comma} to ${first}, which lies on ${name(stuck.card)}`;
  const end = stuck && endInView(stuck, telling);
  const { kind, column, isOwnColumn, isFar } = stuck?.bridge ?? {};
  const emptying =
    first && end && column && kind !== "space" && link?.kind !== "empties" && `empty column ${column}`;
  // Emptying a column says enough of the digging in it.
  const means = [!(emptying && isOwnColumn) && first, emptying].filter(Boolean).join(", then ");
  // A column may be won by digging, or be needed for it.
  const joint =
    kind === "space" && link?.kind === "digs" ? " and " : isFar ? ", and in the end " : ", and so ";
  const deeds = [means, end].filter(Boolean);
  return deeds.length > 0 ? `${comma} to ${deeds.join(joint)}` : "";
}

/** Only the stuck card is proved to have no other way. */
const useOf = (rival: Card, telling: Telling) =>
  `${rival === telling.stuck?.card ? "needed" : "could have used"} it${aimOf(telling)}`;

/** Why a card that lay on a parent already needed another. */
function sequelOf({ on, sequel }: Stuck, name: Namer): string | undefined {
  if (!on || !sequel) return undefined;
  return sequel.card === on
    ? `so that ${name(on)} under it could go ${wayTo(sequel.place, name)}`
    : `to free ${name(on)} under it for ${name(sequel.card)}`;
}

function parentSentence(
  { card, parent, parents, rival, last, couldWait, isTakeBack }: Spent<"parent">,
  telling: Telling,
): string {
  const { stuck, isUnseen, name } = telling;
  // Where suits build rather than colours, there are three parents and no short name for them.
  const isLast = last && parents.length === 2;
  const taken = isLast ? `the last free ${kindOf(parents)}` : name(parent);
  const other = `${name(rival)}${isTakeBack ? ", taken back from home," : ""}`;
  const need = rival === stuck?.card ? "needed it" : useOf(rival, telling);
  if (couldWait)
    return `That gave ${taken} to ${name(card)}, which could have waited in the waste: ${other} ${need}.`;
  if (rival === stuck?.card) {
    const sequel = sequelOf(stuck, name);
    const clause = `, which ${the(rival)} needed${sequel ? ` ${sequel}` : ""}`;
    return `That took ${taken}${isLast && !isUnseen && !sequel ? "" : clause}.`;
  }
  return `That gave ${taken} to the wrong ${rankOfCard(rival)}: ${other} ${need}.`;
}

function coverSentence(
  { card, covered, refuge, wasReady, couldWait }: Spent<"cover">,
  telling: Telling,
): string {
  const { name } = telling;
  if (!refuge) return `That put ${name(card)} on ${name(covered)}.`;
  // Any card could move to an empty column, so only what for is worth saying.
  if (refuge === "space")
    return `That put ${name(card)} on ${name(covered)}, which ${telling.link?.kind === "holds" ? "was needed" : "had to be moved"}${aimOf(telling) || " later"}.`;
  const way = `${refuge === "home" ? "gone" : "moved"} ${wayTo(refuge, name)}`;
  const gain = telling.link?.kind === "empties" ? " and left an empty column" : aimOf(telling, ",");
  const cover = couldWait
    ? `covered ${name(covered)} with a card that could have waited in the waste: ${name(covered)}`
    : `covered ${name(covered)}, which`;
  return `That ${cover} could ${wasReady ? "" : "later "}have ${way}${gain}.`;
}

function placeSentence(
  { kind, card, left, parents, rival, child, wasReady }: Spent<"space" | "cell">,
  telling: Telling,
): string {
  const { stuck, link, name } = telling;
  const place = kind === "cell" ? "free cell" : "empty column";
  const which = left === 0 ? `the last ${place}` : `one of the ${inWords(left + 1)} ${place}s`;
  if (child)
    return `That put ${name(card)} in ${which}${stuck?.played ? " for good" : ""}, when ${name(child)} could ${wasReady ? "" : "later "}have gone on it${aimOf(telling, ",")}.`;
  const filled = `That filled ${which} with ${name(card)}`;
  if (stuck?.played)
    return parents.length > 0
      ? `${filled} for good: it can never get ${aParent(parents)} to move on to.`
      : `${filled} for good: a King has no card to move on to.`;
  if (left > 0 && (link?.kind === "digs" || link?.kind === "uncovers")) {
    const aim = link.card === stuck?.card ? ` to get at ${name(link.card)} and move it` : aimOf(telling);
    return `${filled}, when ${left === 1 ? "both" : "all"} were needed${aim}.`;
  }
  const isRivalPlain = !stuck || link || stuck.bridge || rival === stuck.card;
  if (!rival || !isRivalPlain) return `${filled}.`;
  return kind === "space" && rankOf(card) === KING && rankOf(rival) === KING
    ? `That gave ${which} to the wrong King: ${name(rival)} ${useOf(rival, telling)}.`
    : `${filled}, when ${name(rival)} ${useOf(rival, telling)}.`;
}

function homeSentence({ card, child }: Spent<"sent-home">, telling: Telling): string {
  const { name } = telling;
  const soon = `That sent ${name(card)} home too soon`;
  if (!child) return `${soon}.`;
  return suitOf(child) === suitOf(card)
    ? `${soon}: it buried ${name(child)}, which had to come back down${aimOf(telling)}.`
    : `${soon}: it was a place for ${name(child)}${aimOf(telling, ",")}.`;
}

function stockSentence({ card, missed, before = [] }: Spent<"stock-order">, telling: Telling): string {
  const changed = `Taking ${telling.name(card)} from the waste so soon shifted the stock's threes`;
  if (!missed) return `${changed}.`;
  const { stuck, name } = telling;
  const isParent = stuck?.bridge?.kind === "parent" && stuck.bridge.card === missed;
  const earlier = before.filter((each) => each !== card);
  const played = earlier.length > 1 ? `${inWords(earlier.length)} other stock cards` : earlier.map(name)[0];
  const way = played ? `playing ${played} instead would have` : "left there, it would have";
  return `${changed}: ${way} brought up ${name(missed)} on a later pass${isParent ? ` for ${name(stuck.card)}` : aimOf(telling, ",")}.`;
}

/** What a draw did to the card that it passed, where passes are limited. */
function passedWith({ isRedeal, left }: Passes, card: string): string {
  if (isRedeal)
    return `${left === 0 ? "began the last pass" : "used up a pass"} with ${card} still on the waste`;
  if (left === 0) return `buried ${card} in the waste, with no pass left to bring it round`;
  return `drew past ${card}, with only ${left === 1 ? "one more pass" : `${inWords(left)} more passes`} to come`;
}

function passSentence({ card, wasReady, passes }: Spent<"passed">, telling: Telling): string {
  if (!card) return "That turned the stock too soon.";
  if (passes) {
    const missed = wasReady ? "it could have been played first" : "it had to be given a place first";
    return `That ${passedWith(passes, telling.name(card))}: ${missed}${aimOf(telling, ",")}.`;
  }
  const passed = wasReady
    ? `past ${telling.name(card)}, which could have been`
    : `before making a place for ${telling.name(card)}, which had to be`;
  return `That turned the stock ${passed} played first${aimOf(telling, ",")}.`;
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
      return stockSentence(spent, telling);
    case "passed":
      return passSentence(spent, telling);
  }
}
