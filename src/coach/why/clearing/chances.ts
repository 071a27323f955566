// The plays that a line passes up. A reader sees them too, and wants to know what is wrong with them.

import type { Card } from "../../../cards/card.ts";
import { type Position, pile, topCard } from "../../../games/position.ts";
import { arrival, type Leg, type Route } from "../../route.ts";
import type { Catch, Run } from "./facts.ts";
import { guestOf, type Plays, runsOpen } from "./plays.ts";

/** A run that could have been played, as far as some card. */
export interface Chance {
  readonly run: Run;
  /** How many cards are still in the stock. */
  readonly stock: number;
}

/** For each card, the shortest run to it on the first turn that has one. */
export function firstChances(start: Position, line: Route): Map<Card, Chance> {
  const chances = new Map<Card, Chance>();
  const played = line.length > 0 ? arrival(line.at(-1) as Leg) : start;
  const turns = [start, ...line.filter(({ move }) => move === "draw").map(arrival)];
  for (let rest = played; pile(rest, "s").length > 0; turns.push(rest))
    rest = arrival({ from: rest, move: "draw" });
  for (const from of turns) {
    const [tray, stock] = [topCard(from, "w") as Card, pile(from, "s").length];
    for (const run of runsOpen(from))
      for (const [index, card] of run.entries()) {
        const known = chances.get(card);
        if (known && (known.stock > stock || known.run.length <= index + 2)) continue;
        chances.set(card, { run: [tray, ...run.slice(0, index + 1)], stock });
      }
  }
  return chances;
}

/** What a line needs elsewhere that a run would use up. The host of its last card is the plainest. */
export function catchIn({ run }: Chance, plays: Plays): Catch | undefined {
  const hosts = [...run.slice(-2, -1), ...run.slice(0, -2), ...run.slice(-1)];
  const catches = hosts.flatMap((host) => {
    const rival = guestOf(plays, host);
    return rival && !run.includes(rival) ? { host, rival } : [];
  });
  return catches[0];
}
