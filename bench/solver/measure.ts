import { note } from "../../src/cli/terminal.ts";
import { decidedByBoth, type Pair } from "./compare.ts";
import { referenceAnswers } from "./reference.ts";
import { rerunHardest, runOurs } from "./run-ours.ts";
import { isInstalled, runPeer } from "./run-peer.ts";
import type { Rival } from "./suites.ts";
import type { OurRun, Run, Trial } from "./trial.ts";

export interface RivalRun extends Rival {
  /** Nothing if the peer was skipped. */
  readonly run: Run | undefined;
}

/** All that was measured of one game. */
export interface Measurement {
  readonly trial: Trial;
  readonly ours: OurRun;
  readonly onPageBudget: readonly OurRun[];
  readonly againstReference: readonly Pair[];
  readonly rivals: readonly RivalRun[];
}

function runRival(rival: Rival, trial: Trial): RivalRun {
  const { peer } = rival;
  if (!isInstalled(peer)) {
    note(`${trial.game}: skipping ${peer.name}, as ${peer.program} is not on the PATH`);
    return { ...rival, run: undefined };
  }
  note(`${trial.game}: ${peer.command(trial)}`);
  return { ...rival, run: runPeer(peer, trial) };
}

/** Runs one solver at a time, so that none slows another. */
export function measure(trial: Trial, rivals: readonly Rival[]): Measurement {
  note(`${trial.game}: Openhand, deals ${trial.first}-${trial.last}`);
  const ours = runOurs(trial);
  return {
    trial,
    ours,
    rivals: rivals.map((rival) => runRival(rival, trial)),
    onPageBudget: rerunHardest(trial, ours),
    againstReference: decidedByBoth(ours.answers, referenceAnswers(trial.game)),
  };
}
