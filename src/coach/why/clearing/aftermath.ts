// What comes of a card's missing its run. A reader loses a chain at its second link, so only the first is told.

import { type Card, rankOf } from "../../../cards/card.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { hostRanks } from "../layout.ts";
import type { Aftermath, Setback } from "./facts.ts";
import type { KnockOn, KnockOns } from "./knock-ons.ts";

/**
 * What an aftermath counts against itself, beside its knock-ons. The unit is one more card to name.
 * What holds in every line counts nothing, and a link that a reader can see a way round counts most.
 */
const HANDICAPS = {
  /** A card that is only lost in place of another is no loss by itself. */
  mereSwap: 1.5,
  /** The first link does not reach the card that is left. */
  cutShort: 1,
  /** Only the card beneath is proved to be late. */
  loosely: 2,
  /** Two cards want one of the stock. */
  contest: 2,
  /** The card left is the one that the run was for, or another of the run, or neither. */
  scatters: { goal: 4, run: 5, other: 7 },
};

/** Whether a card is lost for want of a host, and not because one on top of it is. */
export const isStranded = (knockOns: KnockOns, card: Card) =>
  knockOns.isLost(card) && knockOns.coversOf(card).every((cover) => knockOns.after.has(cover));

interface Weighed {
  readonly setback: Setback;
  readonly length: number;
}

function blockage(knockOns: KnockOns, goal: Card, onward: readonly KnockOn[]): Weighed | undefined {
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
  const until = knockOns.mustMiss(goal, victim)
    ? knockOns.stock.at(-1 - knockOns.soonestOf(goal))
    : undefined;
  return {
    setback: { kind: "late", victim, run: knockOns.runOf(victim), until },
    length: until ? 0 : HANDICAPS.loosely,
  };
}

/** For a host on the table, a reader always sees another that seems to do. */
function contest(knockOns: KnockOns, goal: Card, [first]: readonly KnockOn[]): Weighed | undefined {
  const host = knockOns.after.get(goal)?.host;
  if (first?.kind !== "robbed" || !host || !knockOns.stock.includes(host)) return undefined;
  if (host !== knockOns.best.get(first.card)?.host) return undefined;
  const isBeneath = knockOns.coversOf(first.card).includes(goal);
  return { setback: { kind: "robs", victim: first.card, host, isBeneath }, length: HANDICAPS.contest };
}

function scattering(knockOns: KnockOns, goal: Card, stranded: Card): Weighed {
  const { scatters } = HANDICAPS;
  const isNear = knockOns.runOf(goal).includes(stranded) || knockOns.coversOf(stranded).includes(goal);
  const length =
    goal !== stranded
      ? isNear
        ? scatters.run
        : scatters.other
      : knockOns.isNeverCleared(goal)
        ? 0
        : scatters.goal;
  return { setback: { kind: "scatters" }, length };
}

function isMereSwap(knockOns: KnockOns, stranded: Card): boolean {
  const gained = [...knockOns.after.keys()].filter((card) => !knockOns.best.has(card));
  const run = knockOns.runOf(stranded);
  const lost = new Set(run.slice(run.indexOf(stranded)).flatMap((card) => [card, ...knockOns.under(card)]));
  return [...lost].filter((card) => knockOns.isLost(card)).length <= gained.length;
}

/** `onward` leads from the goal of a thread towards `card`, which is stranded. */
export function aftermathOf(
  game: RunGame,
  knockOns: KnockOns,
  goal: Card,
  onward: readonly KnockOn[],
  card: Card,
): { aftermath: Aftermath; length: number } {
  const { setback, length } =
    blockage(knockOns, goal, onward) ?? contest(knockOns, goal, onward) ?? scattering(knockOns, goal, card);
  const isCutShort = "victim" in setback && setback.victim !== card;
  return {
    aftermath: {
      setback,
      card,
      needs: hostRanks(game, rankOf(card)),
      isCertain: knockOns.isNeverCleared(card),
      cost: knockOns.best.size - knockOns.after.size,
    },
    length:
      length + (isCutShort ? HANDICAPS.cutShort : 0) + (isMereSwap(knockOns, card) ? HANDICAPS.mereSwap : 0),
  };
}
