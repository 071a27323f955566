// What comes of a card's missing its run. A reader loses a chain at its second link, so only the first is told.

import { type Card, rankOf } from "../../../cards/card.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { fits, hostRanks } from "../layout.ts";
import type { Aftermath, Setback, Thread, Until } from "./facts.ts";
import type { KnockOn, KnockOns } from "./knock-ons.ts";
import { guestOf } from "./plays.ts";

/**
 * What an aftermath counts against itself, beside its knock-ons. The unit is one more card to name.
 * What holds in every line counts nothing, and a link that a reader can see a way round counts most.
 */
const HANDICAPS = {
  /** A card that is only lost in place of another is no loss by itself. */
  mereSwap: 1.5,
  /** For a large cost, of which the cards that follow from the run are no part. */
  unaccounted: 4,
  /** The first link does not reach the card that is left. */
  cutShort: 1,
  /** Only the card beneath is proved to be late. */
  loosely: 3.5,
  /** Two cards want one of the stock, which has no other for them, or has. */
  contest: 1,
  openContest: 4,
  /** Its next chance is another card's. */
  sharing: 3,
  /** A later run loses many cards, or else none: each that it loses counts one off. */
  longRun: 1,
  shortRun: 6,
  /** Such a story names no card that suffers for it. */
  unnamed: 1,
  /** The choice that is left shows on the table. */
  fork: 2,
  /** Nothing is known but that it goes later. */
  waits: 7,
  /** Some other line avoids it. */
  unsure: 3,
};

/** Whether a card is lost for want of a host, and not because one on top of it is. */
export const isStranded = (knockOns: KnockOns, card: Card) =>
  knockOns.isLost(card) && knockOns.coversOf(card).every((cover) => knockOns.after.has(cover));

interface Weighed {
  readonly setback: Setback;
  readonly length: number;
}

/** For a card that no line clears by its own turn in the best line, or by another's. */
function untilOf(game: RunGame, knockOns: KnockOns, goal: Card, other = goal): Until | undefined {
  const card = knockOns.mustMiss(goal, other) ? knockOns.firstDrawFor(goal) : undefined;
  return card && { card, isHost: fits(game, goal, card) };
}

function blockage(
  game: RunGame,
  knockOns: KnockOns,
  goal: Card,
  onward: readonly KnockOn[],
): Weighed | undefined {
  // To dig through a pile is one link however many cards it takes.
  const victim = onward
    .map(({ card }) => card)
    .findLast(
      (card) =>
        knockOns.coversOf(card).includes(goal) &&
        knockOns.delayOf(goal, card) >= 0 &&
        knockOns.mustMiss(card),
    );
  if (onward[0]?.kind !== "covered" || !victim) return undefined;
  const until = untilOf(game, knockOns, goal, victim);
  return {
    setback: { kind: "late", victim, run: knockOns.runOf(victim), until },
    length: until ? 0 : HANDICAPS.loosely,
  };
}

/** For a host on the table, a reader always sees another that seems to do. */
function contest(
  game: RunGame,
  knockOns: KnockOns,
  goal: Card,
  [first]: readonly KnockOn[],
): Weighed | undefined {
  const host = knockOns.after.get(goal)?.host;
  if (first?.kind !== "robbed" || !host || !knockOns.stock.includes(host)) return undefined;
  if (host !== knockOns.best.get(first.card)?.host) return undefined;
  const isBeneath = knockOns.coversOf(first.card).includes(goal);
  const isOnly = knockOns.stock.every(
    (other) => other === host || ![goal, first.card].some((card) => fits(game, card, other)),
  );
  return {
    setback: { kind: "robs", victim: first.card, host, isBeneath },
    length: isOnly ? HANDICAPS.contest : HANDICAPS.openContest,
  };
}

/** A reader looks first at a card's next chance, and wants to know what is wrong with it. */
function sharing(game: RunGame, knockOns: KnockOns, goal: Card): Weighed | undefined {
  const until = untilOf(game, knockOns, goal);
  const victim = until?.isHost && guestOf(knockOns.best, until.card);
  if (!victim || victim === knockOns.played || knockOns.coversOf(goal).includes(victim)) return undefined;
  return { setback: { kind: "shares", victim, host: until.card }, length: HANDICAPS.sharing };
}

/** What can always be said: what became of the run itself. The more that it lost, the more that explains. */
function spoiling(game: RunGame, knockOns: KnockOns, thread: Thread, stranded: Card): Weighed {
  const { when, run, opens, goal } = thread;
  if (goal === stranded && knockOns.isNeverCleared(goal)) return { setback: { kind: "waits" }, length: 0 };
  if (thread.fork) return { setback: { kind: "waits" }, length: HANDICAPS.fork };
  const weighed = (lost: number) => Math.max(HANDICAPS.longRun, HANDICAPS.shortRun - lost);
  if (when === "later") {
    const takes = knockOns.runWithoutPlayed(goal);
    const lost = run.length - 1 - takes;
    if (lost > 1)
      return { setback: { kind: "shrinks", takes, twins: knockOns.twinsAround(run) }, length: weighed(lost) };
  }
  if (opens) {
    const [isSure, lost] = [knockOns.mustMiss(opens.card), opens.run.length - opens.run.indexOf(opens.card)];
    return {
      setback: { kind: "unready", card: opens.card, isSure },
      length: weighed(lost) + (isSure ? 0 : HANDICAPS.unsure),
    };
  }
  const until = untilOf(game, knockOns, goal);
  return { setback: { kind: "waits", until }, length: HANDICAPS.waits + (until ? 0 : HANDICAPS.unsure) };
}

/** How many cards are lost that lie under this one, or follow it in a run, or so on from those. It counts too. */
function lostThrough(knockOns: KnockOns, first: Card): number {
  const cards = new Set([first]);
  for (const card of cards)
    for (const next of [...knockOns.under(card), guestOf(knockOns.best, card)]) if (next) cards.add(next);
  return [...cards].filter((card) => knockOns.isLost(card)).length;
}

/** What it counts that a story explains little of what was lost. */
function shortfallIn(knockOns: KnockOns, goal: Card, stranded: Card, cost: number): number {
  const gained = [...knockOns.after.keys()].filter((card) => !knockOns.best.has(card)).length;
  const share = Math.min(1, lostThrough(knockOns, goal) / cost);
  return (
    (lostThrough(knockOns, stranded) <= gained ? HANDICAPS.mereSwap : 0) +
    (cost > 2 ? (1 - share) * HANDICAPS.unaccounted : 0)
  );
}

/** `onward` leads from the goal of a thread towards `card`, which is stranded. */
export function aftermathOf(
  game: RunGame,
  knockOns: KnockOns,
  thread: Thread,
  onward: readonly KnockOn[],
  card: Card,
): { aftermath: Aftermath; length: number } {
  const { goal } = thread;
  const link =
    blockage(game, knockOns, goal, onward) ??
    contest(game, knockOns, goal, onward) ??
    sharing(game, knockOns, goal);
  const whole = spoiling(game, knockOns, thread, card);
  const { setback, length } = link && link.length <= whole.length + HANDICAPS.unnamed ? link : whole;
  const cost = knockOns.best.size - knockOns.after.size;
  const run = knockOns.runOf(goal);
  const isNear = [card, ...knockOns.coversOf(card)].some((each) => run.includes(each));
  const isCutShort = "victim" in setback ? setback.victim !== card : !isNear;
  return {
    aftermath: {
      setback,
      card,
      needs: hostRanks(game, rankOf(card)),
      isCertain: knockOns.isNeverCleared(card),
      isNear,
      buries: knockOns.everyUnder(goal).length,
      cost,
    },
    length: length + (isCutShort ? HANDICAPS.cutShort : 0) + shortfallIn(knockOns, goal, card, cost),
  };
}
