// After the wrong one of two like cards, the run can often come back for the right one. A player sees that at once, and
// follows its price more easily than anything that comes of it.

import { type Card, rankOf } from "../../../cards/card.ts";
import type { Doubling, Run, Spoiling } from "./facts.ts";
import type { KnockOns } from "./knock-ons.ts";

export function doublings(
  knockOns: KnockOns,
  { when, run, goal, opens, fork, played }: Spoiling,
): Doubling[] {
  const isTwin = !!played && goal === run[1] && rankOf(goal) === rankOf(played);
  if (when !== "now" || opens || fork || !isTwin) return [];
  const wanted = run.slice(1).filter((card) => card !== played);
  const keptBy = (cards: readonly Card[]) => {
    const gap = wanted.findIndex((card) => !cards.includes(card));
    return gap < 0 ? wanted.length : gap;
  };
  const [fullest] = knockOns
    .runsOn(played)
    .filter((cards) => cards.includes(goal))
    .sort((a, b) => keptBy(b) - keptBy(a) || a.indexOf(goal) - b.indexOf(goal));
  if (!fullest) return [];
  const wayTo = (card: Card): Run => [played, ...fullest.slice(0, fullest.indexOf(card) + 1)];
  const missed = wanted[keptBy(fullest)];
  if (missed) {
    const isBeneath = knockOns.coversOf(missed).includes(goal);
    return [{ kind: "doubles", way: wayTo(goal), missed, isBeneath }];
  }
  if (!knockOns.best.has(played) || run.includes(played)) return [];
  // The way shows every card of the rank that is spent, since the best run may take more than one too.
  const last = fullest.findLast((card) => rankOf(card) === rankOf(goal) && wanted.includes(card)) as Card;
  return [{ kind: "doubles", way: wayTo(last), later: knockOns.runOf(played) }];
}
