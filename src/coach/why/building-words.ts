import { type Card, isCard, rankOf, suitOf } from "../../cards/card.ts";
import { aRank, rankName, SUIT_NAMES } from "../../cards/names.ts";
import type { BuildingLoss, BuildingSpent, Diagnosis, Link, Stuck, Undoing } from "./facts.ts";
import { capital, cardsIn, kindOf, number, the, unprovedClause, wanted } from "./phrases.ts";

const REFUGES = { home: "gone home", space: "moved to an empty column", cell: "moved to a cell" } as const;

type Namer = (card: Card) => string;

/** The far end of a long link. */
function towards(link: Link | undefined, name: Namer): string {
  if ((link?.kind !== "leads" && link?.kind !== "regroups") || !link.for) return "";
  return link.place
    ? `, on the way to ${name(link.place)} that ${the(link.for)} needs`
    : `, on the way to moving ${the(link.for)}`;
}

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
      if (link.step)
        return `${link.step.isHeld ? "hold" : "uncover"} ${name(link.step.card)}${towards(link, name)}`;
      return link.place
        ? `open the way to ${name(link.place)} that ${the(link.for)} needs`
        : `make room for ${the(link.for)}`;
    case "empties":
      return link.atOnce ? "empty a column" : "help to empty a column";
    case "turns-up":
      return "turn up a card";
    case "regroups":
      return `change how the stock falls and bring up ${name(link.card)}${link.card === link.place && link.for ? ` for ${the(link.for)}` : towards(link, name)}`;
  }
}

/** Whether the mistake filled the last place of its kind, and none is ever free again. */
function isCramped(stuck: Stuck, spent?: BuildingSpent): boolean {
  return spent?.kind === "space" ? stuck.noSpace : spent?.kind === "cell" && stuck.noCell;
}

function placeSentence(
  spent: BuildingSpent & { kind: "space" | "cell" },
  stuck: Stuck | undefined,
  aim: string,
  name: Namer,
): string {
  const place = spent.kind === "cell" ? "free cell" : "empty column";
  const which = spent.left === 0 ? `the last ${place}` : `one of the ${number(spent.left + 1)} ${place}s`;
  if (spent.child)
    return `That put ${name(spent.card)} in ${which}${stuck?.played ? " for good" : ""}, when ${name(spent.child)} could have gone on it${aim}.`;
  const filled = `That filled ${which} with ${name(spent.card)}`;
  if (stuck?.played) return `${filled}, which can never leave it.`;
  const isTold = !stuck || spent.rival === stuck.card || spent.link;
  return spent.rival && spent.left === 0 && !stuck?.undoing && isTold
    ? `${filled}, when ${name(spent.rival)} needed it${aim.slice(1)}.`
    : `${filled}.`;
}

/** `name` may give a card's rank alone, so that the whole text names few enough. */
function spentSentence(spent: BuildingSpent, loss: BuildingLoss, isUnseen: boolean, name: Namer): string {
  const stuck = loss.kind === "stuck" ? loss : undefined;
  const link = "link" in spent && loss.kind !== "homeless" ? spent.link : undefined;
  const aim = link ? `, to ${linkPhrase(link, name)}` : "";
  switch (spent.kind) {
    case "parent": {
      // Where suits build rather than colours, there are three parents and no short name for them.
      const isLast = spent.last && spent.parents.length === 2;
      const taken = isLast ? `the last free ${kindOf(spent.parents)}` : name(spent.parent);
      if (spent.rival !== stuck?.card)
        return `That took ${taken}, which ${name(spent.rival)} could have ${spent.isTakeBack ? "come back from home to lie" : "gone"} on${aim}.`;
      return isLast && !isUnseen
        ? `That took ${taken}.`
        : `That took ${taken}, which ${the(stuck.card)} needed.`;
    }
    case "cover": {
      const { card, covered, refuge, wasReady, empties } = spent;
      if (!refuge) return `That put ${name(card)} on ${name(covered)}.`;
      if (refuge === "space" && !wasReady)
        return `That put one more card on ${name(covered)}, which had to be moved later${link?.kind === "empties" ? "" : aim}.`;
      if (empties === "soon" && !wasReady && (!link || link.kind === "leads"))
        return `That covered ${name(covered)}, in a column that could have been emptied.`;
      const way = isCard(refuge) ? `moved to ${name(refuge)}` : REFUGES[refuge];
      const gain =
        empties === "at-once"
          ? " and left an empty column"
          : refuge === "space" && link?.kind === "empties"
            ? ""
            : aim;
      return `That covered ${name(covered)}, which could ${wasReady ? "" : "later "}have ${way}${gain}.`;
    }
    case "space":
    case "cell":
      return placeSentence(spent, stuck, aim, name);
    case "sent-home": {
      const { card, child } = spent;
      const soon = `That sent ${name(card)} home too soon`;
      if (!child) return `${soon}.`;
      return suitOf(child) === suitOf(card)
        ? `${soon}: it buried ${name(child)}, which had to come back down${aim}.`
        : `${soon}: it was a place for ${name(child)}${aim}.`;
    }
    case "stock-order": {
      const changed = `Taking ${name(spent.card)} from the waste changed how the stock falls in threes`;
      if (!spent.missed) return `${changed}.`;
      const use = towards(link, name) || aim;
      return `${changed}: left there, it would have let ${name(spent.missed)} come up${use}.`;
    }
    case "passed":
      if (!spent.card) return "That turned the stock too soon.";
      return spent.wasReady
        ? `That turned the stock past ${name(spent.card)}, which could have been played first${aim}.`
        : `That turned the stock before making a place for ${name(spent.card)}, which had to be played first${aim}.`;
  }
}

/** Whether the sentence on what was spent has already shown what the stuck card lacks. */
function showsNeed({ card }: Stuck, spent?: BuildingSpent): boolean {
  if (!spent) return false;
  if (spent.link && ("for" in spent.link || spent.link.kind === "holds")) return true;
  return ("child" in spent && spent.child === card) || (spent.kind === "parent" && spent.rival === card);
}

function fateOf(stuck: Stuck, spent?: BuildingSpent): string {
  const { card, played, on, buried, depth, wants } = stuck;
  if (played === card)
    return `${the(card)} can never move ${on && on !== buried && spent?.kind === "cover" ? `off ${the(on)}` : "again"}`;
  if (spent?.kind === "cover" && stuck.covered)
    return wants.space
      ? `there is never room to move both ${the(spent.card)} and ${the(card)}`
      : `${the(spent.card)} can never come off it in time`;
  if (played && (spent?.kind === "space" || spent?.kind === "cell") && !spent.child)
    return `you are a ${spent.kind === "cell" ? "cell" : "column"} short for good, with never enough room to move ${the(card)}`;
  if (stuck.wasHomeward && !wants.space) return `${the(card)} can never go home or move`;
  if (depth > 0 && wants.space && !showsNeed(stuck, spent))
    return `there is never room to move both ${the(card)} and the ${depth === 1 ? "card" : `${number(depth)} cards`} on it`;
  if (showsNeed(stuck, spent)) return `${the(card)} can never move`;
  return `${the(card)} can never get ${wanted(wants)} to move to`;
}

/** What comes of the stuck card's staying, as words to follow a clause about it. */
function upshotOf({ card, played, on, buried, faceDown, noSpace, wants }: Stuck): string {
  if (faceDown === 1) return "so the face-down card beneath never turns up";
  if (faceDown > 1) return `so the ${number(faceDown)} face-down cards beneath never turn up`;
  if (buried) return `so ${the(buried)} beneath is buried for good`;
  if (noSpace) return "and no column can ever be emptied";
  if (on && played !== card) return `so ${the(on)} beneath is buried for good`;
  return `so its column can never be emptied${wants.space ? "" : " for a King"}`;
}

function crampedClause(stuck: Stuck, spent: BuildingSpent): string {
  const { card, on, buried, inCell, noCell } = stuck;
  const never = noCell ? "no cell or column can ever be freed again" : "no column can ever be emptied again";
  if (!("rival" in spent) || spent.rival !== card || inCell) return never;
  const fate = buried ? `buries ${the(buried)} for good` : on ? `stays on ${the(on)}` : "never moves";
  return `${never}, so ${the(card)}, which needed one, ${fate}`;
}

function undoingClause(
  { card, place, rival }: Undoing,
  stuck: Stuck,
  spent: BuildingSpent,
  name: Namer,
): string {
  if (card === spent.card && (place === "space" || place === "cell"))
    return `${name(card)} and ${name(rival)} each need ${place === "cell" ? "a cell" : "an empty column"}, and there is never room for both, ${upshotOf(stuck)}`;
  const taken = isCard(place) ? name(place) : place === "cell" ? "a cell" : "an empty column";
  const price =
    place === "home"
      ? `sends ${name(card)} home, which ${name(rival)} needed as a place`
      : place === rival
        ? `covers ${taken}`
        : `takes ${taken}, which ${name(rival)} needed`;
  return `moving ${name(spent.card as Card)} again, by the shortest way, ${price}, ${upshotOf(stuck)}`;
}

function lossClause(loss: BuildingLoss, name: Namer, spent?: BuildingSpent): string {
  if (loss.kind === "homeless") {
    const { card, under } = loss;
    const cause = under ? `${the(under)} can never come off it in time, so ` : "";
    return `${cause}${the(card)} can never go home, nor any higher ${SUIT_NAMES[suitOf(card)].slice(0, -1)}`;
  }
  if (loss.kind === "unproved") return unprovedClause(loss.left);
  if (spent && isCramped(loss, spent)) return crampedClause(loss, spent);
  if (spent && loss.undoing) return undoingClause(loss.undoing, loss, spent, name);
  if (loss.inCell)
    return `${the(loss.card)} can never leave its cell${loss.noSpace ? ", and no column can ever be emptied" : ""}`;
  return `${fateOf(loss, spent)}, ${upshotOf(loss)}`;
}

/** Ways to tell a diagnosis, each naming fewer cards than the one before. */
export function buildingTexts({ spent, loss, isUnseen }: Diagnosis<BuildingSpent, BuildingLoss>): string[] {
  if (!spent) return [`${capital(lossClause(loss, the))}.`];
  const tell = (told: BuildingLoss, name: Namer) =>
    `${spentSentence(spent, told, isUnseen, name)} Now ${lossClause(told, name, spent)}.`;
  const byRank = (card: Card) => `the ${rankName(rankOf(card))}`;
  if (loss.kind !== "stuck") return [tell(loss, the)];
  const bare = { ...loss, buried: undefined, on: undefined };
  const plain = { ...loss, undoing: undefined };
  const named = cardsIn(lossClause(plain, the, spent));
  return [
    tell(loss, the),
    tell(bare, the),
    tell(bare, (card) => (card === spent.card ? byRank(card) : the(card))),
    tell(plain, the),
    tell({ ...bare, undoing: undefined }, the),
    tell(plain, (card) => (named.includes(card) ? the(card) : aRank(rankOf(card)))),
  ];
}
