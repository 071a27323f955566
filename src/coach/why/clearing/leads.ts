import { type Card, rankOf } from "../../../cards/card.ts";
import type { Move } from "../../../games/move.ts";
import { type Position, topCard } from "../../../games/position.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { arrival, cardOf, cardsOf, faceDownCount, type Route } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { type ClearingGame, cardsBeneath, cardsMoved, coversOf } from "../layout.ts";
import { closestLines } from "./closest-line.ts";
import type { ClearingSpent, Edge, Lead } from "./facts.ts";
import { plainPairing } from "./pairing-leads.ts";
import { isTwinChoice, playsOf } from "./plays.ts";
import { type RunSweep, sweepRuns } from "./run-sweep.ts";
import { threadsOf } from "./thread.ts";

/** A second sweep seldom shortens a lead as short as this. One of many positions is slow too, and is kept for the longest. */
const SHORT_ENOUGH = { usually: 2, ifLarge: 4 };
const LARGE_SWEEP = 20_000;
/** How many sets of cards that the best play could leave are compared. */
const RESULTS_TRIED = 5;

/** What a mistake spent, with no word on where that leads. */
export function plainSpending(game: ClearingGame, mistake: Misstep): ClearingSpent {
  if (game.family === "pairing") return plainPairing(game, mistake);
  const [card] = cardsMoved(mistake.move);
  const playable = cardsMoved(mistake.better);
  const [rival] = playable;
  const tray = topCard(mistake.from, "w") as Card;
  if (!card) return { kind: "turn", playable, tray };
  return rival ? { kind: "choice", tray, card, rival } : { kind: "early", card };
}

function edgeOf({ from, move, better }: Misstep): Edge | undefined {
  if (!better || move === "draw") return undefined;
  const turnedUp = (move: Move) => faceDownCount(from) - faceDownCount(arrival({ from, move }));
  const edge = { played: turnedUp(move), better: turnedUp(better) };
  return edge.better > edge.played ? edge : undefined;
}

/** `rests` are best lines from after the mistake. The shortest first. */
function leadsAgainst(game: RunGame, mistake: Misstep, rests: readonly Route[], sweep: RunSweep): Lead[] {
  const card = cardOf(mistake);
  const [other] = isTwinChoice(mistake) ? cardsMoved(mistake.better) : [];
  const under = (cover?: Card) => (cover ? cardsBeneath(game, mistake.from, cover) : []);
  const underOther = under(other);
  const order = mistake.best.flatMap(cardsOf);
  const over = order.find((each) => underOther.includes(each));
  const run = over && playsOf(mistake.best).get(over)?.run;
  const twin = other && {
    card: other,
    over,
    run: run?.includes(other) ? undefined : run,
    isBare: under(card).length === 0,
  };
  const betterEdge = edgeOf(mistake);
  const couldWait = mistake.best
    .slice(mistake.best.findIndex(({ move }) => move === "draw"))
    .some((leg) => cardOf(leg) === card);
  const spare = order
    .slice(0, Math.max(0, order.indexOf(card as Card)))
    .find(
      (each) => card && rankOf(each) === rankOf(card) && coversOf(game, arrival(mistake), each).length === 0,
    );
  return threadsOf(game, mistake, rests, sweep)
    .map(({ thread, length }): Lead => {
      const edge = (thread.when === "later" ? twin : !thread.reachesBetter) ? betterEdge : undefined;
      const spent = { kind: "run", card, twin, spare, couldWait, thread, edge } as const;
      return { spent, goal: thread.aftermath.card, length };
    })
    .sort((a, b) => a.length - b.length);
}

/** The mistake with the best line that gives the shortest lead, and its leads. */
export function runLeads(
  game: RunGame,
  position: Position,
  sweep: RunSweep,
  mistake: Misstep,
): [Misstep, Lead[]] {
  const lengthOf = (leads: readonly Lead[]) => leads[0]?.length ?? Infinity;
  const restsLike = ({ best }: Misstep) => closestLines(game, position, sweep, best, RESULTS_TRIED);
  const rests = restsLike(mistake);
  const leads = leadsAgainst(game, mistake, rests, sweep);
  const enough = SHORT_ENOUGH[sweep.size > LARGE_SWEEP ? "ifLarge" : "usually"];
  if (mistake.isGiven || lengthOf(leads) <= enough) return [mistake, leads];
  const before = sweepRuns(game, mistake.from);
  const [best = []] = closestLines(game, mistake.from, before, [mistake, ...(rests[0] ?? [])], 1);
  const closer = { ...mistake, better: best[0]?.move, best };
  const others = leadsAgainst(game, closer, restsLike(closer), sweep);
  return lengthOf(others) < lengthOf(leads) ? [closer, others] : [mistake, leads];
}
