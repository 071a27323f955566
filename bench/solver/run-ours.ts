import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { OurRun, Trial } from "./trial.ts";

export const NODE_MEGABYTES = 512;
export const PAGE_MEGABYTES = 64;

const HARDEST_DEALS = 3;
const MOST_JUDGED_DEALS = 300;

function outputOf<T>(script: string, task: object): T {
  const path = fileURLToPath(new URL(script, import.meta.url));
  const options = { encoding: "utf8", maxBuffer: Infinity } as const;
  return JSON.parse(execFileSync(process.execPath, [path, JSON.stringify(task)], options));
}

export const runOurs = (trial: Trial, memory = NODE_MEGABYTES) =>
  outputOf<OurRun>("solve-deals.js", { ...trial, memory });

/** For a position of each of the first deals that can be won: the time to judge all its moves, in solves of it. */
export const judgeMoves = (trial: Trial) =>
  outputOf<number[]>("judge-moves.js", {
    ...trial,
    last: Math.min(trial.last, trial.first + MOST_JUDGED_DEALS - 1),
  });

/** The deals that took most nodes, each solved again on a page's memory budget. */
export function rerunHardest(trial: Trial, { answers }: OurRun): OurRun[] {
  return answers
    .toSorted((one, other) => other.nodes - one.nodes)
    .slice(0, HARDEST_DEALS)
    .map(({ deal }) => runOurs({ ...trial, first: deal, last: deal }, PAGE_MEGABYTES));
}
