import { type Card, KING, rankOf } from "../../../cards/card.ts";
import { span } from "../../../games/game.ts";
import type { PairingGame } from "../../../games/pairing/family.ts";
import type { Position } from "../../../games/position.ts";
import { positionAfter, score } from "../../../games/referee.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { cardsOf } from "../../route.ts";
import type { ClearingLoss, Diagnosis, Misstep } from "../facts.ts";
import {
  type ClearingGame,
  cardsMoved,
  faceDownCards,
  hostRanks,
  tableauOf,
  tableauOfRank,
} from "../layout.ts";
import { followUntilBroken, tryAgainst } from "./attempt.ts";
import type { Clearances, FirstTurn } from "./clearances.ts";
import { deadlineOf } from "./deadline.ts";
import {
  type ClearingSpent,
  type Lead,
  type Merit,
  type Shortfall,
  type Spread,
  type Stranded,
  sharedRanks,
  spoiltRun,
} from "./facts.ts";
import { spareCards } from "./harm.ts";
import { plainSpending, runLeads } from "./leads.ts";
import { pairingLeads } from "./pairing-leads.ts";
import { sweepPairs, timePairs } from "./pairing-sweep.ts";
import { isTwinChoice } from "./plays.ts";
import { clearingPurpose } from "./purpose.ts";
import { sweepRuns } from "./run-sweep.ts";
import { shortfallOf, smallestClashes } from "./shortfall.ts";
import { countedShortfalls, isEverFree, stranded } from "./supply.ts";

/** A loss that nothing joins to the move reads worse than the longest story. */
const UNCONNECTED = 6;
/** A count is told in place of the plainest lead, unless its own is this much worse. */
const FURTHEST = 1.5;
/** How many of the cards nearest to the move are searched for a clash of their own. */
const GOALS_SOUGHT = 6;
/** What each card that competes with the stranded one adds to a story. */
const RIVAL = 0.4;
/** A shortage that can be counted on the table is the easiest to see. */
const PLAINNESS = { few: 2, beneath: 1.5, overlapped: 1.5, buried: 1, above: 0.5, late: 0 };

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
    .filter(({ cards, count }) => count < cards.filter(isWanted).length)
    // Where none is cleared, one that the best line left too is no loss of the mistake's.
    .map(({ cards, count }) => ({ cards: count > 0 ? cards : cards.filter(isWanted), count }));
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
    ...ranks
      .flatMap((cards) => countedShortfalls(game, position, cards.filter(isSuspect).filter(isWanted)))
      // "Only one" would mislead where there is not even that.
      .filter(({ cards, count }) => shortfallOf(clearances, cards).count === count),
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
  /** With the best line that the story goes by, if that is another. */
  readonly mistake?: Misstep;
  readonly loss?: ClearingLoss;
  readonly lead?: Lead;
}

/** Whether a reader can count on the table why some cards fall short. Any other clash is a trade-off, settled all over it. */
function isCountable(
  { cards, count, inStock, hosts, supply, leastBuried }: Stranded,
  mistake: Misstep,
  cost: number,
): boolean {
  // A player would leave the card that buries least, so a count may explain little of a large cost.
  if (cards.length === 1 || (count > 0 && 2 * (cards.length - count + leastBuried) < cost)) return false;
  const isScarce = new Set(cards.map(rankOf)).size === 1 && count > 0 && inStock.length <= count;
  return (
    supply !== "late" || (isScarce && [0, hosts.length].includes(inStock.length) && !isTwinChoice(mistake))
  );
}

/** The loss of the whole table, if there is one. */
function spreadOf(position: Position, clearances: Clearances): Spread | undefined {
  const whole = shortfallOf(clearances, tableauOf(position));
  return whole.count < whole.cards.length ? { kind: "spread", ...whole } : undefined;
}

/** Each new shortfall with the shortest lead to it, if there is one. The simplest first. */
function storiesOf(
  game: ClearingGame,
  position: Position,
  clearances: Clearances,
  leads: readonly Lead[],
  mistake?: Misstep,
  isOutOfPasses = false,
) {
  return newShortfalls(game, position, clearances, leads, mistake)
    .map((shortfall) => {
      const lead = leads.find(({ goal }) => shortfall.cards.includes(goal));
      const loss = stranded(game, position, clearances, shortfall, isOutOfPasses, lead?.goal);
      return { loss, lead, remoteness: remoteness(loss, lead) };
    })
    .sort((a, b) => a.remoteness - b.remoteness);
}

function runStory(game: RunGame, position: Position, played?: Misstep): Story {
  const sweep = sweepRuns(game, position);
  const [mistake, leads = []] = played ? runLeads(game, position, sweep, played) : [];
  const stories = storiesOf(game, position, sweep.clearances, leads, mistake);
  const [[lead], spread] = [leads, spreadOf(position, sweep.clearances)];
  if (!mistake || lead?.spent.kind !== "run" || !spread)
    return { mistake, ...(stories[0] ?? { loss: spread }) };
  const { cost } = lead.spent.thread.aftermath;
  const isNear = (story: Story) => !!story.lead && story.lead.length < lead.length + FURTHEST;
  // A count that takes in the card passed over needs no later run to explain it.
  const [better] = isTwinChoice(mistake) ? [] : cardsMoved(mistake.better);
  const isDirect = ({ supply, cards }: Stranded) => supply !== "late" && cards.includes(better as Card);
  const own = stories.filter(({ loss }) => loss.cards.includes(lead.goal));
  const alone = own.find(({ loss }) => loss.cards.length === 1);
  // "Only one of the two" suggests a choice.
  const hidesStranded = ({ supply, cards }: Stranded) =>
    !!alone && supply === "late" && cards.includes(lead.goal);
  const plain =
    stories.find(
      (story) =>
        (isNear(story) || isDirect(story.loss)) &&
        isCountable(story.loss, mistake, cost) &&
        !hidesStranded(story.loss),
    ) ?? alone;
  if (!plain) return { mistake, loss: { ...spread, clash: (own[0] ?? stories[0])?.loss }, lead };
  const direct =
    better && isDirect(plain.loss)
      ? { spent: plainSpending(game, mistake), goal: better, length: 0 }
      : undefined;
  // To count more cards than the mistake cost would mislead.
  const buries = plain.loss.buries < cost ? plain.loss.buries : 0;
  return { mistake, loss: { ...plain.loss, buries }, lead: direct ?? plain.lead };
}

/** The quicker sweep comes first, with the whole stock to hand, and it finds the plainer causes. */
function pairingStory(game: PairingGame, position: Position, mistake?: Misstep): Story {
  const spare = mistake ? spareCards(mistake) : [];
  const tell = (clearances?: Clearances, firstTurn?: FirstTurn, isOutOfPasses = false): Story => {
    const leads = mistake ? pairingLeads(game, mistake, spare, firstTurn) : [];
    const [story] = clearances ? storiesOf(game, position, clearances, leads, mistake, isOutOfPasses) : [];
    return story ?? { loss: clearances && spreadOf(position, clearances), lead: leads[0] };
  };
  const clearances = sweepPairs(game, position, "any");
  const loose = tell(clearances);
  if (loose.loss?.kind === "stranded") return loose;
  const timed = timePairs(game, position);
  const { loss = loose.loss, lead } = tell(timed?.clearances, timed?.firstTurn, clearances !== undefined);
  if (!timed || loss?.kind !== "stranded" || loss.count > 0) return { loss, lead };
  const deadline = deadlineOf(game, position, timed, loss.cards[0] as Card);
  const inBest = mistake?.best.find((leg) => deadline && cardsOf(leg).includes(deadline.cover));
  // A wait that the best line had too is no doing of the mistake.
  const isNew = deadline && !(inBest?.from.redeals === 0 && cardsOf(inBest).includes(deadline.turned));
  return { loss: isNew ? { ...loss, deadline } : loss, lead };
}

/** In a game that deals face down, a later run cannot be foreseen. Turning the stock past a play, turning up fewer cards or cutting a run short can. */
function isUnseen(mistake: Misstep, spent: ClearingSpent, loss: ClearingLoss): boolean {
  const hidden = faceDownCards(mistake.from);
  if (hidden.length === 0 || mistake.move === "draw") return false;
  if (spent.kind !== "run") return loss.kind !== "stranded" || loss.supply !== "few";
  const { when, run, goal, instead, aftermath } = spent.thread;
  const showsLonger =
    run.length - 1 > instead && !run.slice(1, instead + 2).some((card) => hidden.includes(card));
  if (spent.edge || (when === "now" && showsLonger)) return false;
  const cards = [goal, aftermath.card];
  return spoiltRun(spent.thread) !== undefined || cards.some((card) => hidden.includes(card));
}

export function diagnoseClearing(
  game: ClearingGame,
  position: Position,
  played?: Misstep,
): Diagnosis<ClearingSpent, ClearingLoss, Merit[]> {
  const {
    loss: proved,
    lead,
    mistake = played,
  } = game.family === "run" ? runStory(game, position, played) : pairingStory(game, position, played);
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
