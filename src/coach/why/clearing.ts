import { type Card, KING, rankOf } from "../../cards/card.ts";
import { span } from "../../games/game.ts";
import { type Position, topCard } from "../../games/position.ts";
import { score } from "../../games/referee.ts";
import { arrival } from "../route.ts";
import { bestAttempt } from "./attempt.ts";
import { type Clearances, sweepPairs, sweepRuns } from "./clearing-sweep.ts";
import {
  type Diagnosis,
  type Ending,
  type Loss,
  type Misstep,
  type Shortfall,
  type Spent,
  type Stranded,
  sharedRanks,
} from "./facts.ts";
import {
  type ClearingGame,
  cardsInPlay,
  cardsMoved,
  coversOf,
  hostRanks,
  partnerIn,
  runFrom,
  tableauOf,
} from "./layout.ts";
import { shortfallOf, smallestClashes } from "./shortfall.ts";

/** Long enough to go through a stock, where a card's last chance may lie. */
const LONGEST_ATTEMPT = 40;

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
    ...smallestClashes(clearances, suspects),
    ...ofOneRank.filter(({ cards }) => cards.every(isSuspect)),
  ];
}

function supplyFor(game: ClearingGame, position: Position, { cards, count }: Shortfall): Stranded["supply"] {
  const needs = cards.map((card) => hostRanks(game, card));
  const hosts = cardsInPlay(game, position, needs.flat());
  if (hosts.length === count && hosts.every((host) => sharedRanks(needs).includes(rankOf(host))))
    return "few";
  if (cards.length > 1) return "late";
  const card = cards[0] as Card;
  const others = hosts.filter((host) => !coversOf(game, position, host).includes(card));
  if (others.length === 0) return "beneath";
  // In a run game, a card may go on the one that covered it.
  const covers = game.family === "pairing" ? coversOf(game, position, card) : [];
  return others.every((host) => covers.includes(host)) ? "overlapped" : "late";
}

/** The cards that the best line pairs with, or plays on, those that the mistake used up. */
function heirsOf(game: ClearingGame, { move, best }: Misstep): Card[] {
  return cardsMoved(move).flatMap(
    (card) => (game.family === "pairing" ? partnerIn(best, card) : runFrom(best, card)[1]) ?? [],
  );
}

function stranded(game: ClearingGame, position: Position, shortfall: Shortfall, mistake?: Misstep): Stranded {
  const { cards } = shortfall;
  const covers = cards.flatMap((card) => coversOf(game, position, card));
  const ofRank = tableauOf(position).filter((card) => rankOf(card) === rankOf(cards[0] as Card));
  return {
    kind: "stranded",
    ...shortfall,
    needs: cards.map((card) => hostRanks(game, card)),
    supply: supplyFor(game, position, shortfall),
    wholeRank: ofRank.length === cards.length && ofRank.every((card) => cards.includes(card)),
    covered: cards.every((card) => coversOf(game, position, card).length > 0),
    under:
      mistake && cards.length === 1
        ? [...cardsMoved(mistake.better), ...heirsOf(game, mistake)].find((card) => covers.includes(card))
        : undefined,
  };
}

/** The cards that the best line plays in place of the mistake, or by means of the cards that it used up. */
function cardsDenied(game: ClearingGame, mistake: Misstep): Card[] {
  const { move, best } = mistake;
  if (game.family === "pairing") return [...cardsMoved(best[0]?.move), ...heirsOf(game, mistake)];
  return [...runFrom(best, cardsMoved(best[0]?.move)[0]), ...runFrom(best, cardsMoved(move)[0]).slice(1)];
}

/** Lower is simpler to see, and nearer to the move played. The unit is one more card to name. */
function remoteness(game: ClearingGame, position: Position, loss: Stranded, denied: readonly Card[]): number {
  const { cards, needs, supply } = loss;
  const covers = cards.flatMap((card) => coversOf(game, position, card));
  const isDenied = (card: Card) => denied.includes(card);
  const nearness = cards.some(isDenied) ? 2 : covers.some(isDenied) ? 1.5 : 0;
  const plainness = (supply === "late" ? 0 : 2) + (sharedRanks(needs).length > 0 ? 1.5 : 0);
  return cards.length + covers.length / 10 - nearness - plainness;
}

function lossOf(game: ClearingGame, position: Position, mistake?: Misstep): Loss | undefined {
  const denied = mistake ? cardsDenied(game, mistake) : [];
  let whole: Shortfall | undefined;
  for (const clearances of sweeps(game, position)) {
    if (!clearances) continue;
    const [nearest] = newShortfalls(game, position, clearances, mistake)
      .map((shortfall) => stranded(game, position, shortfall, mistake))
      .map((loss) => ({ loss, remoteness: remoteness(game, position, loss, denied) }))
      .sort((a, b) => a.remoteness - b.remoteness);
    if (nearest) return nearest.loss;
    whole = shortfallOf(clearances, tableauOf(position));
  }
  return whole && whole.count < whole.cards.length ? { kind: "spread", ...whole } : undefined;
}

function spentBy(game: ClearingGame, mistake: Misstep, loss: Loss): Spent {
  const { from, move, best } = mistake;
  const instead = cardsMoved(mistake.better);
  const tray = game.family === "run" ? topCard(from, "w") : undefined;
  if (move === "draw") return { kind: "turn", playable: instead, tray };
  const played = cardsMoved(move) as [Card, ...Card[]];
  const victims = loss.kind === "stranded" ? loss.cards : [];
  const isWanted = (host: Card) => victims.some((card) => hostRanks(game, card).includes(rankOf(host)));
  const link = (card: Card, child?: Card): Spent => {
    const left = cardsInPlay(game, from, [rankOf(card)]).length - 1;
    const childCovered = child !== undefined && coversOf(game, from, child).some((cover) => cover !== card);
    return { kind: "link", card, left, child, childCovered };
  };
  if (tray) {
    const [[card], [rival]] = [played, instead];
    const child = runFrom(best, card)[1];
    const isLink =
      !rival || (child && isWanted(card) && !victims.includes(rival) && rankOf(rival) !== rankOf(card));
    return isLink ? link(card, child) : { kind: "choice", tray, card, rival };
  }
  const hasHeirOnTable = (card: Card) =>
    tableauOf(arrival(mistake)).some((other) => other === partnerIn(best, card));
  const partner = played.find(isWanted) ?? played.find(hasHeirOnTable) ?? played[0];
  const card = played.find((other) => other !== partner);
  if (!card) return link(partner);
  const rival = partnerIn(best, partner);
  return { kind: "partner", card, partner, rival: rival === card ? undefined : rival };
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

export function diagnoseClearing(game: ClearingGame, position: Position, mistake?: Misstep): Diagnosis {
  const proved = lossOf(game, position, mistake);
  const stranded = proved?.kind === "stranded" ? proved : undefined;
  const { moves, end } = bestAttempt(
    position,
    LONGEST_ATTEMPT,
    stranded ? distanceToBite(game, position, stranded) : score,
  );
  const loss = proved ?? { kind: "unproved", left: score(end) };
  return {
    spent: mistake && spentBy(game, mistake, loss),
    loss,
    attempt: moves,
    ending: stranded ? endingAt(game, end, stranded) : { kind: "stalled", left: score(end) },
  };
}
