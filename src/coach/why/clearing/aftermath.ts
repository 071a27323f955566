// What comes of a card's missing its run.
// What a card must miss is proved for every line; contests and losses are those of the closest.

import { type Card, rankOf } from "../../../cards/card.ts";
import type { RunGame } from "../../../games/run/family.ts";
import { fits, hostRanks } from "../layout.ts";
import type { Aftermath, Outlook, Spoiling } from "./facts.ts";
import type { KnockOns } from "./knock-ons.ts";
import { guestOf } from "./plays.ts";

function leaving(knockOns: KnockOns, card: Card): Outlook[] {
  const isLeft = knockOns.isLost(card) && knockOns.chancesOf(card).length === 0;
  return isLeft ? [{ kind: "left", isStranded: knockOns.isNeverCleared(card) }] : [];
}

function contests(knockOns: KnockOns, card: Card): Outlook[] {
  const { best, after, played } = knockOns;
  const isRival = (guest?: Card) =>
    guest && guest !== card && guest !== played && !knockOns.coversOf(card).includes(guest);
  return knockOns
    .chancesOf(card)
    .filter((host, index) => index === 0 || host === after.get(card)?.host)
    .flatMap((host) => {
      const rival = [guestOf(best, host), guestOf(after, host)].find(isRival);
      if (!rival) return [];
      return {
        kind: "shared",
        host,
        rival,
        isBeneath: knockOns.coversOf(rival).includes(card),
        isOnly: [card, rival].every((each) => knockOns.chancesOf(each).every((other) => other === host)),
      };
    });
}

function scarcity(game: RunGame, knockOns: KnockOns, card: Card): Outlook[] {
  const cards = knockOns.ofRank(rankOf(card));
  const hosts = knockOns.stock.filter((host) => fits(game, card, host));
  const isShort =
    cards.every((each) => knockOns.best.has(each)) && cards.some((each) => knockOns.isLost(each));
  const isScarce = isShort && hosts.length > 0 && cards.length > hosts.length;
  return isScarce ? [{ kind: "scarce", count: cards.length, hosts }] : [];
}

function outlooksOf(game: RunGame, knockOns: KnockOns, { goal, fork }: Spoiling, card: Card): Outlook[] {
  if (knockOns.isNeverCleared(card)) return leaving(knockOns, card);
  const outlooks: Outlook[] = [...leaving(knockOns, card), { kind: "waits" }];
  if (card !== goal) return outlooks;
  if (fork) outlooks.push({ kind: "either" });
  return [...outlooks, ...contests(knockOns, card), ...scarcity(game, knockOns, card)];
}

/** All that can be said of the goal of a thread, and of each card that it is proved to hold up. */
export function aftermathsOf(game: RunGame, knockOns: KnockOns, spoiling: Spoiling): Aftermath[] {
  const { goal } = spoiling;
  const isHeldUp = (card: Card) => knockOns.holdsDown(goal, card) && knockOns.mustMiss(card);
  const victims = knockOns.isNeverCleared(goal) ? [] : knockOns.under(goal).filter(isHeldUp);
  const [host] = knockOns.chancesOf(goal);
  const isLate = knockOns.isLate(goal);
  return [goal, ...victims].flatMap((card) => {
    const [buries, under] = [knockOns.everyUnder(card).length, knockOns.under(card)];
    const facts = {
      wait: {
        isLate,
        host,
        until: knockOns.mustMiss(goal, card) ? knockOns.firstDrawFor(goal) : undefined,
      },
      card,
      run: knockOns.runOf(card),
      needs: hostRanks(game, rankOf(card)),
      buries,
      wanted: under.length,
      sufferer: under.find((each) => knockOns.isLost(each)) ?? under.find((each) => knockOns.isLate(each)),
      cost: knockOns.cost,
    };
    return outlooksOf(game, knockOns, spoiling, card).map((outlook) => ({ ...facts, outlook }));
  });
}
