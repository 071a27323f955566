// From a card that missed its run to one that the best line left does not clear.

import { type Card, rankOf } from "../../../cards/card.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { fits, hostRanks } from "../layout.ts";
import type { Aftermath, Setback } from "./facts.ts";
import type { KnockOn, KnockOns } from "./knock-ons.ts";
import { guestOf, type Play } from "./plays.ts";

/** A sentence holds no more. */
const MOST_SETBACKS = 2;

/** What an aftermath counts against itself, beside its knock-ons. The unit is one more card to name. */
const HANDICAPS = {
  /** A card that is only lost in place of another is no loss by itself. */
  mereSwap: 2,
  /** For each card that takes a host which the stranded one could have had. */
  rival: 0.6,
  /** A second run to follow. */
  leads: 0.8,
  /** Some of the way is left out. */
  cutShort: 4,
};

function setbackBy(knockOns: KnockOns, { kind, card: victim, cause }: KnockOn): Setback | undefined {
  const { card } = cause as KnockOn;
  if (kind === "follows") return { kind: "leads", card, victim };
  const play = knockOns.after.get(card);
  if (!play) return undefined;
  if (kind === "covered") return { kind: "late", card, victim, run: play.run };
  if (kind === "held") return { kind: "holds", card, victim };
  const { host } = knockOns.best.get(victim) as Play;
  if (host === play.host) return { kind: "robs", card, victim, host, use: "direct" };
  const [turned] = play.run;
  return turned === knockOns.runOf(victim)[0]
    ? { kind: "robs", card, victim, host: turned, use: "run" }
    : { kind: "robs", card, victim, host, use: "link" };
}

/** To follow a run, or to dig through a pile, is one setback however many cards it takes. */
function joined(setbacks: readonly Setback[]): Setback[] {
  const joint: Setback[] = [];
  for (const setback of setbacks) {
    const last = joint.at(-1);
    if (last?.kind === setback.kind && (last.kind === "late" || last.kind === "leads"))
      joint.splice(-1, 1, { ...last, victim: setback.victim });
    else joint.push(setback);
  }
  return joint;
}

/** What becomes of the cards that a stranded one could go on. */
function chancesOf(game: RunGame, knockOns: KnockOns, stock: readonly Card[], card: Card) {
  const { after } = knockOns;
  // Each card that comes to the tray, in turn.
  const order = [undefined, ...stock].flatMap((turned, turn) => [
    ...(turned ? [turned] : []),
    ...[...after.keys()].filter((each) => after.get(each)?.stock === stock.length - turn),
  ]);
  const uncovered = Math.max(...knockOns.coversOf(card).map((cover) => order.indexOf(cover)));
  const hosts = order.filter((host) => fits(game, card, host));
  const [early, open] = [true, false].map((isEarly) =>
    hosts.filter((host) => order.indexOf(host) < uncovered === isEarly),
  ) as [Card[], Card[]];
  const turned = open.filter((host) => stock.includes(host));
  return {
    passing: early.findLast((host) => stock.includes(host)),
    rivals: (turned.length > 0 ? turned : open).flatMap((host) => guestOf(after, host) ?? []),
    isFromStock: turned.length > 0,
  };
}

function isMereSwap(knockOns: KnockOns, stranded: Card): boolean {
  const gained = [...knockOns.after.keys()].filter((card) => !knockOns.best.has(card));
  const run = knockOns.runOf(stranded);
  const lost = new Set(run.slice(run.indexOf(stranded)).flatMap((card) => [card, ...knockOns.under(card)]));
  return [...lost].filter((card) => knockOns.isLost(card)).length <= gained.length;
}

/** Whether a card is lost for want of a host, and not because one on top of it is. */
export const isStranded = (knockOns: KnockOns, card: Card) =>
  knockOns.isLost(card) && knockOns.coversOf(card).every((cover) => knockOns.after.has(cover));

/** `steps` lead on from a thread's goal, and unless `isTraced` is false, as far as the stranded card. */
export function aftermathOf(
  game: RunGame,
  knockOns: KnockOns,
  stock: readonly Card[],
  steps: readonly KnockOn[],
  card: Card,
  isTraced: boolean,
): { aftermath: Aftermath; length: number } {
  const each = steps.map((step) => setbackBy(knockOns, step));
  const setbacks = joined(each.filter((setback) => setback !== undefined));
  const isWhole = isTraced && each.every(Boolean) && setbacks.length <= MOST_SETBACKS;
  const { passing, rivals, isFromStock } = chancesOf(game, knockOns, stock, card);
  const last = setbacks.at(-1);
  const others = rivals.filter((rival) => !isWhole || last?.kind !== "robs" || rival !== last.card);
  return {
    aftermath: {
      setbacks: isWhole ? setbacks : each.slice(0, 1).filter((setback) => setback !== undefined),
      isWhole,
      card,
      needs: hostRanks(game, rankOf(card)),
      buries: knockOns.under(card).length,
      passing,
      rivals: others,
      isFromStock,
    },
    length:
      (isWhole ? 0 : HANDICAPS.cutShort) +
      (isMereSwap(knockOns, card) ? HANDICAPS.mereSwap : 0) +
      setbacks.filter(({ kind }) => kind === "leads").length * HANDICAPS.leads +
      (isFromStock ? others.length * HANDICAPS.rival : 0),
  };
}
