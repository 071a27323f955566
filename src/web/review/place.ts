import { isPlayedOut } from "../../attempt/history.ts";
import { type Line, positionAt, truncate } from "../../attempt/line.ts";
import type { Review, UndoneMistake } from "../../coach/review.ts";
import { useCoaching } from "../stage/game-page.ts";
import type { Explained } from "../stage/show-why.tsx";
import { useLoaded } from "../widgets/use-loaded.ts";
import type { Finding } from "./findings.ts";

/** After so many steps of the final line, or just before a mistake that was undone. */
export interface Place {
  readonly at: number;
  readonly undone?: UndoneMistake;
}

/** What a place in a review shows: so many steps of a line, and the finding on the next, if there is one. */
export interface View {
  readonly line: Line;
  readonly count: number;
  readonly finding: Finding | undefined;
}

export function viewAt(line: Line, findings: readonly Finding[], { at, undone }: Place): View {
  const finding = findings.find((each) => each.undone === undone && (undone || each.index === at + 1));
  return undone ? { line: undone.line, count: undone.index - 1, finding } : { line, count: at, finding };
}

/** A review opens where it has most to say: at the first mistake, or the first that may be one, or at a deal that could never be won. */
export function openingPlace(line: Line, review: Review | undefined): Place {
  const [mistake] = review?.mistakes ?? [];
  if (mistake) return { at: mistake.index - 1 };
  if (review?.verdict === "unwinnable") return { at: 0 };
  const isLost = review?.outlook.at(-1)?.verdict === "unwinnable";
  const [undecided] = isLost ? review.undecided : [];
  return { at: undecided ? undecided - 1 : line.steps.length };
}

/** From a lost position there is nothing to try or show, so both start from the last one that was not. */
export function lastOpen(
  { line, count }: View,
  review: Review | undefined,
  { undone }: Place,
): Line | undefined {
  if (undone) return truncate(line, count);
  const open = review?.outlook.findLastIndex(
    ({ verdict, best }, at) =>
      at <= count && !isPlayedOut(positionAt(line, at)) && (verdict === "winnable" || best !== undefined),
  );
  return open !== undefined && open >= 0 ? truncate(line, open) : undefined;
}

/** Why the next move was a mistake, or at the start of a deal that cannot be won, why not. */
export function useExplanation(
  { line, count, finding }: View,
  review: Review | undefined,
): Explained | undefined {
  const { analyst } = useCoaching();
  const mistake = finding?.lost;
  const blamed = mistake ?? (count === 0 && review?.verdict === "unwinnable" ? review : undefined);
  // The caption waits for the weighing, which would otherwise wait behind this in the worker.
  const subject = finding?.kind === "waiting" ? undefined : blamed;
  const { value } = useLoaded(
    async (signal) => {
      if (!subject) return undefined;
      const why = await analyst.explainStep(line, mistake?.index ?? 0, mistake?.better, signal);
      return { subject, explained: { line: truncate(line, mistake?.index ?? 0), from: count, why } };
    },
    [subject],
  );
  return value?.subject === subject ? value?.explained : undefined;
}
