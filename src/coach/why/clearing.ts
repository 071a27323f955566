import { type Card, KING, rankOf } from "../../cards/card.ts";
import { span } from "../../games/game.ts";
import { isColumn, type Position, pileOf } from "../../games/position.ts";
import { score } from "../../games/referee.ts";
import { bestAttempt } from "./attempt.ts";
import { type Clearances, sweepPairs, sweepRuns } from "./clearing-sweep.ts";
import {
  type ClearingLoss,
  type ClearingSpent,
  type Diagnosis,
  type Ending,
  type Misstep,
  type Shortfall,
  type Stranded,
  sharedRanks,
} from "./facts.ts";
import { type ClearingGame, cardsInPlay, cardsMoved, coversOf, hostRanks, tableauOf } from "./layout.ts";
import { type Lead, leadsOf, plainSpending } from "./leads.ts";
import { shortfallOf, smallestClashes } from "./shortfall.ts";

/** Long enough to go through a stock, where a card's last chance may lie. */
const LONGEST_ATTEMPT = 40;
/** A loss that nothing joins to the move reads worse than the longest story. */
const UNCONNECTED = 6;

/** The quicker sweep first, which also finds the plainer causes. */
function* sweeps(game: ClearingGame, position: Position): Generator<Clearances | undefined> {
  if (game.family === "pairing") yield sweepPairs(game, position, "any");
  yield game.family === "pairing" ? sweepPairs(game, position, "as-dealt") : sweepRuns(game, position);
}

/** The shortfalls that the best line did not have, and that are small enough to name or all of one rank. */
function newShortfalls(
  game: ClearingGame,
  position: Position,
  clearances: Clearances,
  leads: readonly Lead[],
  mistake?: Misstep,
): Shortfall[] {
  const tableau = tableauOf(position);
  const cleared = mistake?.best.length ? mistake.best.flatMap(({ move }) => cardsMoved(move)) : tableau;
  const isWanted = (card: Card) => cleared.includes(card);
  const ofOneRank = span(1, KING)
    .map((rank) =>
      shortfallOf(
        clearances,
        tableau.filter((card) => rankOf(card) === rank),
      ),
    )
    .filter(({ cards, count }) => count < cards.filter(isWanted).length);
  // If a card is never uncovered, or needs no other, the cause lies above it.
  const isSuspect = (card: Card) => {
    const { cards, count } = shortfallOf(clearances, coversOf(game, position, card));
    return count === cards.length && hostRanks(game, card).length > 0;
  };
  const suspects = tableau.filter((card) => isWanted(card) && isSuspect(card));
  return [
    ...smallestClashes(
      clearances,
      suspects,
      leads.map(({ goal }) => goal),
    ),
    ...ofOneRank.filter(({ cards }) => cards.every(isSuspect)),
  ];
}

/** In a run game a card may go on the one that covered it, but a pair must both be free. */
function isBlocked(game: ClearingGame, position: Position, card: Card, host: Card): boolean {
  if (coversOf(game, position, host).includes(card)) return true;
  return game.family === "pairing" && coversOf(game, position, card).includes(host);
}

function supplyFor(game: ClearingGame, position: Position, { cards, count }: Shortfall): Stranded["supply"] {
  const needs = cards.map((card) => hostRanks(game, card));
  const hosts = cardsInPlay(game, position, needs.flat());
  if (hosts.length === count && hosts.every((host) => sharedRanks(needs).includes(rankOf(host))))
    return "few";
  if (cards.length > 1) return "late";
  const card = cards[0] as Card;
  if (hosts.every((host) => coversOf(game, position, host).includes(card))) return "beneath";
  if (hosts.every((host) => isBlocked(game, position, card, host))) return "overlapped";
  return game.family === "run" && hosts.every((host) => isColumn(pileOf(position, host))) ? "tabled" : "late";
}

function stranded(game: ClearingGame, position: Position, shortfall: Shortfall, lead?: Lead): Stranded {
  const cards = shortfall.cards.toSorted((a, b) => Number(b === lead?.goal) - Number(a === lead?.goal));
  const first = cards[0] as Card;
  const ofRank = tableauOf(position).filter((card) => rankOf(card) === rankOf(first));
  const hosts = cardsInPlay(game, position, hostRanks(game, first));
  return {
    kind: "stranded",
    cards,
    count: shortfall.count,
    needs: cards.map((card) => hostRanks(game, card)),
    supply: supplyFor(game, position, shortfall),
    hosts: {
      left: hosts.length,
      blocked: hosts.filter((host) => isBlocked(game, position, first, host)).length,
    },
    wholeRank: ofRank.length === cards.length && ofRank.every((card) => cards.includes(card)),
    buries: tableauOf(position).filter((card) => coversOf(game, position, card).includes(first)).length,
    covered: cards.every((card) => coversOf(game, position, card).length > 0),
  };
}

/** Lower is simpler to see, and nearer to the move played. The unit is one more card to name. */
function remoteness({ cards, needs, supply }: Stranded, lead?: Lead): number {
  const isCounted = supply !== "late" && supply !== "tabled";
  const plainness = (isCounted ? 1.5 : 0) + (sharedRanks(needs).length > 0 ? 1 : 0);
  return cards.length + (lead?.length ?? UNCONNECTED) - plainness;
}

/** The loss that makes the shortest story, with the lead that joins it to the mistake. */
function lossOf(
  game: ClearingGame,
  position: Position,
  mistake?: Misstep,
): { loss?: ClearingLoss; lead?: Lead } {
  const leads = mistake ? leadsOf(game, mistake) : [];
  let whole: Shortfall | undefined;
  for (const clearances of sweeps(game, position)) {
    if (!clearances) continue;
    const [nearest] = newShortfalls(game, position, clearances, leads, mistake)
      .map((shortfall) => {
        const lead = leads.find(({ goal }) => shortfall.cards.includes(goal));
        const loss = stranded(game, position, shortfall, lead);
        return { loss, lead, remoteness: remoteness(loss, lead) };
      })
      .sort((a, b) => a.remoteness - b.remoteness);
    if (nearest) return nearest;
    whole = shortfallOf(clearances, tableauOf(position));
  }
  return {
    loss: whole && whole.count < whole.cards.length ? { kind: "spread", ...whole } : undefined,
    lead: leads[0],
  };
}

function endingAt(game: ClearingGame, end: Position, { cards, count }: Stranded): Ending {
  const left = cards.filter((card) => tableauOf(end).includes(card));
  const card = left.find((card) => coversOf(game, end, card).length === 0) ?? (left[0] as Card);
  const [by] = coversOf(game, end, card);
  if (by) return { kind: "covered", card, by };
  const needs = hostRanks(game, card);
  const isRuledOut = cards.length - left.length === count;
  const hope = cardsInPlay(game, end, needs).length === 0 ? "gone" : isRuledOut ? "none" : "some";
  return { kind: "waiting", card, needs, hope };
}

/** Counts the cards still to clear before all that can go have gone, and the rest lie bare. */
function distanceToBite(game: ClearingGame, start: Position, { cards, count }: Stranded) {
  const inTheWay = new Set(cards.flatMap((card) => [card, ...coversOf(game, start, card)]));
  return (position: Position) =>
    tableauOf(position).filter((card) => inTheWay.has(card)).length - (cards.length - count);
}

export function diagnoseClearing(
  game: ClearingGame,
  position: Position,
  mistake?: Misstep,
): Diagnosis<ClearingSpent, ClearingLoss> {
  const { loss: proved, lead } = lossOf(game, position, mistake);
  const stranded = proved?.kind === "stranded" ? proved : undefined;
  const { moves, end } = bestAttempt(
    position,
    LONGEST_ATTEMPT,
    stranded ? distanceToBite(game, position, stranded) : score,
  );
  const loss = proved ?? { kind: "unproved", left: score(end) };
  return {
    spent: mistake && (lead?.spent ?? plainSpending(game, mistake)),
    loss,
    attempt: moves,
    ending: stranded ? endingAt(game, end, stranded) : { kind: "stalled", left: score(end) },
  };
}
