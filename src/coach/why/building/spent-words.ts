import { type Card, isCard, suitOf } from "../../../cards/card.ts";
import { kindOf, type Namer, number, rankOfCard, the } from "../phrases.ts";
import type { BuildingSpent, Link, Stuck } from "./facts.ts";

type Spent<Kind> = BuildingSpent & { readonly kind: Kind };

/** What the sentence on a move is told beside. */
export interface Telling {
  readonly stuck?: Stuck;
  readonly link?: Link;
  readonly isUnseen: boolean;
  readonly name: Namer;
}

const REFUGES = { home: "gone home", space: "moved to an empty column", cell: "moved to a cell" } as const;

/** A card that the stock no longer turns up, and then the one that the stuck card needed, if that is another. */
function drawnFor(card: Card, { link, name }: Telling): string {
  if ((link?.kind !== "leads" && link?.kind !== "regroups") || !link.place || !link.for) return name(card);
  return `${link.place === card ? "" : `${name(card)}, and so `}${name(link.place)} for ${the(link.for)}`;
}

/** What the card that was shut out would have gone on to do, as words to follow "to". */
function deed(link: Link, telling: Telling): string {
  const { name } = telling;
  switch (link.kind) {
    case "holds":
      return link.cards.length > 2
        ? `start a run down to ${the(link.cards.at(-1) as Card)}`
        : `hold ${link.cards.map(name).join(" and then ")}`;
    case "uncovers":
    case "digs": {
      const verb = link.kind === "digs" ? "dig towards" : "uncover";
      return link.for ? `${verb} ${name(link.card)} for ${the(link.for)}` : `${verb} ${the(link.card)}`;
    }
    case "leads": {
      const { step, place } = link;
      if (step?.user) return `get at ${name(step.card)} for ${name(step.user)}`;
      if (step) return `${step.isHeld ? "hold" : "get at"} ${name(step.card)}`;
      return place
        ? `open the way to ${name(place)} that ${the(link.for)} needs`
        : `make room for ${the(link.for)}`;
    }
    case "empties":
      return link.atOnce ? "empty a column" : `help to empty column ${link.column}`;
    case "turns-up":
      return "turn up a card";
    case "regroups":
      return `change how the stock falls and bring up ${link.card === link.place ? drawnFor(link.card, telling) : name(link.card)}`;
  }
}

/** " to uncover the 4♣", or nothing. After a verb that takes no "to" of its own, it needs a comma. */
function aimOf(telling: Telling, comma = ""): string {
  return telling.link ? `${comma} to ${deed(telling.link, telling)}` : "";
}

function parentSentence(
  { parent, parents, rival, last, isTakeBack }: Spent<"parent">,
  telling: Telling,
): string {
  const { stuck, isUnseen, name } = telling;
  // Where suits build rather than colours, there are three parents and no short name for them.
  const isLast = last && parents.length === 2;
  const taken = isLast ? `the last free ${kindOf(parents)}` : name(parent);
  if (rival === stuck?.card)
    return `That took ${taken}${isLast && !isUnseen ? "" : `, which ${the(rival)} needed`}.`;
  const other = `${name(rival)}${isTakeBack ? ", taken back from home," : ""}`;
  return `That gave ${taken} to the wrong ${rankOfCard(rival)}: ${other} needed it${aimOf(telling)}.`;
}

function coverSentence(
  { card, covered, refuge, wasReady, emptiesColumn }: Spent<"cover">,
  telling: Telling,
): string {
  const { name } = telling;
  if (!refuge) return `That put ${name(card)} on ${name(covered)}.`;
  // Any card could move to an empty column, so only what for is worth saying.
  if (refuge === "space")
    return `That put ${name(card)} on ${name(covered)}, which had to be moved${aimOf(telling) || " later"}.`;
  const way = isCard(refuge) ? `moved to ${name(refuge)}` : REFUGES[refuge];
  const gain = emptiesColumn ? " and left an empty column" : aimOf(telling, ",");
  return `That covered ${name(covered)}, which could ${wasReady ? "" : "later "}have ${way}${gain}.`;
}

function placeSentence(
  { kind, card, left, rival, child }: Spent<"space" | "cell">,
  telling: Telling,
): string {
  const { stuck, link, name } = telling;
  const place = kind === "cell" ? "free cell" : "empty column";
  const which = left === 0 ? `the last ${place}` : `one of the ${number(left + 1)} ${place}s`;
  if (child)
    return `That put ${name(card)} in ${which}${stuck?.played ? " for good" : ""}, when ${name(child)} could have gone on it${aimOf(telling, ",")}.`;
  const filled = `That filled ${which} with ${name(card)}`;
  if (stuck?.played) return `${filled}, which can never leave it.`;
  if (left > 0 && (link?.kind === "digs" || link?.kind === "uncovers"))
    return `${filled}, when ${left === 1 ? "both" : "all"} were needed${link.for ? aimOf(telling) : ` to dig out ${the(link.card)} and move it`}.`;
  const isRivalPlain = !stuck || (!stuck.undoing && (link || rival === stuck.card));
  if (!rival || !isRivalPlain) return `${filled}.`;
  // Only the stuck card is proved to have no other way.
  return `${filled}, when ${name(rival)} ${rival === stuck?.card ? "needed" : "could have used"} it${aimOf(telling)}.`;
}

function homeSentence({ card, child }: Spent<"sent-home">, telling: Telling): string {
  const { name } = telling;
  const soon = `That sent ${name(card)} home too soon`;
  if (!child) return `${soon}.`;
  return suitOf(child) === suitOf(card)
    ? `${soon}: it buried ${name(child)}, which had to come back down${aimOf(telling)}.`
    : `${soon}: it was a place for ${name(child)}${aimOf(telling, ",")}.`;
}

function stockSentence({ card, missed }: Spent<"stock-order">, telling: Telling): string {
  const changed = `Taking ${telling.name(card)} from the waste changed how the stock falls in threes`;
  if (!missed) return `${changed}.`;
  const isFar = telling.link?.kind === "leads" || telling.link?.kind === "regroups";
  return `${changed}: left there, it would have brought up ${drawnFor(missed, telling)}${isFar ? "" : aimOf(telling, ",")}.`;
}

function passSentence({ card, wasReady }: Spent<"passed">, telling: Telling): string {
  if (!card) return "That turned the stock too soon.";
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
