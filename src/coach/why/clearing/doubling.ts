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
  const way: Run = [played, ...fullest.slice(0, fullest.indexOf(goal) + 1)];
  const missed = wanted[keptBy(fullest)];
  if (missed) return [{ kind: "doubles", way, missed, isBeneath: knockOns.coversOf(missed).includes(goal) }];
  const isWanted = knockOns.best.has(played) && !run.includes(played);
  return isWanted ? [{ kind: "doubles", way, later: knockOns.runOf(played) }] : [];
}
