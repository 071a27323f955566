import { span } from "../../src/games/game.ts";
import { type Position, type Verdict, writeBoard } from "../../src/index.ts";
import { lonelybotSeed } from "./lonelybot-seed.ts";
import { solvitaireDeal } from "./solvitaire-deal.ts";
import type { Trial } from "./trial.ts";

/** Another solver, and how to put a trial to it. */
export interface Peer {
  readonly name: string;
  /** What must be on the PATH. */
  readonly program: string;
  /** A deal's file, for a peer that cannot deal by number. */
  board?(start: Position): string;
  /** A shell command that solves the trial's deals in order. `*` matches their files. */
  command(trial: Trial): string;
  verdicts(output: string, trial: Trial): Verdict[];
  /** Each deal's milliseconds, from a peer whose searches are shorter than the start of its process. */
  times?(output: string): number[];
}

/** Reads output in which each deal has one line that ends with one of these phrases. */
function byPhrases(phrases: Readonly<Record<string, Verdict>>): (output: string) => Verdict[] {
  const entries = Object.entries(phrases);
  return (output) =>
    output.split("\n").flatMap((line) => entries.find(([phrase]) => line.endsWith(phrase))?.[1] ?? []);
}

export const blackHoleSolver: Peer = {
  name: "black-hole-solver",
  program: "multi-bhs-solver",
  board: writeBoard,
  command: () => "multi-bhs-solver --game golf --queens-on-kings *",
  verdicts: byPhrases({ "Solved!": "winnable", "Unsolved!": "unwinnable", "Intractable!": "unknown" }),
};

export const fcSolveSomerset: Peer = {
  name: "fc-solve",
  program: "fc-solve",
  board: writeBoard,
  command: () =>
    'for board in *; do fc-solve --freecells-num 0 --stacks-num 10 -mi 1000000 -sel -m "$board"; done',
  verdicts: byPhrases({
    "This game is solveable.": "winnable",
    "I could not solve this game.": "unwinnable",
    "Iterations count exceeded.": "unknown",
  }),
};

export const fcSolveFreeCell: Peer = {
  name: "fc-solve",
  program: "freecell-solver-range-parallel-solve",
  command: ({ first, last }) => `freecell-solver-range-parallel-solve ${first} ${last} 5000 -l lg`,
  // It names only the deals that it does not win.
  verdicts(output, { first, last }) {
    if (!output.includes("Started at")) return [];
    return span(first, last).map((deal) => {
      if (output.includes(`Unsolved Board No. ${deal} `)) return "unwinnable";
      return output.includes(`Intractable Board No. ${deal} `) ? "unknown" : "winnable";
    });
  },
};

/** `preset` is Solvitaire's own name for a game. */
export function solvitaire(preset: string): Peer {
  return {
    name: "Solvitaire",
    program: "solvitaire",
    board: solvitaireDeal,
    command: ({ seconds }) =>
      `solvitaire --type ${preset} --streamliners smart-solvability --timeout ${seconds * 1000} --classify *`,
    verdicts: byPhrases({
      ", solved": "winnable",
      ", unsolvable": "unwinnable",
      ", timed-out": "unknown",
      ", memory-limit-reached": "unknown",
    }),
  };
}

export function lonelybot(draw: number): Peer {
  return {
    name: "lonelybot",
    program: "lonecli",
    board: lonelybotSeed,
    command: ({ seconds }) =>
      `for seed in *; do timeout ${seconds} lonecli solve exact "$(cat "$seed")" ${draw}` +
      ` || printf 'Run in ${seconds * 1000} ms\\nTerminated\\n'; done`,
    verdicts: byPhrases({ " moves": "winnable", Impossible: "unwinnable", Terminated: "unknown" }),
    times: (output) => [...output.matchAll(/^Run in ([\d.]+) ms/gm)].map(([, ms]) => Number(ms)),
  };
}
