import { type Card, rankOf } from "../../../cards/card.ts";
import { aRank, cardSign, rankName } from "../../../cards/names.ts";
import { freeCards, placesOver } from "../../../games/overlap.ts";
import type { PairingGame } from "../../../games/pairing/family.ts";
import { isColumn, type PileName, type Position, pile, pileOf } from "../../../games/position.ts";
import { gameOf } from "../../../games/registry.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { solve } from "../../../solver/solve.ts";
import { inWords, list } from "../../../words.ts";
import { arrival, cardOf, cardsOf, type Leg, type Route } from "../../route.ts";
import { sweepPairs } from "../../why/clearing/pairing-sweep.ts";
import { shortfallOf } from "../../why/clearing/shortfall.ts";
import { guestRanks, hostRanks, tableauOf } from "../../why/layout.ts";
import { the, theCards } from "../../why/phrases.ts";
import { explain } from "../../why/why.ts";
import type { Fault } from "./comparison.ts";

const gameAt = (position: Position) => gameOf(position) as RunGame | PairingGame;
const some = (count: number, noun: string) => `${inWords(count)} ${noun}${count === 1 ? "" : "s"}`;
const cardsIn = (position: Position, names: readonly PileName[]) =>
  names.flatMap((name) => pile(position, name));
const ofRank = (cards: readonly Card[], rank: number) => cards.filter((card) => rankOf(card) === rank).length;

function freedBy(route: Route): number {
  const { from } = route[0] as Leg;
  const { rules, columns } = gameAt(from);
  const covered = columns.filter((place) => freeCards(rules.overlaps, from, [place]).length === 0);
  const left = arrival(route.at(-1) as Leg);
  return (
    cardsIn(from, covered).length -
    cardsIn(left, covered).length +
    freeCards(rules.overlaps, left, covered).length
  );
}

const passesUpCards: Fault = ({ played, best }) => {
  const cards = best.flatMap(cardsOf);
  if (played.move !== "draw" || cards.length === 0) return undefined;
  const named =
    cards.length > 3 ? `a run of ${inWords(cards.length)} from ${the(cards[0] as Card)}` : theCards(cards);
  return `It turns the stock with ${named} there to be played.`;
};

const freesLess: Fault = ({ own, best }) => {
  const [ours, theirs] = [freedBy(own), freedBy(best)];
  const better = cardOf(best[0] as Leg);
  if (!better || theirs <= ours) return undefined;
  return `It uncovers ${some(ours, "card")}, where starting with ${the(better)} uncovers ${inWords(theirs)}.`;
};

const runsShorter: Fault = ({ own, best }) => {
  const [ours, theirs] = [own.flatMap(cardsOf), best.flatMap(cardsOf)];
  if (theirs.length <= ours.length || own.at(-1)?.move !== "draw") return undefined;
  return `Its run ends after ${some(ours.length, "card")}, where ${the(theirs[0] as Card)} leads to ${inWords(theirs.length)}.`;
};

/** The face-up cards of a rank that wait on the table at the end of a route, and the cards that they could still go with. */
function needsAfter(route: Route, rank: number, unseen: readonly Card[]) {
  const after = arrival(route.findLast(({ move }) => move !== "draw") ?? (route[0] as Leg));
  const game = gameAt(after);
  const onTable = cardsIn(after, game.columns);
  const toCome = [
    ...onTable,
    ...(game.family === "pairing"
      ? cardsIn(after, ["s", "w"])
      : unseen.filter((card) => !onTable.includes(card))),
  ];
  const waiting = ofRank(
    onTable.filter((card) => !unseen.includes(card)),
    rank,
  );
  const hosts = hostRanks(game, rank);
  const supply = hosts.reduce((sum, host) => sum + ofRank(toCome, host), 0);
  return { waiting, hosts, supply, spare: supply - waiting };
}

const spendsAPartner: Fault = ({ played, own, best, unseen }) => {
  const game = gameAt(played.from);
  const [tightest] = own
    .flatMap(cardsOf)
    .flatMap((card) =>
      guestRanks(game, rankOf(card)).map((rank) => ({ card, rank, ...needsAfter(own, rank, unseen) })),
    )
    .filter(
      ({ rank, waiting, spare }) => waiting > 0 && spare <= 1 && spare < needsAfter(best, rank, unseen).spare,
    )
    .sort((a, b) => a.spare - b.spare);
  if (!tightest) return undefined;
  const { card, rank, hosts, supply, waiting } = tightest;
  const partners = list(
    hosts.map((partner) => rankName(partner) + (supply === 1 ? "" : "s")),
    "or",
  );
  const wanting = waiting === 1 ? rankName(rank) : some(waiting, rankName(rank));
  const spends = cardsOf(played).includes(card) ? "It spends" : "Its run spends";
  return `${spends} ${the(card)}, which leaves ${inWords(supply)} ${partners} for the ${wanting} on the table.`;
};

const leavesAnEnd: Fault = ({ played, own, best }) => {
  const game = gameAt(played.from);
  const isLeft = (card: Card) =>
    hostRanks(game, rankOf(card)).length === 1 && ofRank(own.flatMap(cardsOf), rankOf(card)) === 0;
  const end = best.flatMap(cardsOf).find(isLeft);
  const [partner] = end ? hostRanks(game, rankOf(end)) : [];
  return end && `It passes up ${the(end)}, which only ${aRank(partner as number)} can take.`;
};

const takesAnothersPartner: Fault = ({ played, best }) => {
  const [ours, theirs] = [cardsOf(played), cardsOf(best[0] as Leg)];
  const [shared, taken] = [
    ours.find((card) => theirs.includes(card)),
    ours.find((card) => !theirs.includes(card)),
  ];
  const left = theirs.find((card) => card !== shared);
  if (!shared || !taken || !left || !isColumn(pileOf(played.from, left))) return undefined;
  return `It spends ${the(shared)} on ${the(taken)}, and leaves ${the(left)} in the way of the cards beneath.`;
};

const takesTheShallower: Fault = ({ played, best }) => {
  const [card, better] = [cardOf(played), cardOf(best[0] as Leg)];
  const depth = (top: Card) => pile(played.from, pileOf(played.from, top)).length;
  if (!card || !gameOf(played.from).hasPar) return undefined;
  if (better && depth(better) > depth(card))
    return `It takes from a column of ${inWords(depth(card))}, and leaves ${the(better)} on one of ${inWords(depth(better))}.`;
  return depth(card) === 1 && "It empties a column, which leaves one card fewer to start a run from.";
};

const leavesMoreBuried: Fault = ({ played, best }) => {
  const { from } = played;
  const { rules, columns } = gameAt(from);
  const [card, better] = [cardOf(played), cardOf(best[0] as Leg)];
  if (!card || !better) return undefined;
  const [ours, theirs] = [card, better].map((top) => {
    const beneath = columns.filter((place) =>
      placesOver(rules.overlaps, place).some((over) => over === pileOf(from, top)),
    );
    return beneath.length;
  }) as [number, number];
  return (
    theirs > ours &&
    `It takes ${the(card)}, with ${some(ours, "card")} waiting on it, and leaves ${the(better)}, with ${inWords(theirs)}.`
  );
};

const uncoversTheWrongCard: Fault = ({ played, best }) => {
  const [ours, theirs] = [played, best[0] as Leg].map((leg) => {
    const card = cardOf(leg);
    return card && pile(leg.from, pileOf(leg.from, card)).at(-2);
  });
  const cover = cardOf(best[0] as Leg) as Card;
  return (
    ours &&
    theirs &&
    `It uncovers ${the(ours)}, and leaves the more useful ${cardSign(theirs)} under ${the(cover)}.`
  );
};

/** Whether a pyramid is lost even with the whole stock to hand, and so however the unseen cards lie. */
function isLostInAnyOrder(position: Position): boolean {
  // A loss of counting takes the solver no search, which spares most moves the sweep.
  if (solve(position, { nodes: 1, line: false }).verdict !== "unwinnable") return false;
  const [clearances, cards] = [
    sweepPairs(gameAt(position) as PairingGame, position, "any"),
    tableauOf(position),
  ];
  return !!clearances && shortfallOf(clearances, cards).count < cards.length;
}

const strandsACard: Fault = ({ played, unseen }) => {
  const after = arrival(played);
  if (!isLostInAnyOrder(after)) return undefined;
  const { text, claims, cards } = explain(after, played);
  return claims.length > 0 && !cards.some((card) => unseen.includes(card)) && text;
};

export const RUN_FAULTS = [
  passesUpCards,
  freesLess,
  runsShorter,
  spendsAPartner,
  leavesMoreBuried,
  leavesAnEnd,
  takesTheShallower,
  uncoversTheWrongCard,
];
export const PAIRING_FAULTS = [passesUpCards, strandsACard, takesAnothersPartner, spendsAPartner, freesLess];
