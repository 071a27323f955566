import { type Card, KING, rankOf } from "../../../cards/card.ts";
import { span } from "../../../games/game.ts";
import type { Position } from "../../../games/position.ts";
import { positionAfter, score } from "../../../games/referee.ts";
import { arrival } from "../../route.ts";
import { bestAttempt } from "../attempt.ts";
import type { ClearingLoss, Diagnosis, Ending, Misstep, Try } from "../facts.ts";
import {
  type ClearingGame,
  cardsInPlay,
  cardsMoved,
  coversOf,
  faceDownCards,
  hostRanks,
  tableauOf,
  tableauOfRank,
} from "../layout.ts";
import {
  type ClearingSpent,
  isOneShortage,
  type Lead,
  type Merit,
  type Shortfall,
  type Spread,
  type Stranded,
  sharedRanks,
} from "./facts.ts";
import { leadsOf, plainestRun, plainSpending } from "./leads.ts";
import { clearingPurpose } from "./purpose.ts";
import { shortfallOf, smallestClashes } from "./shortfall.ts";
import { countedShortfalls, isEverFree, stranded } from "./supply.ts";
import { type Clearances, sweepPairs, sweepRuns, type TimedSweep, timePairs } from "./sweep.ts";
import { followUntilBroken, isTwinChoice, spoiltRun } from "./thread.ts";

/** Long enough to go through a stock, where a card's last chance may lie. */
const LONGEST_ATTEMPT = 40;
/** A loss that nothing joins to the move reads worse than the longest story. */
const UNCONNECTED = 6;
/** A story this much longer than that of the plainest spoilt run is worth telling only if it ends at a card that is surely stranded. */
const FURTHEST = 2.75;
/** How many of the cards nearest to the move are searched for a clash of their own. */
const GOALS_SOUGHT = 6;
/** What each card that competes with the stranded one adds to a story. */
const RIVAL = 0.4;
/** A shortage that can be counted on the table is the easiest to see. */
const PLAINNESS = { few: 2, beneath: 1.5, overlapped: 1.5, buried: 1, above: 0.5, late: 0 };

interface Sweep extends Partial<TimedSweep> {
  /** Whether what only this sweep finds is down to the order of the stock. */
  readonly isOutOfPasses?: boolean;
}

/** The quicker sweep first, which also finds the plainer causes. */
function* sweeps(game: ClearingGame, position: Position): Generator<Sweep> {
  if (game.family === "run") return yield sweepRuns(game, position) ?? {};
  const loose = sweepPairs(game, position, "any");
  yield { clearances: loose };
  yield { ...timePairs(game, position), isOutOfPasses: loose !== undefined };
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
  const cleared =
    mistake && mistake.best.length > 1 ? mistake.best.flatMap(({ move }) => cardsMoved(move)) : tableau;
  const isWanted = (card: Card) => cleared.includes(card);
  const ranks = span(1, KING).map((rank) => tableauOfRank(position, rank));
  const ofOneRank = ranks
    .map((cards) => shortfallOf(clearances, cards))
    .filter(({ cards, count }) => count < cards.filter(isWanted).length);
  // If a card is never uncovered, or needs no other, the cause lies above it.
  const isSuspect = (card: Card) =>
    isEverFree(game, position, clearances, card) && hostRanks(game, rankOf(card)).length > 0;
  const suspects = tableau.filter((card) => isWanted(card) && isSuspect(card));
  return [
    ...smallestClashes(
      clearances,
      suspects,
      [...new Set(leads.map(({ goal }) => goal))].slice(0, GOALS_SOUGHT),
    ),
    ...ofOneRank.filter(({ cards }) => cards.every(isSuspect)),
    ...ranks.flatMap((cards) => countedShortfalls(game, position, cards.filter(isSuspect).filter(isWanted))),
  ];
}

/** Lower is simpler to see, and nearer to the move played. The unit is one more card to name. */
function remoteness({ cards, needs, supply }: Stranded, lead?: Lead): number {
  const plainness = PLAINNESS[supply] + (sharedRanks(needs).length > 0 ? 1 : 0);
  // "The three Kings" is one thing to take in, and so is "another card".
  const size =
    cards.length > 1 && new Set(cards.map(rankOf)).size === 1 ? 1.2 : 1 + (cards.length - 1) * RIVAL;
  return size + (lead?.length ?? UNCONNECTED) - plainness;
}

interface Story {
  readonly loss?: ClearingLoss;
  readonly lead?: Lead;
}

/** Whether a reader can follow a lead to the stranded cards, and see on the table why they fall short. */
function isPlain({ cards, needs, supply }: Stranded, mistake: Misstep, lead?: Lead): boolean {
  if (!lead || lead.isFar) return false;
  if (supply !== "late" || cards.length === 1) return true;
  // Any other clash is a trade-off, settled all over the table.
  return isOneShortage(needs) && !isTwinChoice(mistake);
}

/** The loss of the whole table, if there is one. */
function spreadOf(position: Position, clearances: Clearances, mistake?: Misstep): Spread | undefined {
  const whole = shortfallOf(clearances, tableauOf(position));
  const last = mistake?.best.at(-1);
  const par = last && score(arrival(last));
  return whole.count < whole.cards.length ? { kind: "spread", ...whole, par } : undefined;
}

/** The loss that makes the shortest story, with the lead that joins it to the mistake. */
function lossOf(game: ClearingGame, position: Position, mistake?: Misstep): Story {
  let story: Story = {};
  for (const { clearances, firstTurn, isOutOfPasses = false } of sweeps(game, position)) {
    const leads = mistake ? leadsOf(game, mistake, firstTurn) : [];
    const plainest = game.family === "run" ? plainestRun(leads) : undefined;
    story = { loss: story.loss, lead: plainest ?? leads[0] };
    if (!clearances) continue;
    const near = leads.filter(({ length }) => !plainest || length < plainest.length + FURTHEST);
    const stories = newShortfalls(game, position, clearances, plainest ? [plainest, ...near] : near, mistake)
      .map((shortfall) => {
        const lead = (shortfall.count === 0 ? leads : near).find(({ goal }) =>
          shortfall.cards.includes(goal),
        );
        const loss = stranded(game, position, clearances, shortfall, isOutOfPasses, lead?.goal);
        return { loss, lead, remoteness: remoteness(loss, lead) };
      })
      .sort((a, b) => a.remoteness - b.remoteness);
    const spread = spreadOf(position, clearances, mistake);
    if (mistake && plainest && spread)
      return (
        // A trade-off is told by the nearest run that it spoilt. The cards that clash are too far from it to name.
        stories.find(({ loss, lead }) => isPlain(loss, mistake, lead)) ?? {
          loss: { ...spread, clash: stories[0]?.loss },
          lead: plainest,
        }
      );
    if (stories[0]) return stories[0];
    story = { ...story, loss: spread };
  }
  return story;
}

function endingAt(game: ClearingGame, end: Position, { cards, count }: Stranded): Ending {
  const left = cards.filter((card) => tableauOf(end).includes(card));
  const card = left.find((card) => coversOf(game, end, card).length === 0) ?? (left[0] as Card);
  const [by] = coversOf(game, end, card);
  if (by) return { kind: "covered", card, by };
  const needs = hostRanks(game, rankOf(card));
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

/** Where no one card is stuck, the run that was spoilt shows more, and sooner, than the long way to the end. */
function tryAgainst(game: ClearingGame, position: Position, loss?: ClearingLoss, broken?: Try): Try {
  if (broken && (loss?.kind !== "stranded" || (loss.supply === "late" && loss.cards.length > 1)))
    return broken;
  const distance = loss?.kind === "stranded" ? distanceToBite(game, position, loss) : score;
  const { moves, end } = bestAttempt(position, LONGEST_ATTEMPT, distance);
  if (broken && broken.attempt.length < moves.length) return broken;
  return {
    attempt: moves,
    ending: loss?.kind === "stranded" ? endingAt(game, end, loss) : { kind: "stalled", left: score(end) },
  };
}

/** In a game that deals face down, a later run cannot be foreseen. Turning the stock past a play, turning up fewer cards or cutting a run short can. */
function isUnseen(mistake: Misstep, spent: ClearingSpent, loss: ClearingLoss): boolean {
  const hidden = faceDownCards(mistake.from);
  if (hidden.length === 0 || mistake.move === "draw") return false;
  if (spent.kind !== "run") return loss.kind !== "stranded" || loss.supply !== "few";
  const { run, goal, instead, isThisTurn } = spent.thread;
  const showsLonger = run.slice(1).filter((card) => !hidden.includes(card)).length > instead;
  if (spent.edge || (isThisTurn && showsLonger)) return false;
  return spoiltRun(spent.thread) !== undefined || hidden.includes(goal);
}

export function diagnoseClearing(
  game: ClearingGame,
  position: Position,
  mistake?: Misstep,
): Diagnosis<ClearingSpent, ClearingLoss, Merit[]> {
  const { loss: proved, lead } = lossOf(game, position, mistake);
  const spent = mistake && (lead?.spent ?? plainSpending(game, mistake));
  const broken =
    mistake && spent?.kind === "run" ? followUntilBroken(game, position, mistake, spent.thread) : undefined;
  const tried = tryAgainst(game, position, proved, broken);
  const loss = proved ?? { kind: "unproved", left: score(positionAfter(position, tried.attempt)) };
  return {
    ...tried,
    misstep: mistake,
    spent,
    loss,
    purpose: mistake && clearingPurpose(game, mistake, spent),
    isUnseen: !!mistake && !!spent && isUnseen(mistake, spent, loss),
  };
}
