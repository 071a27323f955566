import { type Line, positionAt } from "../../attempt/line.ts";
import { cardName } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";

/** Steps count from 1, and 0 is the deal. */
export function describeStep(line: Line, count: number, nameOf = cardName): string {
  const step = line.steps[count - 1];
  if (!step) return "The deal.";
  const by = step.by === "hint" ? " (hint)" : "";
  return `${describeMove(positionAt(line, count - 1), step.move, nameOf)}${by}.`;
}
