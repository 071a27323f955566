import { ACE, type Card, KING, rankOf } from "../../../cards/card.ts";
import { rankName } from "../../../cards/names.ts";
import { freeCards } from "../../../games/overlap.ts";
import type { PairingGame } from "../../../games/pairing/family.ts";
import { type PileName, type Position, pile, pileOf } from "../../../games/position.ts";
import { gameOf } from "../../../games/registry.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { arrival, cardOf, cardsOf, type Leg, type Route } from "../../route.ts";
import { number, the, theCards } from "../../why/phrases.ts";
import type { Fault } from "./comparison.ts";

const gameAt = (position: Position) => gameOf(position) as RunGame | PairingGame;
const some = (count: number, noun: string) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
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
    cards.length > 3 ? `a run of ${number(cards.length)} from ${the(cards[0] as Card)}` : theCards(cards);
  return `It turns the stock with ${named} there to be played.`;
};

const freesLess: Fault = ({ own, best }) => {
  const [ours, theirs] = [freedBy(own), freedBy(best)];
  const better = cardOf(best[0] as Leg);
  if (!better || theirs <= ours) return undefined;
  return `It uncovers ${some(ours, "card")}, where starting with ${the(better)} uncovers ${number(theirs)}.`;
};

const runsShorter: Fault = ({ own, best }) => {
  const [ours, theirs] = [own.flatMap(cardsOf), best.flatMap(cardsOf)];
  if (theirs.length <= ours.length || own.at(-1)?.move !== "draw") return undefined;
  return `Its run ends after ${some(ours.length, "card")}, where ${the(theirs[0] as Card)} leads to ${number(theirs.length)}.`;
};

/** The ranks that a card of this rank could leave with, or follow. */
function partnersOf(game: RunGame | PairingGame, rank: number): number[] {
  if (game.family === "pairing") return [KING - rank];
  const around = game.rules.wraps ? [rank - 1 || KING, (rank % KING) + 1] : [rank - 1, rank + 1];
  return around.filter((other) => other >= ACE && other <= KING);
}

const spendsAPartner: Fault = ({ played, unseen }) => {
  const after = arrival(played);
  const game = gameAt(after);
  const showing = cardsIn(after, game.columns).filter((card) => !unseen.includes(card));
  const toCome = cardsIn(after, [...game.columns, "s", ...(game.family === "pairing" ? ["w" as const] : [])]);
  const [tightest] = cardsOf(played)
    .flatMap((card) => partnersOf(game, rankOf(card)).map((rank) => ({ card, rank })))
    .map(({ card, rank }) => {
      const partners = partnersOf(game, rank);
      const supply = partners.reduce((sum, partner) => sum + ofRank(toCome, partner), 0);
      return { card, rank, partners, supply, waiting: ofRank(showing, rank) };
    })
    .filter(({ waiting, supply }) => waiting > 0 && supply <= waiting + 1)
    .sort((a, b) => a.supply - a.waiting - (b.supply - b.waiting));
  if (!tightest) return undefined;
  const { card, rank, partners, supply, waiting } = tightest;
  const left = some(supply, partners.length === 1 ? rankName(rankOf(card)) : "neighbour");
  return `It spends ${the(card)}, which leaves ${left} for the ${some(waiting, rankName(rank)).replace(/^one /, "")} on the table.`;
};

const takesTheShallower: Fault = ({ played, best }) => {
  const [card, better] = [cardOf(played), cardOf(best[0] as Leg)];
  const depth = (top: Card) => pile(played.from, pileOf(played.from, top)).length;
  if (!card || !gameOf(played.from).hasPar) return undefined;
  if (better && depth(better) > depth(card))
    return `It takes from a column of ${number(depth(card))}, and leaves ${the(better)} on one of ${number(depth(better))}.`;
  return depth(card) === 1 && "It empties a column, which leaves one card fewer to start a run from.";
};

export const RUN_FAULTS = [passesUpCards, freesLess, runsShorter, spendsAPartner, takesTheShallower];
export const PAIRING_FAULTS = [passesUpCards, spendsAPartner, freesLess];
