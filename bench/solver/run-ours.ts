import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { OurRun, Trial } from "./trial.ts";

export const NODE_MEGABYTES = 512;
export const PAGE_MEGABYTES = 64;

const HARDEST_DEALS = 3;
const SCRIPT = fileURLToPath(new URL("solve-deals.js", import.meta.url));

export function runOurs(trial: Trial, memory = NODE_MEGABYTES): OurRun {
  const task = JSON.stringify({ ...trial, memory });
  return JSON.parse(
    execFileSync(process.execPath, [SCRIPT, task], { encoding: "utf8", maxBuffer: Infinity }),
  );
}

/** The deals that took most nodes, each solved again on a page's memory budget. */
export function rerunHardest(trial: Trial, { answers }: OurRun): OurRun[] {
  return answers
    .toSorted((one, other) => other.nodes - one.nodes)
    .slice(0, HARDEST_DEALS)
    .map(({ deal }) => runOurs({ ...trial, first: deal, last: deal }, PAGE_MEGABYTES));
}
