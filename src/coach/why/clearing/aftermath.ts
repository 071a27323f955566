// What comes of a card's missing its run. A reader loses a chain at its second link, so only the first is told.

import { type Card, rankOf } from "../../../cards/card.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { fits, hostRanks } from "../layout.ts";
import { catchIn } from "./chances.ts";
import type { Aftermath, Catch, Setback } from "./facts.ts";
import type { KnockOn, KnockOns } from "./knock-ons.ts";
import type { Play } from "./plays.ts";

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
  loosely: 1,
  /** There is a way round, and what it costs is told. */
  dilemma: 2,
  /** There is a way round, but not in the line that is told. */
  unproved: 3.5,
  /** Two cards want one of the stock. For one of the table, the stock seems always to have another. */
  contest: 2,
  tableContest: 7,
  untold: 9,
};

/** Whether a card is lost for want of a host, and not because one on top of it is. */
export const isStranded = (knockOns: KnockOns, card: Card) =>
  knockOns.isLost(card) && knockOns.coversOf(card).every((cover) => knockOns.after.has(cover));

interface Weighed {
  readonly setback: Setback;
  readonly length: number;
}

/** The way round a card's going late or not at all: to play it while the stock has at least so many cards. */
function wayRound(knockOns: KnockOns, card: Card, stock: number): { catch?: Catch; length: number } {
  const chance = knockOns.chanceFor(card);
  if (!chance || chance.stock < stock) return { length: HANDICAPS.unproved };
  const found = catchIn(chance, knockOns.after);
  return { catch: found, length: found ? HANDICAPS.dilemma : HANDICAPS.untold };
}

function shortage(game: RunGame, knockOns: KnockOns, card: Card): Weighed {
  const { length, ...way } = knockOns.isNeverCleared(card) ? { length: 0 } : wayRound(knockOns, card, 0);
  const inStock = knockOns.stock.some((host) => fits(game, card, host));
  return { setback: { kind: "short", needs: hostRanks(game, rankOf(card)), inStock, ...way }, length };
}

function blockage(knockOns: KnockOns, card: Card, victim: Card): Weighed {
  const late = {
    kind: "late",
    victim,
    run: knockOns.runOf(victim),
    isForced: knockOns.mustMiss(victim),
  } as const;
  if (knockOns.mustMiss(card, victim))
    return { setback: { ...late, until: knockOns.stock.at(-1 - knockOns.soonestOf(card)) }, length: 0 };
  if (late.isForced) return { setback: late, length: HANDICAPS.loosely };
  const { length, ...way } = wayRound(knockOns, card, (knockOns.best.get(victim) as Play).stock);
  return { setback: { ...late, ...way }, length };
}

function firstSetback(knockOns: KnockOns, goal: Card, onward: readonly KnockOn[]): Weighed {
  const [first] = onward;
  const isBeneath = ({ card }: KnockOn) => knockOns.coversOf(card).includes(goal);
  // To dig through a pile is one link however many cards it takes.
  const blocked = onward.findLast((step) => isBeneath(step) && knockOns.delayOf(goal, step.card) >= 0);
  if (first?.kind === "covered" && blocked) return blockage(knockOns, goal, blocked.card);
  const host = knockOns.after.get(goal)?.host;
  if (first?.kind !== "robbed" || !host || host !== knockOns.best.get(first.card)?.host)
    return { setback: { kind: "diverts" }, length: HANDICAPS.untold };
  return {
    setback: { kind: "robs", victim: first.card, host, isBeneath: isBeneath(first) },
    length: knockOns.stock.includes(host) ? HANDICAPS.contest : HANDICAPS.tableContest,
  };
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
    goal === card ? shortage(game, knockOns, card) : firstSetback(knockOns, goal, onward);
  const isCutShort = "victim" in setback && setback.victim !== card;
  return {
    aftermath: {
      setback,
      card,
      isCertain: knockOns.isNeverCleared(card),
      cost: knockOns.best.size - knockOns.after.size,
    },
    length:
      length + (isCutShort ? HANDICAPS.cutShort : 0) + (isMereSwap(knockOns, card) ? HANDICAPS.mereSwap : 0),
  };
}
