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

/** Every thread from the run that was open in place of a mistake, and from the later one that needed its card. */
export function threadsOf(game: ClearingGame, mistake: Misstep): Thread[] {
  const { from, best } = mistake;
  const played = cardOf(mistake);
  const runs = runsOf(best);
  const covers = new Map(tableauOf(from).map((card) => [card, coversOf(game, from, card)]));
  const cleared = runs.flatMap((run) => run.slice(1));
  const under = (cover: Card) =>
    cleared.filter((card) => card !== played && covers.get(card)?.includes(cover));

  function* along(when: Thread["when"], run: Run, first: number): Generator<Thread> {
    for (const key of run.slice(first).filter((card) => card !== played)) {
      yield { when, run, key, goal: key };
      const gone = cleared.slice(0, cleared.indexOf(key) + 1);
      for (const card of under(key)) {
        const next = runs.find((other) => other.includes(card)) as Run;
        if (next === run) continue;
        const left = covers.get(card)?.filter((cover) => !gone.includes(cover)) ?? [];
        const opening = { card, covers: left.length, run: next };
        yield { when, run, key, opens: { ...opening, key: card }, goal: key };
        for (const end of next.slice(next.indexOf(card)).filter((other) => other !== played)) {
          for (const goal of [end, ...under(end)])
            yield { when, run, key, opens: { ...opening, key: end }, goal };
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
export function lengthOf({ when, run, key, opens, goal }: Thread, mistake: Misstep): number {
  const [played, instead] = [cardOf(mistake), mistake.best[0] && cardOf(mistake.best[0])];
  // Either of two cards of one rank would serve a later run, so the difference lies in what they cover.
  const isTwin = played && instead && rankOf(played) === rankOf(instead);
  // It is no gain to clear one card in place of another, unless something comes of it.
  const isSwap = played && run.length === 2 && !opens && !mistake.best.some((leg) => cardOf(leg) === played);
  const doubt = (isTwin && when === "later" ? 1.5 : 0) + (isSwap ? 1.5 : 0);
  const reach = doubt + run.indexOf(key) / 10;
  if (!opens) return reach;
  const detour = goal === key || goal === opens.card ? 0 : goal === opens.key ? 1 : 1.5;
  return reach + 0.3 + 0.8 * opens.covers + detour + opens.run.indexOf(opens.key) / 10;
}
