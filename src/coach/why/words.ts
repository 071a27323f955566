import { type Card, isCard, isRed, PACK, rankOf, suitOf } from "../../cards/card.ts";
import { aRank, cardSign, counted, rankName } from "../../cards/names.ts";
import {
  type Diagnosis,
  type Ending,
  type Loss,
  type Merit,
  type Spent,
  type Stranded,
  type Stuck,
  sharedRanks,
  type Wants,
  type Whereabouts,
} from "./facts.ts";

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

const REFUGES = { home: "gone home", space: "moved to an empty column", cell: "moved to a cell" } as const;

/** "the J♠ instead of the K♠", or where ranks alone would not tell them apart, "the wrong Jack". */
function choiceOf(card: Card, rival: Card | undefined, name: (card: Card) => string): string {
  if (!rival) return name(card);
  const areAlike = rankOf(card) === rankOf(rival) && [card, rival].some((each) => name(each) !== the(each));
  return areAlike ? `the wrong ${rankOfCard(card)}` : `${name(card)} instead of ${name(rival)}`;
}

/** `name` may give a card's rank alone, so that the whole text names few enough. */
function spentSentence(spent: Spent, loss: Loss, name: (card: Card) => string): string {
  const stuck = loss.kind === "stuck" ? loss : undefined;
  switch (spent.kind) {
    case "parent": {
      // Where suits build rather than colours, there are three parents and no short name for them.
      const isPlain = spent.last && spent.rival === stuck?.card && spent.parents.length === 2;
      if (isPlain) return `That took the last free ${kindOf(spent.parents)}.`;
      return `That took ${name(spent.parent)}, which ${name(spent.rival)} could have gone on.`;
    }
    case "cover": {
      const { card, covered, refuge, wasReady, empties } = spent;
      if (empties === "soon")
        return `That covered ${name(covered)}, in a column that could have been emptied.`;
      if (!refuge) return `That put ${name(card)} on ${name(covered)}.`;
      const way = isCard(refuge) ? `moved to ${name(refuge)}` : REFUGES[refuge];
      return `That covered ${name(covered)}, which could ${wasReady ? "" : "later "}have ${way}${empties ? " and left an empty column" : ""}.`;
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
    case "passed":
      return spent.card
        ? `That turned the stock past ${name(spent.card)} before it had been played.`
        : "That turned the stock too soon.";
    case "turn": {
      const { playable, tray } = spent;
      if (playable.length === 0) return "That used up a turn of the stock.";
      const done = playable.length > 1 ? "been paired" : "been played";
      return `That turned the stock when ${list(playable.map(name))} could have ${tray ? `gone on ${name(tray)}` : done}.`;
    }
    case "link": {
      const card = spent.left === 0 ? `the last ${rankOfCard(spent.card)}` : name(spent.card);
      const used = `That used up ${card} too soon`;
      if (!spent.child) return `${used}.`;
      const child = name(spent.child);
      return spent.childCovered
        ? `${used}, before ${child} was free to follow it.`
        : `${used}: in a later run it would have led on to ${child}.`;
    }
    case "choice":
      return `That spent the tray's ${rankOfCard(spent.tray)} on ${choiceOf(spent.card, spent.rival, name)}.`;
    case "partner":
      return `That spent ${name(spent.partner)} on ${choiceOf(spent.card, spent.rival, name)}.`;
  }
}

/** Whether the sentence on what was spent has already shown what the stuck card lacks. */
function showsNeed({ card, wants }: Stuck, spent: Spent): boolean {
  if (spent.kind === "space" || spent.kind === "cell") return wants[spent.kind];
  if (spent.kind === "parent") return spent.rival === card;
  return spent.kind === "sent-home" && spent.child === card;
}

function fateOf(stuck: Stuck, spent?: Spent): string {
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

function stuckClause(stuck: Stuck, spent?: Spent): string {
  const { card, buried, faceDown, noSpace } = stuck;
  if (stuck.inCell)
    return `${the(card)} can never leave its cell${noSpace ? ", and no column can ever be emptied" : ""}`;
  const clause = `${the(card)} ${fateOf(stuck, spent)}`;
  if (faceDown === 1) return `${clause}, so the face-down card under it never turns up`;
  if (faceDown > 1) return `${clause}, so the ${number(faceDown)} face-down cards under it never turn up`;
  if (buried) return `${clause}, so ${the(buried)} beneath is buried for good`;
  return noSpace
    ? `${clause}, and no column can ever be emptied`
    : `${clause}, so its column can never be emptied`;
}

function strandedClause({ cards, count, wholeRank, under }: Stranded): string {
  const [first] = cards as [Card];
  if (under) return `${the(first)}, under ${the(under)}, is stranded`;
  if (count === 0) return `${theCards(cards)} ${cards.length === 1 ? "is" : "are"} stranded`;
  if (wholeRank)
    return `only ${number(count)} of the ${number(cards.length)} ${rankOfCard(first)}s can be cleared`;
  if (count < cards.length - 1) return `only ${number(count)} of ${theCards(cards)} can be cleared`;
  return `${theCards(cards)} cannot ${cards.length === 2 ? "both" : "all"} be cleared`;
}

const anyOf = (ranks: readonly number[]) => list(ranks.map(aRank), "or");

/** What cards that share no rank each need. */
function separateNeeds({ cards, needs }: Stranded): string {
  if (cards.length > 2) return "no order of play reaches them all in time";
  const [first, second] = needs.map(anyOf);
  return `one needs ${first} and the other ${second}, and only one can be reached in time`;
}

/** What stranded cards need, and why they do not get it. */
function supplyClause(loss: Stranded): string {
  const { cards, count, supply, covered } = loss;
  const ranks = sharedRanks(loss.needs);
  if (ranks.length === 0) return separateNeeds(loss);
  const need =
    new Set(cards.map(rankOf)).size === 1
      ? `${cards.length === 1 ? "it" : "each"} needs ${anyOf(ranks)}`
      : `they compete for the ${list(ranks.map((rank) => `${rankName(rank)}s`))}`;
  if (supply === "few")
    return `${need}, and ${count === 0 ? "none is" : `only ${number(count)} ${count === 1 ? "is" : "are"}`} left`;
  if (supply === "beneath") return `${need}, and all that are left lie under it`;
  if (supply === "overlapped") return `${need}, and cannot pair with one that lies on it or under it`;
  if (count > 0) return `${need}, and too few come at the right time`;
  return covered
    ? `${need}, and cannot be uncovered in time for one`
    : `${need}, and none can reach ${cards.length === 1 ? "it" : "them"} any more`;
}

function lossClause(loss: Loss, spent?: Spent): string {
  switch (loss.kind) {
    case "stuck":
      return stuckClause(loss, spent);
    case "homeless":
      return `${the(loss.card)} can never go home`;
    case "stranded":
      return `${strandedClause(loss)}: ${supplyClause(loss)}`;
    case "spread":
      return `every line leaves at least ${counted(loss.cards.length - loss.count, "card")}, though not always the same`;
    case "unproved":
      return `every line loses, though no short reason was found: the best try leaves ${counted(loss.left, "card")}`;
  }
}

function textOf({ spent, loss }: Diagnosis, name: (card: Card) => string): string {
  return spent
    ? `${spentSentence(spent, loss, name)} Now ${lossClause(loss, spent)}.`
    : `${capital(lossClause(loss))}.`;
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
  if (ending.kind === "stalled")
    return `This try gets no further, with ${counted(ending.left, "card")} left.`;
  const card = capital(the(ending.card));
  switch (ending.kind) {
    case "covered":
      return `${card} is still under ${the(ending.by)}.`;
    case "nowhere": {
      const { wants, places } = ending;
      if (places.length === 0) return `${card} needs ${wanted(wants)}, and there is none.`;
      const where = [...new Set(places)].map((place) => {
        const parents = wants.parents.filter((_, index) => places[index] === place);
        return `${theCards(parents)} ${parents.length === 1 ? "is" : "are"} ${PLACES[place]}`;
      });
      return `${card} has nowhere to go: ${list(where)}.`;
    }
    case "waiting": {
      const ranks = list(ending.needs.map(rankName), "or");
      if (ending.hope === "some") return `${card} is still waiting for ${anyOf(ending.needs)}.`;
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
  const { spent, loss } = diagnosis;
  const victims = loss.kind === "stranded" ? loss.cards : [];
  const marked = (text: string) => [...new Set([...cardsIn(text), ...victims])];
  const full = textOf(diagnosis, the);
  const named = marked(textOf({ ...diagnosis, spent: undefined }, the));
  const text =
    marked(full).length <= MOST_CARDS
      ? full
      : textOf(diagnosis, (card) => (named.includes(card) ? the(card) : aRank(rankOf(card))));
  // "The last free red 6" names a card too.
  const cards = [...new Set([...marked(text), ...(spent?.kind === "parent" ? [spent.parent] : [])])];
  return { text, cards: cards.slice(0, MOST_CARDS), ending: endingSentence(diagnosis.ending) };
}

const PLACE_NAMES = { space: "column", cell: "cell" } as const;

function meritClause(merit: Merit): string {
  switch (merit.kind) {
    case "empties":
      return merit.moves === 1
        ? `empties a ${PLACE_NAMES[merit.place]}`
        : `helps to empty a ${PLACE_NAMES[merit.place]} in ${number(merit.moves)} moves`;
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
      return `works round to ${the(merit.card)}`;
    case "moves-first":
      return `gets ${the(merit.card)} away before it is covered`;
    case "plays-waste":
      return `lets ${the(merit.card)} be played before the stock is turned`;
    case "leaves-in-waste":
      return `leaves ${the(merit.card)} for a later pass`;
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
      return `keeps the ${merit.place === "cell" ? "free cell" : "empty column"} for ${the(merit.for)}`;
    case "links":
      return `saves ${the(merit.card)} for a later run of ${number(merit.length)} cards`;
    case "runs":
      return merit.length === 2
        ? `lets ${the(merit.card)} follow`
        : `starts a run of ${number(merit.length)} cards that reaches ${the(merit.card)}`;
  }
}

export function purposeInWords(merits: readonly Merit[]): string {
  const [first, second] = merits.map(meritClause);
  if (!first || !second) return first ?? "keeps the best result within reach";
  const [card, other] = cardsIn(first);
  return `${first} and ${card && !other ? second.replace(`for ${the(card)}`, "for it") : second}`;
}
