import { type Card, isCard, rankOf } from "../../cards/card.ts";
import { aRank } from "../../cards/names.ts";
import type { BuildingLoss, BuildingSpent, Diagnosis, Link, Stuck } from "./facts.ts";
import { capital, cardsIn, kindOf, number, the, unprovedClause, wanted } from "./phrases.ts";

const REFUGES = { home: "gone home", space: "moved to an empty column", cell: "moved to a cell" } as const;

type Namer = (card: Card) => string;

/** What the card that was shut out would have gone on to do, as words to follow "to". */
function linkPhrase(link: Link, name: Namer): string {
  switch (link.kind) {
    case "holds": {
      const last = the(link.cards.at(-1) as Card);
      if (link.cards.length > 2) return `start a run down to ${last}`;
      return `hold ${link.cards.map(name).join(" and then ")}`;
    }
    case "uncovers":
    case "digs": {
      const verb = link.kind === "digs" ? "dig towards" : "uncover";
      return link.for ? `${verb} ${name(link.card)} for ${the(link.for)}` : `${verb} ${the(link.card)}`;
    }
    case "leads":
      return isCard(link.place)
        ? `help ${the(link.for)} onto ${name(link.place)}`
        : `help to ${link.place === "cell" ? "free a cell" : "empty a column"} for ${the(link.for)}`;
    case "empties":
      return link.atOnce ? "empty a column" : "help to empty a column";
    case "turns-up":
      return "turn up a card";
  }
}

/** `name` may give a card's rank alone, so that the whole text names few enough. */
function spentSentence(spent: BuildingSpent, loss: BuildingLoss, name: Namer): string {
  const stuck = loss.kind === "stuck" ? loss : undefined;
  const aim = "link" in spent && spent.link ? `, to ${linkPhrase(spent.link, name)}` : "";
  switch (spent.kind) {
    case "parent": {
      // Where suits build rather than colours, there are three parents and no short name for them.
      const isPlain = spent.last && spent.rival === stuck?.card && spent.parents.length === 2;
      if (isPlain) return `That took the last free ${kindOf(spent.parents)}.`;
      return `That took ${name(spent.parent)}, which ${name(spent.rival)} could have gone on${aim}.`;
    }
    case "cover": {
      const { card, covered, refuge, wasReady, empties } = spent;
      if (!refuge) return `That put ${name(card)} on ${name(covered)}.`;
      if (empties === "soon" && !aim)
        return `That covered ${name(covered)}, in a column that could have been emptied.`;
      const way = isCard(refuge) ? `moved to ${name(refuge)}` : REFUGES[refuge];
      return `That covered ${name(covered)}, which could ${wasReady ? "" : "later "}have ${way}${aim || (empties ? " and left an empty column" : "")}.`;
    }
    case "space":
    case "cell": {
      const place = spent.kind === "cell" ? "free cell" : "empty column";
      const which = spent.left === 0 ? `the last ${place}` : `one of ${number(spent.left + 1)} ${place}s`;
      if (aim && spent.rival) return `That filled ${which}, where ${the(spent.rival)} could have gone${aim}.`;
      return `That filled ${which} with ${name(spent.card)}${stuck?.played ? ", which can never leave it" : ""}.`;
    }
    case "sent-home":
      return `That sent ${name(spent.card)} home too soon${spent.child ? `: it was a place for ${name(spent.child)}${aim}` : ""}.`;
    case "stock-order":
      return spent.missed && stuck
        ? `Taking ${name(spent.card)} from the waste regrouped the stock, which would have turned up ${name(spent.missed)} for ${the(stuck.card)}.`
        : `Taking ${name(spent.card)} from the waste changed which cards the next pass turns up.`;
    case "passed":
      return spent.card
        ? `That turned the stock past ${name(spent.card)}, which could have been played first${aim}.`
        : "That turned the stock too soon.";
  }
}

/** Whether the sentence on what was spent has already shown what the stuck card lacks. */
function showsNeed({ card }: Stuck, spent: BuildingSpent): boolean {
  if (spent.kind === "space" || spent.kind === "cell") return spent.rival === card;
  if (spent.kind === "parent") return spent.rival === card;
  return spent.kind === "sent-home" && spent.child === card;
}

function fateOf(stuck: Stuck, spent?: BuildingSpent): string {
  const { card, played, on, buried, faceDown } = stuck;
  if (played === card)
    return on && on !== buried && spent?.kind === "cover"
      ? `can never move off ${the(on)}`
      : "can never move again";
  if (stuck.covered)
    return played ? `is shut in by ${the(played)} for good` : "has nowhere to go even if it is uncovered";
  if (!spent || !showsNeed(stuck, spent)) return `can never get ${wanted(stuck.wants)} to move to`;
  return on && !buried && faceDown === 0 ? `can never move off ${the(on)}` : "can never move";
}

/** A card under others is not where a player would look for the cause. */
function whereIs({ depth, on, covered, faceDown }: Stuck): string {
  if (depth < 2 || covered || faceDown > 0) return "";
  return on ? `, under ${number(depth)} cards,` : ", the deepest card of its column,";
}

function stuckClause(stuck: Stuck, spent?: BuildingSpent): string {
  const { card, buried, faceDown, noSpace } = stuck;
  if (stuck.inCell)
    return `${the(card)} can never leave its cell${noSpace ? ", and no column can ever be emptied" : ""}`;
  const clause = `${the(card)}${whereIs(stuck)} ${fateOf(stuck, spent)}`;
  if (faceDown === 1) return `${clause}, so the face-down card under it never turns up`;
  if (faceDown > 1) return `${clause}, so the ${number(faceDown)} face-down cards under it never turn up`;
  if (buried) return `${clause}, so ${the(buried)} beneath is buried for good`;
  return noSpace
    ? `${clause}, and no column can ever be emptied`
    : `${clause}, so its column can never be emptied${stuck.wants.space ? "" : " for a King"}`;
}

function lossClause(loss: BuildingLoss, spent?: BuildingSpent): string {
  if (loss.kind === "stuck") return stuckClause(loss, spent);
  return loss.kind === "homeless" ? `${the(loss.card)} can never go home` : unprovedClause(loss.left);
}

/** Ways to tell a diagnosis, each naming fewer cards than the one before. */
export function buildingTexts({ spent, loss }: Diagnosis<BuildingSpent, BuildingLoss>): string[] {
  if (!spent) return [`${capital(lossClause(loss))}.`];
  const tell = (told: BuildingLoss, name: Namer) =>
    `${spentSentence(spent, told, name)} Now ${lossClause(told, spent)}.`;
  const named = cardsIn(lossClause(loss, spent));
  const bare = loss.kind === "stuck" && loss.noSpace ? { ...loss, buried: undefined } : loss;
  return [
    tell(loss, the),
    tell(bare, the),
    tell(loss, (card) => (named.includes(card) ? the(card) : aRank(rankOf(card)))),
  ];
}
