import { type Card, rankOf } from "../../cards/card.ts";
import { topCard } from "../../games/position.ts";
import { cardOf, type Route } from "../route.ts";
import type { Misstep, Run, Thread } from "./facts.ts";
import { type ClearingGame, coversOf, tableauOf } from "./layout.ts";

// How the runs of a best line lead from what a mistake gave up to the cards that they clear.

/** A run for each card of the tray that a route plays on. */
export function runsOf(route: Route): Run[] {
  const runs: [Card, ...Card[]][] = [];
  for (const leg of route) {
    const [card, tray] = [cardOf(leg), topCard(leg.from, "w")];
    if (!card || !tray) continue;
    if (runs.at(-1)?.at(-1) === tray) runs.at(-1)?.push(card);
    else runs.push([tray, card]);
  }
  return runs;
}

export function runUpTo([tray, ...cards]: Run, last: Card): Run {
  return [tray, ...cards.slice(0, cards.indexOf(last) + 1)];
}

/** Every thread from the run that was open in place of a mistake, and from the later one that needed its card. */
export function threadsOf(game: ClearingGame, mistake: Misstep): Thread[] {
  const { from, best } = mistake;
  const played = cardOf(mistake);
  const runs = runsOf(best);
  const covers = new Map(tableauOf(from).map((card) => [card, coversOf(game, from, card)]));
  const cleared = runs.flatMap((run) => run.slice(1));
  const under = (cover: Card) =>
    cleared.filter((card) => card !== played && covers.get(card)?.includes(cover));

  function* along(when: Thread["when"], whole: Run, first: number): Generator<Thread> {
    for (const last of whole.slice(first).filter((card) => card !== played)) {
      const run = runUpTo(whole, last);
      yield { when, run, goal: last };
      for (const card of under(last)) {
        const next = runs.find((other) => other.includes(card));
        if (!next || next === whole) continue;
        const gone = cleared.slice(0, cleared.indexOf(last) + 1);
        const isFreed = covers.get(card)?.every((cover) => gone.includes(cover)) ?? false;
        const opens = (end: Card) => ({ card, isFreed, run: runUpTo(next, end) });
        yield { when, run, opens: opens(card), goal: last };
        for (const end of next.slice(next.indexOf(card)).filter((other) => other !== played)) {
          for (const goal of [end, ...under(end)]) yield { when, run, opens: opens(end), goal };
        }
      }
    }
  }

  const now = best[0] && cardOf(best[0]) ? runs[0] : undefined;
  const later = played && runs.find((run) => run !== now && run.includes(played));
  return [
    ...(now ? along("now", now, 1) : []),
    ...(later ? along("later", later, later.indexOf(played)) : []),
  ];
}

/** How much a thread asks of its reader. The unit is one more card to name. */
export function lengthOf({ when, run, opens, goal }: Thread, mistake: Misstep): number {
  const [played, instead] = [cardOf(mistake), mistake.best[0] && cardOf(mistake.best[0])];
  // Either of two cards of one rank would serve a later run, so the difference lies in what they cover.
  const isTwin = played && instead && rankOf(played) === rankOf(instead);
  // It is no gain to clear one card in place of another, unless something comes of it.
  const isSwap = played && run.length === 2 && !opens && !mistake.best.some((leg) => cardOf(leg) === played);
  const doubt = (isTwin && when === "later" ? 1.5 : 0) + (isSwap ? 1.5 : 0);
  if (!opens) return doubt + run.length / 10;
  const steps = [opens.card, opens.run.at(-1)].filter((card) => card !== goal && goal !== run.at(-1)).length;
  return doubt + 0.3 + (opens.isFreed ? 0 : 0.7) + steps + (run.length + opens.run.length) / 10;
}
