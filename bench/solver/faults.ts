import { decidedByBoth, differs, type Pair, weMissWin } from "./compare.ts";
import type { Measurement } from "./measure.ts";
import type { Answer } from "./trial.ts";

const resultIn = ({ verdict, par }: Answer) => (par === undefined ? verdict : `par ${par}`);

/** A sentence for each answer of ours that the reference, a peer's win or another run of ours contradicts. */
export function faultsIn(measurement: Measurement): string[] {
  const { trial, ours, withLines, onPageBudget, againstReference, rivals } = measurement;
  const against = (source: string) => (pair: Pair) =>
    `${trial.game} ${pair.ours.deal}: we say ${resultIn(pair.ours)}, but ${source} says ${resultIn(pair.theirs)}.`;
  const reruns = onPageBudget.flatMap(({ answers }) => answers);
  return [
    ...againstReference.filter(differs).map(against("the reference")),
    ...decidedByBoth(ours.answers, withLines.answers).filter(differs).map(against("our run with lines")),
    ...decidedByBoth(ours.answers, reruns).filter(differs).map(against("our run on a page's budget")),
    ...rivals.flatMap(({ peer, run }) =>
      decidedByBoth(ours.answers, run?.answers ?? [])
        .filter(weMissWin)
        .map(against(peer.name)),
    ),
  ];
}
