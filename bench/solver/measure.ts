import { note } from "../../src/cli/terminal.ts";
import { decidedByBoth, type Pair } from "./compare.ts";
import { referenceAnswers } from "./reference.ts";
import { judgeMoves, rerunHardest, runOurs } from "./run-ours.ts";
import { isInstalled, runPeer } from "./run-peer.ts";
import type { Rival, Suite } from "./suites.ts";
import type { OurRun, Run, Trial } from "./trial.ts";

export interface RivalRun extends Rival {
  /** Nothing if the peer was skipped. */
  readonly run: Run | undefined;
}

/** All that was measured of one game. */
export interface Measurement {
  readonly trial: Trial;
  readonly suite: Suite;
  /** Bare verdicts, which are what the peers are timed against. */
  readonly ours: OurRun;
  readonly withLines: OurRun;
  readonly allMovesInSolves: readonly number[];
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
export function measure(trial: Trial, suite: Suite): Measurement {
  note(`${trial.game}: Openhand, deals ${trial.first}-${trial.last}`);
  const ours = runOurs({ ...trial, line: false });
  return {
    trial,
    suite,
    ours,
    rivals: suite.rivals.map((rival) => runRival(rival, trial)),
    withLines: runOurs(trial),
    allMovesInSolves: judgeMoves(trial),
    onPageBudget: rerunHardest(trial, ours),
    againstReference: decidedByBoth(ours.answers, referenceAnswers(trial.game)),
  };
}
