// What comes of a card's missing its run.
// What a card must miss is proved for every line; contests and losses are those of the closest.

import { type Card, rankOf } from "../../../cards/card.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { hostRanks } from "../layout.ts";
import { oustings, splits } from "./contests.ts";
import { doublings } from "./doubling.ts";
import type { Aftermath, Outlook, Spoiling } from "./facts.ts";
import type { KnockOns } from "./knock-ons.ts";
import { guestOf } from "./plays.ts";

function leaving(knockOns: KnockOns, card: Card): Outlook[] {
  const isLeft = knockOns.isLost(card) && knockOns.chancesOf(card).length === 0;
  return isLeft ? [{ kind: "left", isStranded: knockOns.isNeverCleared(card) }] : [];
}

function standInFor(knockOns: KnockOns, card: Card): Aftermath["standIn"] {
  const host = knockOns.after.get(card)?.host;
  const rival = host && knockOns.stock.includes(host) ? guestOf(knockOns.best, host) : undefined;
  return host && rival && rival !== card ? { host, rival } : undefined;
}

function outlooksOf(game: RunGame, knockOns: KnockOns, spoiling: Spoiling, card: Card): Outlook[] {
  if (knockOns.isNeverCleared(card)) return leaving(knockOns, card);
  const outlooks: Outlook[] = [...leaving(knockOns, card), { kind: "waits" }];
  if (card !== spoiling.goal) return outlooks;
  if (spoiling.fork) outlooks.push({ kind: "either" });
  return [
    ...outlooks,
    ...doublings(knockOns, spoiling),
    ...splits(knockOns, spoiling),
    ...oustings(game, knockOns, card),
  ];
}

/** All that can be said of the goal of a thread, and of each card that it holds up. */
export function aftermathsOf(game: RunGame, knockOns: KnockOns, spoiling: Spoiling): Aftermath[] {
  const { goal } = spoiling;
  const isHeldUp = (card: Card) => knockOns.holdsDown(goal, card) && knockOns.mustMiss(card);
  const victims = knockOns.isNeverCleared(goal) ? [] : knockOns.under(goal).filter(isHeldUp);
  const wait = { isLate: knockOns.isLate(goal), host: knockOns.chancesOf(goal)[0] };
  return [goal, ...victims].flatMap((card) => {
    const under = knockOns.under(card);
    const sufferer =
      under.find((each) => knockOns.isLost(each)) ?? under.find((each) => knockOns.isLate(each));
    const facts = {
      wait: { ...wait, until: knockOns.mustMiss(goal, card) ? knockOns.firstDrawFor(goal) : undefined },
      card,
      run: knockOns.runOf(card),
      needs: hostRanks(game, rankOf(card)),
      buries: knockOns.everyUnder(card).length,
      wanted: under.length,
      sufferer,
      outwaits: sufferer && knockOns.outwaitsStock(sufferer) ? hostRanks(game, rankOf(sufferer)) : undefined,
      standIn: standInFor(knockOns, card),
      isLost: knockOns.isLost(card),
      hasChance: knockOns.chancesOf(card).length > 0,
      cost: knockOns.cost,
    };
    return outlooksOf(game, knockOns, spoiling, card).map((outlook) => ({ ...facts, outlook }));
  });
}
