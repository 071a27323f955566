import { type Card, isRed, PACK, rankOf, suitOf } from "../../cards/card.ts";
import { aRank, cardSign, counted, rankName } from "../../cards/names.ts";
import type { Diagnosis, Ending, Loss, Merit, Spent, Stranded, Stuck, Wants, Whereabouts } from "./facts.ts";

const MOST_CARDS = 4;
const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

const number = (count: number) => NUMBERS[count] ?? String(count);
const the = (card: Card) => `the ${cardSign(card)}`;
const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
const rankOfCard = (card: Card) => rankName(rankOf(card));

/** "a, b and c". */
function list(items: readonly string[], conjunction = "and"): string {
  return items.length > 1
    ? `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`
    : items.join("");
}

const theCards = (cards: readonly Card[]) => `the ${list(cards.map(cardSign))}`;

/** "red 6", or where the colours are mixed, "6 of another suit". */
function kindOf(parents: readonly Card[]): string {
  const [first] = parents as [Card];
  const colours = new Set(parents.map((card) => (isRed(suitOf(card)) ? "red" : "black")));
  return colours.size === 1
    ? `${[...colours][0]} ${rankOfCard(first)}`
    : `${rankOfCard(first)} of another suit`;
}

/** "a red 6 or an empty column". */
function wanted({ parents, space, cell }: Wants): string {
  const parent = parents.length > 0 && kindOf(parents);
  const places = [
    parent && `${/^[A8]/.test(parent) ? "an" : "a"} ${parent}`,
    cell && "a free cell",
    space && "an empty column",
  ];
  return list(
    places.filter((place) => place !== false),
    "or",
  );
}

/** `name` may give a card's rank alone, so that the whole text names few enough. */
function spentSentence(spent: Spent, loss: Loss, name: (card: Card) => string): string {
  const stuck = loss.kind === "stuck" ? loss : undefined;
  switch (spent.kind) {
    case "parent":
      if (spent.last && spent.rival === stuck?.card)
        return `That took the last free ${kindOf(spent.parents)}.`;
      return `That took ${name(spent.parent)}, ${spent.last ? "the only free" : "a"} place for ${name(spent.rival)}.`;
    case "cover": {
      const alone = spent.alone ? ", the last card of its column" : "";
      const forGood = stuck?.played && stuck.played !== stuck.card ? " for good" : "";
      return `That covered ${name(spent.covered)}${forGood}${alone}.`;
    }
    case "space":
    case "cell": {
      const place = spent.kind === "cell" ? "free cell" : "empty column";
      const which = spent.left === 0 ? `the last ${place}` : `one of ${number(spent.left + 1)} ${place}s`;
      return `That filled ${which} with ${name(spent.card)}${stuck?.played ? ", which can never leave it" : ""}.`;
    }
    case "sent-home":
      return `That sent ${name(spent.card)} home too soon${spent.child ? `: it was a place for ${name(spent.child)}` : ""}.`;
    case "stock-order":
      return `Taking ${name(spent.card)} from the waste changed which cards the next pass turns up.`;
    case "turn": {
      if (spent.playable.length === 0) return "That used up a turn of the stock.";
      const play = spent.tray
        ? `gone on ${name(spent.tray)}`
        : spent.playable.length > 1
          ? "been paired"
          : "been played";
      return `That turned the stock when ${list(spent.playable.map(name))} could have ${play}.`;
    }
    case "link": {
      const card = spent.left === 0 ? `the last ${rankOfCard(spent.card)}` : name(spent.card);
      return `That used up ${card} too soon${spent.child ? `: it was a way to reach ${name(spent.child)}` : ""}.`;
    }
    case "choice":
      return `That spent the tray's ${rankOfCard(spent.tray)} on ${name(spent.card)} instead of ${name(spent.rival)}.`;
    case "partner":
      return `That spent ${name(spent.partner)} on ${name(spent.card)}${spent.rival ? ` instead of ${name(spent.rival)}` : ""}.`;
  }
}

function stuckClause({ card, buried, faceDown, noSpace, played }: Stuck): string {
  const clause = `${the(card)} can never move${played === card ? " again" : ""}`;
  if (faceDown === 1) return `${clause}, so the face-down card under it never turns up`;
  if (faceDown > 1) return `${clause}, so the ${number(faceDown)} face-down cards under it never turn up`;
  const space = noSpace ? ", and no column can ever be emptied" : "";
  if (buried) return `${clause}, so ${the(buried)} under it is buried for good${space}`;
  return noSpace ? clause + space : `${clause}, so its column can never be emptied`;
}

function strandedClause({ cards, count, wholeRank }: Stranded): string {
  const [first] = cards as [Card];
  if (count === 0) return `${theCards(cards)} ${cards.length === 1 ? "is" : "are"} stranded`;
  if (wholeRank)
    return `only ${number(count)} of the ${number(cards.length)} ${rankOfCard(first)}s can be cleared`;
  if (count < cards.length - 1) return `only ${number(count)} of ${theCards(cards)} can be cleared`;
  return `${theCards(cards)} cannot ${cards.length === 2 ? "both" : "all"} be cleared`;
}

/** What stranded cards need, and why they do not get it. */
function supplyClause({ cards, count, needs, supply, covered }: Stranded): string {
  if (needs.length === 0)
    return `digging out ${cards.length === 2 ? "one strands the other" : "the others strands one of them"}`;
  const isOne = cards.length === 1;
  const sameRank = new Set(cards.map(rankOf)).size === 1;
  const ranks = list(needs.map(aRank), "or");
  const need = isOne
    ? `it needs ${ranks}`
    : sameRank
      ? `each needs ${ranks}`
      : `they compete for the ${list(needs.map((rank) => `${rankName(rank)}s`))}`;
  if (supply === "few")
    return `${need}, and ${count === 0 ? "none is" : `only ${number(count)} ${count === 1 ? "is" : "are"}`} left`;
  if (supply === "overlapped") return `${need}, and any that are left lie under it or on it`;
  if (count > 0) return `${need}, and too few come at the right time`;
  return `${need}, and none can reach ${isOne ? "it" : "them"} ${covered ? "once uncovered" : "any more"}`;
}

function lossClause(loss: Loss): string {
  switch (loss.kind) {
    case "stuck":
      return stuckClause(loss);
    case "homeless":
      return `${the(loss.card)} can never go home`;
    case "stranded":
      return `${strandedClause(loss)}: ${supplyClause(loss)}`;
    case "spread":
      return `every line leaves at least ${counted(loss.cards.length - loss.count, "card")}, though not always the same`;
    case "unproved":
      return `no one card can be shown to be stuck, but the best try found stalls with ${counted(loss.left, "card")} left`;
  }
}

function textOf({ spent, loss }: Diagnosis, name: (card: Card) => string): string {
  if (spent) return `${spentSentence(spent, loss, name)} Now ${lossClause(loss)}.`;
  const need =
    loss.kind === "stuck"
      ? ` ${capital(the(loss.card))} needs ${wanted(loss.wants)}, and can never get one.`
      : "";
  return `${capital(lossClause(loss))}.${need}`;
}

const PLACES: Readonly<Record<Whereabouts, string>> = {
  beneath: "under it",
  covered: "covered",
  home: "home",
  cell: "in a cell",
  reserve: "in the reserve",
  stock: "in the stock",
};

function endingSentence(ending: Ending): string {
  if (ending.kind === "stalled") return `This try stalls with ${counted(ending.left, "card")} left.`;
  const card = capital(the(ending.card));
  switch (ending.kind) {
    case "covered":
      return `${card} is still under ${the(ending.by)}.`;
    case "nowhere": {
      const { wants, places } = ending;
      if (places.length === 0) return `${card} needs ${wanted(wants)}, and there is none.`;
      const where =
        new Set(places).size === 1
          ? `${theCards(wants.parents)} are ${PLACES[places[0] as Whereabouts]}`
          : list(
              wants.parents.map(
                (parent, index) => `${the(parent)} is ${PLACES[places[index] as Whereabouts]}`,
              ),
            );
      return `${card} has nowhere to go: ${where}.`;
    }
    case "waiting": {
      const ranks = list(ending.needs.map(rankName), "or");
      if (ending.hope === "some")
        return `${card} is still waiting for ${list(ending.needs.map(aRank), "or")}.`;
      return `${card} is free, but no ${ranks} ${ending.hope === "gone" ? "is left" : "can reach it now"}.`;
    }
  }
}

/** In the order of the text. */
function cardsIn(text: string): Card[] {
  const place = (card: Card) => text.indexOf(cardSign(card));
  return PACK.filter((card) => place(card) >= 0).sort((a, b) => place(a) - place(b));
}

export function wordsFor(diagnosis: Diagnosis): { text: string; cards: Card[]; ending: string } {
  const { loss } = diagnosis;
  const victims = loss.kind === "stranded" ? loss.cards : [];
  const marked = (text: string) => [...new Set([...cardsIn(text), ...victims])];
  const full = textOf(diagnosis, the);
  const named = marked(textOf({ ...diagnosis, spent: undefined }, the));
  const text =
    marked(full).length <= MOST_CARDS
      ? full
      : textOf(diagnosis, (card) => (named.includes(card) ? the(card) : aRank(rankOf(card))));
  return { text, cards: marked(text), ending: endingSentence(diagnosis.ending) };
}

const PLACE_NAMES = { space: "column", cell: "cell" } as const;

function meritClause(merit: Merit): string {
  switch (merit.kind) {
    case "empties":
      return merit.moves === 1
        ? `empties a ${PLACE_NAMES[merit.place]}`
        : `leads to an empty ${PLACE_NAMES[merit.place]} in ${number(merit.moves)} moves`;
    case "regains":
      return `wins a ${PLACE_NAMES[merit.place]} back ${merit.moves <= 2 ? "at once" : `in ${number(merit.moves)} moves`}`;
    case "turns-up":
      return "turns up a card";
    case "frees":
      return `frees ${the(merit.card)}`;
    case "digs":
      return `digs towards ${the(merit.card)}`;
    case "sends-home":
      return `lets ${the(merit.card)} go home`;
    case "brings-up":
      return `goes on to ${the(merit.card)}`;
    case "leaves-free":
      return `leaves ${the(merit.card)} free to move`;
    case "hosts":
      return `makes a place for ${the(merit.card)}`;
    case "takes":
      return `clears ${the(merit.card)} while it can`;
    case "uncovers":
      return `uncovers ${the(merit.card)} for ${the(merit.for)}`;
    case "uncovers-in-time":
      return `uncovers ${the(merit.card)} in time for ${the(merit.for)}`;
    case "saves":
      return `saves ${the(merit.card)} for ${the(merit.for)}`;
    case "keeps-free":
      return `keeps ${the(merit.card)} free for ${the(merit.for)}`;
    case "keeps":
      return `keeps the ${PLACE_NAMES[merit.place]} for ${the(merit.for)}`;
    case "links": {
      const more = merit.length > 1 ? ` and ${number(merit.length - 1)} more` : "";
      return `saves ${the(merit.card)} for later, when ${the(merit.to)}${more} can follow it`;
    }
    case "runs":
      return merit.length === 2
        ? `lets ${the(merit.last)} follow`
        : `starts a run of ${number(merit.length)} that reaches ${the(merit.last)}`;
  }
}

export function purposeInWords(merits: readonly Merit[]): string {
  return list(merits.map(meritClause)) || "keeps the best result within reach";
}
