// The try that shows a loss in Golf, TriPeaks or Pyramid.

import type { Card } from "../../../cards/card.ts";
import { rankOf } from "../../../cards/card.ts";
import { type Move, moveOf } from "../../../games/move.ts";
import { type Position, topCard } from "../../../games/position.ts";
import { refusal, score } from "../../../games/referee.ts";
import { arrival, cardOf } from "../../route.ts";
import { bestAttempt } from "../attempt.ts";
import type { ClearingLoss, Ending, Misstep, Try } from "../facts.ts";
import { type ClearingGame, cardsInPlay, coversOf, hostRanks, tableauOf } from "../layout.ts";
import type { Run, Stranded, Thread } from "./facts.ts";
import { playsOf } from "./plays.ts";

/** Long enough to go through a stock, where a card's last chance may lie. */
const LONGEST_ATTEMPT = 40;

/** The first later run that a thread speaks of, and the card that is not there for it. */
function missedIn(
  { when, run, opens, goal, aftermath }: Thread,
  mistake: Misstep,
): { card: Card; run: Run } | undefined {
  if (when === "later") return { card: cardOf(mistake) as Card, run };
  return opens ?? (aftermath.card !== goal ? aftermath : undefined);
}

/** Plays the best line's runs after the mistake, as far as the one that it spoilt goes. Nothing if that one still works. */
export function followUntilBroken(
  game: ClearingGame,
  start: Position,
  mistake: Misstep,
  thread: Thread,
): Try | undefined {
  const missed = missedIn(thread, mistake);
  if (!missed) return undefined;
  const {
    card,
    run: [turned],
  } = missed;
  const plays = playsOf(mistake.best);
  const attempt: Move[] = [];
  let at = start;
  const make = (move: Move) => {
    if (refusal(at, move)) return false;
    at = arrival({ from: at, move });
    attempt.push(move);
    return true;
  };
  for (let isDrawn = true; isDrawn; isDrawn = make("draw")) {
    const tray = topCard(at, "w");
    const isWhole = [...plays].every(([next, { run }]) => run[0] !== tray || make(moveOf(next, "w")));
    if (tray !== turned) continue;
    const [by] = coversOf(game, at, card);
    const isBroken = !isWhole && attempt.length > 0 && (by || card === cardOf(mistake));
    return isBroken ? { attempt, ending: { kind: "broken", card, by } } : undefined;
  }
  return undefined;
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
export function tryAgainst(game: ClearingGame, position: Position, loss?: ClearingLoss, broken?: Try): Try {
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
