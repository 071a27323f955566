import { type Card, rankOf } from "../../../cards/card.ts";
import { type Position, pile, topCard } from "../../../games/position.ts";
import {
  type ClearingGame,
  cardsBeneath,
  cardsInPlay,
  coversOf,
  hostRanks,
  tableauOfRank,
} from "../layout.ts";
import type { Clearances } from "./clearances.ts";
import { type Lids, type Shortfall, type Stranded, sharedRanks } from "./facts.ts";
import { shortfallOf } from "./shortfall.ts";

// Where the cards lie that others need, to be played on or paired with.

export function isEverFree(
  game: ClearingGame,
  position: Position,
  clearances: Clearances,
  card: Card,
): boolean {
  const { cards, count } = shortfallOf(clearances, coversOf(game, position, card));
  return count === cards.length;
}

/** In a run game a card may go on the one that covered it, but a pair must both be free. */
function isBlocked(game: ClearingGame, position: Position, card: Card, host: Card): boolean {
  if (coversOf(game, position, host).includes(card)) return true;
  return game.family === "pairing" && coversOf(game, position, card).includes(host);
}

/** The other cards of the same rank that lie on these, and so must be cleared first. */
function twinsAbove(game: ClearingGame, position: Position, cards: readonly Card[]): Card[] {
  const isTwin = (other: Card) =>
    !cards.includes(other) && cards.every((card) => rankOf(card) === rankOf(other));
  return [...new Set(cards.flatMap((card) => coversOf(game, position, card)))].filter(isTwin);
}

/** The cards of the ranks that some need. The tray's is gone before a covered card can use it. */
function hostsLeft(game: ClearingGame, position: Position, cards: readonly Card[]): Card[] {
  const ranks = cards.flatMap((card) => hostRanks(game, rankOf(card)));
  const isSpent = game.family === "run" && cards.every((card) => coversOf(game, position, card).length > 0);
  return cardsInPlay(game, position, ranks).filter((host) => !isSpent || host !== topCard(position, "w"));
}

/** The hosts that at least one of the cards could meet. */
export function usableHosts(game: ClearingGame, position: Position, cards: readonly Card[]): Card[] {
  return hostsLeft(game, position, cards).filter(
    (host) => !cards.every((card) => isBlocked(game, position, card, host)),
  );
}

function subsetsOf(cards: readonly Card[]): Card[][] {
  const last = cards.at(-1);
  if (!last) return [[]];
  const without = subsetsOf(cards.slice(0, -1));
  return [...without, ...without.map((set) => [...set, last])];
}

/** The sets of these cards, all of one rank, that outnumber their hosts. Each host takes one, so no sweep is needed. */
export function countedShortfalls(
  game: ClearingGame,
  position: Position,
  cards: readonly Card[],
): Shortfall[] {
  return subsetsOf(cards)
    .map((set) => ({ cards: set, count: usableHosts(game, position, set).length }))
    .filter(({ cards, count }) => count < cards.length);
}

function supplyFor(
  game: ClearingGame,
  position: Position,
  clearances: Clearances,
  { cards, count }: Shortfall,
): Stranded["supply"] {
  const needs = cards.map((card) => hostRanks(game, rankOf(card)));
  const hosts = hostsLeft(game, position, cards);
  if (!hosts.every((host) => sharedRanks(needs).includes(rankOf(host)))) return "late";
  if (hosts.length === count) return "few";
  const isBeneath = (host: Card) => cards.every((card) => coversOf(game, position, host).includes(card));
  if (hosts.filter((host) => !isBeneath(host)).length === count) return "beneath";
  if (usableHosts(game, position, cards).length === count) return "overlapped";

  if (cards.length === 1 && !hosts.some((host) => isEverFree(game, position, clearances, host)))
    return "buried";
  const twins = twinsAbove(game, position, cards);
  return usableHosts(game, position, [...cards, ...twins]).length <= count + twins.length ? "above" : "late";
}

/** Cards of one rank that lie on every partner of a card and cannot all be cleared, though each is uncovered. */
function lidsOn(
  game: ClearingGame,
  position: Position,
  clearances: Clearances,
  waiting: Card,
): Lids | undefined {
  const [nearest = [], ...others] = usableHosts(game, position, [waiting]).map((host) =>
    coversOf(game, position, host),
  );
  const covers = nearest.filter(
    (cover) => others.every((each) => each.includes(cover)) && isEverFree(game, position, clearances, cover),
  );
  const ofRank = (card: Card) => covers.filter((cover) => rankOf(cover) === rankOf(card));
  const cards = covers.map(ofRank).find((set) => shortfallOf(clearances, set).count < set.length);
  if (!cards) return undefined;
  const hosts = usableHosts(game, position, cards);
  const inReach = hosts.filter((each) => !coversOf(game, position, each).includes(waiting));
  return { cards, isCircle: inReach.length < cards.length && hosts.length >= cards.length };
}

/** A shortfall with what can be seen of it, and its `goal` first. */
export function stranded(
  game: ClearingGame,
  position: Position,
  clearances: Clearances,
  shortfall: Shortfall,
  isOutOfPasses: boolean,
  goal?: Card,
): Stranded {
  const cards = shortfall.cards.toSorted((a, b) => Number(b === goal) - Number(a === goal));
  const first = cards[0] as Card;
  const ofRank = tableauOfRank(position, rankOf(first));
  const hosts = usableHosts(game, position, cards);
  const hopes =
    cards.length === shortfall.count + 1 && shortfall.count > 0
      ? usableHosts(game, position, [first])
      : hosts;
  const talon = [...pile(position, "s").toReversed(), ...(game.family === "run" ? [] : pile(position, "w"))];
  return {
    kind: "stranded",
    cards,
    count: shortfall.count,
    needs: cards.map((card) => hostRanks(game, rankOf(card))),
    supply: supplyFor(game, position, clearances, shortfall),
    inStock: talon.filter((card) => hosts.includes(card)),
    hosts,
    isOutOfPasses,
    above: twinsAbove(game, position, cards),
    lastHope: hopes.length > 1 || game.family === "run" ? undefined : hopes[0],
    isTangled: hosts.every(
      (host) => talon.includes(host) || cards.some((card) => coversOf(game, position, host).includes(card)),
    ),
    lids: game.family === "pairing" ? lidsOn(game, position, clearances, first) : undefined,
    overlapping: hostsLeft(game, position, cards).length - hosts.length,
    wholeRank: ofRank.length === cards.length && ofRank.every((card) => cards.includes(card)),
    buries: cardsBeneath(game, position, first).length,
    leastBuried: Math.min(...cards.map((card) => cardsBeneath(game, position, card).length)),
    isOnePass: game.family === "run",
  };
}
