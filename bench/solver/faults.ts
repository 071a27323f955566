import { decidedByBoth, differs, type Pair, weMissWin } from "./compare.ts";
import type { Measurement } from "./measure.ts";
import type { Answer } from "./trial.ts";

const resultIn = ({ verdict, par }: Answer) => (par === undefined ? verdict : `par ${par}`);

/** Words the difference between two answers to a deal. */
export const against = (game: string, source: string) => (pair: Pair) =>
  `${game} ${pair.ours.deal}: we say ${resultIn(pair.ours)}, but ${source} says ${resultIn(pair.theirs)}.`;

/** A sentence for each answer of ours that the reference, a peer's win or another run of ours contradicts. */
export function faultsIn(measurement: Measurement): string[] {
  const { trial, ours, withLines, onPageBudget, againstReference, rivals } = measurement;
  const reruns = onPageBudget.flatMap(({ answers }) => answers);
  return [
    ...againstReference.filter(differs).map(against(trial.game, "the reference")),
    ...decidedByBoth(ours.answers, withLines.answers)
      .filter(differs)
      .map(against(trial.game, "our run with lines")),
    ...decidedByBoth(ours.answers, reruns)
      .filter(differs)
      .map(against(trial.game, "our run on a page's budget")),
    ...rivals.flatMap(({ peer, run }) =>
      decidedByBoth(ours.answers, run?.answers ?? [])
        .filter(weMissWin)
        .map(against(trial.game, peer.name)),
    ),
  ];
}
