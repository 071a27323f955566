// A card that has missed its run can often be cleared another way, and a player will look for that. The loss is then the
// card that this way shuts out. Each way is judged where the best play left stands at the time, so none is a claim.

import { type Card, rankOf } from "../../../cards/card.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { hostRanks } from "../layout.ts";
import { type Ousting, type Outlook, type Run, runUpTo, type Spoiling } from "./facts.ts";
import type { KnockOns } from "./knock-ons.ts";
import { guestOf } from "./plays.ts";

/** Whether a way to clear its last card has to take `host` from a `rival` that could otherwise have had it. */
function ousts(knockOns: KnockOns, way: Run, host: Card, rival: Card): boolean {
  const { played, stock } = knockOns;
  const [turned, card, run] = [way[0], way.at(-1) as Card, knockOns.runOf(rival)];
  if (way.includes(rival) || run.includes(card) || host === played || rival === played) return false;
  // A rival that is stranded, or stays covered, misses its turn in any case.
  if (knockOns.isNeverCleared(rival)) return false;
  if (knockOns.coversOf(rival).some((cover) => !way.includes(cover) && knockOns.holdsDown(cover, rival)))
    return false;
  const ways = knockOns.runsOn(turned).filter((each) => each.includes(card));
  if (host === turned) return !ways.some((each) => each.includes(rival));
  const isNeeded = ways.every((each) => each.slice(0, each.indexOf(card)).includes(host));
  return isNeeded && stock.indexOf(run[0]) > stock.indexOf(turned);
}

function oustingsBy(game: RunGame, knockOns: KnockOns, way: Run): Ousting[] {
  return way.slice(0, -1).flatMap((host) => {
    const rival = guestOf(knockOns.best, host);
    if (!rival || !ousts(knockOns, way, host, rival)) return [];
    return {
      kind: "ousts",
      way,
      host,
      rival,
      run: knockOns.runOf(rival),
      isBeneath: knockOns.coversOf(rival).includes(way.at(-1) as Card),
      isLeft: knockOns.isLost(rival),
      needs: hostRanks(game, rankOf(rival)),
    };
  });
}

/** What it costs to clear a card as soon as there is a way to, or when the best play left does. */
export function oustings(game: RunGame, knockOns: KnockOns, card: Card): Ousting[] {
  const run = knockOns.after.get(card)?.run;
  const taken: Run | undefined = run && [run[0], ...runUpTo(run, card)];
  const soonest = knockOns.soonestWayTo(card);
  return [
    ...(soonest && soonest[0] !== taken?.[0] ? oustingsBy(game, knockOns, soonest) : []),
    ...(taken ? oustingsBy(game, knockOns, taken).filter(({ rival }) => knockOns.isLate(rival)) : []),
  ];
}

/** The other cards of a later run that it can still take, but no longer with the goal. */
export function splits(knockOns: KnockOns, { when, run, goal }: Spoiling): Outlook[] {
  const runs = when === "later" ? knockOns.runsOn(run[0]) : [];
  const isTaken = (...cards: Card[]) => runs.some((each) => cards.every((card) => each.includes(card)));
  return run
    .filter((rival) => isTaken(goal) && isTaken(rival) && !isTaken(goal, rival))
    .filter((rival) => knockOns.isLate(goal) || knockOns.isLate(rival))
    .map((rival) => ({ kind: "splits", rival }));
}
