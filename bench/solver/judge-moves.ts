// Times the judging of every move of a position against one solve of it, in a process of its own.
import { span } from "../../src/games/game.ts";
import { built } from "./built.ts";
import type { Trial } from "./trial.ts";

const { analyze, deal, play, solve } = built;
const { game, first, last, seconds }: Trial = JSON.parse(String(process.argv[2]));
const limits = { timeout: seconds };

/** How far along a win the positions lie. A lost position takes one solve, so would flatter us. */
const SHARES = [0, 0.25, 0.5];

function msFor(work: () => unknown): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}

const positions = span(first, last).flatMap((number) => {
  const start = deal(game, number);
  const { verdict, moves } = solve(start, limits);
  const share = SHARES[number % SHARES.length] as number;
  return verdict === "winnable" ? play(start, moves.slice(0, Math.floor(moves.length * share))) : [];
});

const ratios = positions.map(
  (position) => msFor(() => analyze(position, limits)) / msFor(() => solve(position, limits)),
);
process.stdout.write(JSON.stringify(ratios));
