import { figure, note, table } from "../../src/cli/terminal.ts";
import { type Game, gameFor } from "../../src/games/registry.ts";
import { decidedByBoth, differs } from "./compare.ts";
import { against } from "./faults.ts";
import { meanMs, medianMs, slowestMs, undecided, won } from "./figures.ts";
import { referenceAnswers } from "./reference.ts";
import { rounded, targetTable } from "./report.ts";
import { runOurs } from "./run-ours.ts";
import { atMost } from "./targets.ts";
import type { OurRun, Trial } from "./trial.ts";

export const HOUSE_RULES_SUITE = { deals: 1000, seconds: 5 };

/** As a share of the deals. Outside Klondike, only single options have a target. */
function mostUndecided({ usualId, choices }: Game): number | undefined {
  if (usualId === "klondike") return 0.05;
  return Object.keys(choices).length === 1 ? 0.01 : undefined;
}

function targetsOf({ game, seconds }: Trial, run: OurRun) {
  const share = mostUndecided(gameFor(game));
  return atMost(`undecided in ${seconds} s`, share && Math.floor(share * run.answers.length), undecided(run));
}

/** The reference gives no par under house rules, so only verdicts are compared. */
function faultsIn({ game }: Trial, { answers }: OurRun): string[] {
  const verdicts = answers.map(({ deal, verdict }) => ({ deal, verdict }));
  return decidedByBoth(verdicts, referenceAnswers(game)).filter(differs).map(against(game, "the reference"));
}

/** Measures bare verdicts under house rules. Gives the tables of figures and of targets, and any wrong answers. */
export function measureHouseRules(trials: readonly Trial[]): { report: string; faults: string[] } {
  const measured = trials.map((trial) => {
    note(`${trial.game}: Openhand, deals ${trial.first}-${trial.last}`);
    return { trial, run: runOurs({ ...trial, line: false }) };
  });
  const heading = ["Variant", "Deals", "Won", "Undecided", "Mean ms", "Median ms", "Slowest ms"];
  const rows = measured.map(({ trial, run }) => [
    trial.game,
    `${trial.first}-${trial.last}`,
    ...[won(run), undecided(run)].map(figure),
    ...[meanMs(run), medianMs(run), slowestMs(run)].map(rounded),
  ]);
  const targets = measured.map(({ trial, run }) => ({ game: trial.game, targets: targetsOf(trial, run) }));
  return {
    report: [...table("llrrrrr", [heading, ...rows]), "", ...targetTable(targets)].join("\n"),
    faults: measured.flatMap(({ trial, run }) => faultsIn(trial, run)),
  };
}
