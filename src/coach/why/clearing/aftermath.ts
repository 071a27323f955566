// What comes of a card's missing its run. A reader loses a chain at its second link, so only the first is told.

import { type Card, rankOf } from "../../../cards/card.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { fits, hostRanks } from "../layout.ts";
import type { Aftermath, Setback } from "./facts.ts";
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
  const turned = knockOns.mustMiss(goal, victim) ? knockOns.firstDrawFor(goal) : undefined;
  const until = turned && { card: turned, isHost: fits(game, goal, turned) };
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
  const host = knockOns.firstDrawFor(goal);
  const victim = host && fits(game, goal, host) && guestOf(knockOns.best, host);
  if (!victim || victim === knockOns.played || host === knockOns.runOf(goal)[0]) return undefined;
  if (knockOns.coversOf(goal).includes(victim)) return undefined;
  return { setback: { kind: "shares", victim, host }, length: HANDICAPS.sharing };
}

function scattering(knockOns: KnockOns, goal: Card, stranded: Card): Weighed {
  const [{ scatters }, setback] = [HANDICAPS, { kind: "scatters" } as const];
  if (goal === stranded) return { setback, length: knockOns.isNeverCleared(goal) ? 0 : scatters.goal };
  const isNear = knockOns.runOf(goal).includes(stranded) || knockOns.coversOf(stranded).includes(goal);
  return { setback, length: isNear ? scatters.run : scatters.other };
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
  goal: Card,
  onward: readonly KnockOn[],
  card: Card,
): { aftermath: Aftermath; length: number } {
  const { setback, length } =
    blockage(game, knockOns, goal, onward) ??
    contest(game, knockOns, goal, onward) ??
    sharing(game, knockOns, goal) ??
    scattering(knockOns, goal, card);
  const cost = knockOns.best.size - knockOns.after.size;
  const isCutShort = "victim" in setback && setback.victim !== card;
  return {
    aftermath: {
      setback,
      card,
      needs: hostRanks(game, rankOf(card)),
      isCertain: knockOns.isNeverCleared(card),
      cost,
    },
    length: length + (isCutShort ? HANDICAPS.cutShort : 0) + shortfallIn(knockOns, goal, card, cost),
  };
}
