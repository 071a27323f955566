// What comes of a card's missing its run. Readers lose a chain at its second link, so only the first is told.

import { type Card, rankOf } from "../../../cards/card.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { fits, hostRanks } from "../layout.ts";
import type { Aftermath, Setback } from "./facts.ts";
import type { KnockOn, KnockOns } from "./knock-ons.ts";
import { guestOf } from "./plays.ts";

/** What an aftermath counts against itself, beside its knock-ons. The unit is one more card to name. */
const HANDICAPS = {
  /** A card that is only lost in place of another is no loss by itself. */
  mereSwap: 1.5,
  /** For each card that takes a host which the stranded one could have had. */
  rival: 0.6,
  /** The first link does not reach the card that is left. */
  cutShort: 1.5,
  /** Not even that can be told. */
  diverts: 4,
};

/** Whether a card is lost for want of a host, and not because one on top of it is. */
export const isStranded = (knockOns: KnockOns, card: Card) =>
  knockOns.isLost(card) && knockOns.coversOf(card).every((cover) => knockOns.after.has(cover));

function shortageOf(game: RunGame, knockOns: KnockOns, stock: readonly Card[], card: Card): Setback {
  const isEarly = (host: Card) =>
    knockOns
      .coversOf(card)
      .some((cover) => (knockOns.after.get(cover)?.stock ?? -1) < stock.length - stock.indexOf(host));
  const hosts = stock.filter((host) => fits(game, card, host));
  return {
    kind: "short",
    needs: hostRanks(game, rankOf(card)),
    passing: hosts.filter(isEarly).length,
    rivals: hosts.filter((host) => !isEarly(host)).flatMap((host) => guestOf(knockOns.after, host) ?? []),
  };
}

/** To dig through a pile is one link however many cards it takes. */
function firstSetback(
  knockOns: KnockOns,
  stock: readonly Card[],
  goal: Card,
  onward: readonly KnockOn[],
): Setback {
  const [first] = onward;
  const host = knockOns.after.get(goal)?.host;
  if (first?.kind === "robbed" && host && host === knockOns.best.get(first.card)?.host)
    return { kind: "robs", victim: first.card, host };
  if (first?.kind !== "covered") return { kind: "diverts" };
  const isOwn = ({ card }: KnockOn) =>
    knockOns.coversOf(card).includes(goal) && knockOns.delayOf(goal, card) >= 0;
  const victim = (onward.findLast(isOwn) as KnockOn).card;
  return {
    kind: "late",
    victim,
    run: knockOns.runOf(victim),
    isForced: knockOns.mustMiss(victim),
    until: knockOns.mustMiss(goal, victim) ? stock[stock.length - 1 - knockOns.soonestOf(goal)] : undefined,
  };
}

function isMereSwap(knockOns: KnockOns, stranded: Card): boolean {
  const gained = [...knockOns.after.keys()].filter((card) => !knockOns.best.has(card));
  const run = knockOns.runOf(stranded);
  const lost = new Set(run.slice(run.indexOf(stranded)).flatMap((card) => [card, ...knockOns.under(card)]));
  return [...lost].filter((card) => knockOns.isLost(card)).length <= gained.length;
}

function handicapOf(setback: Setback, stranded: Card): number {
  if (setback.kind === "short") return setback.rivals.length * HANDICAPS.rival;
  if (setback.kind === "diverts") return HANDICAPS.diverts;
  return setback.victim === stranded ? 0 : HANDICAPS.cutShort;
}

/** `onward` leads from the goal of a thread towards `card`, which is stranded. */
export function aftermathOf(
  game: RunGame,
  knockOns: KnockOns,
  stock: readonly Card[],
  goal: Card,
  onward: readonly KnockOn[],
  card: Card,
): { aftermath: Aftermath; length: number } {
  const setback =
    goal === card ? shortageOf(game, knockOns, stock, card) : firstSetback(knockOns, stock, goal, onward);
  return {
    aftermath: {
      setback,
      card,
      isCertain: knockOns.soonestOf(card) < 0,
      cost: knockOns.best.size - knockOns.after.size,
    },
    length: handicapOf(setback, card) + (isMereSwap(knockOns, card) ? HANDICAPS.mereSwap : 0),
  };
}
