import { type Line, positionAt } from "../../attempt/line.ts";
import { counted } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import type { Mistake, Review } from "../../coach/review.ts";
import { hasHiddenCards } from "../play/hidden-cards.ts";

export interface Verdict {
  readonly title: string;
  readonly detail: string;
}

const isUnforeseeable = (line: Line, mistake: Mistake) => hasHiddenCards(positionAt(line, mistake.index - 1));

const UNFORESEEN = "The coach can see face-down cards, so you may not have been able to foresee it.";

function golfVerdict({ par, score, mistakes, outlook }: Review, line: Line): Verdict {
  const cost = mistakes.reduce((sum, mistake) => sum + (mistake.cost ?? 0), 0);
  const deal = par === 0 ? "This deal could be cleared." : `Nobody could clear this deal: its par is ${par}.`;
  const result = outlook.at(-1)?.best === score ? `You left ${score}.` : "";
  const title =
    cost === 0 ? "No mistakes" : `${counted(mistakes.length, "move")} cost ${counted(cost, "card")}`;
  const excuse = mistakes.some((mistake) => isUnforeseeable(line, mistake)) ? UNFORESEEN : "";
  return { title, detail: `${deal} ${result} ${excuse}` };
}

export function verdictOf(review: Review, line: Line): Verdict {
  const { mistakes, undecided } = review;
  const [mistake] = mistakes;
  if (review.par !== undefined && undecided.length === 0) return golfVerdict(review, line);
  if (mistake && isUnforeseeable(line, mistake)) {
    return { title: `Move ${mistake.index} was the turning point`, detail: UNFORESEEN };
  }
  if (mistake)
    return { title: `Move ${mistake.index} lost the game`, detail: "Until then you could still win." };
  if (review.verdict === "unwinnable") {
    return { title: "This deal could never be won", detail: "No move of yours is to blame." };
  }
  if (undecided.length > 0 || review.verdict === "unknown") {
    const span =
      undecided.length > 1 ? `moves ${undecided[0]} to ${undecided.at(-1)}` : `move ${undecided[0]}`;
    return {
      title: `The solver could not decide ${undecided.length > 0 ? span : "this deal"}`,
      detail: "No move is blamed without proof.",
    };
  }
  const detail =
    review.score === 0 ? "Every move kept the win." : "You could still win from the last position.";
  return { title: "No mistakes", detail };
}

export function describeStep(line: Line, count: number): string {
  const step = line.steps[count - 1];
  if (!step) return "The deal.";
  const by = { player: "", auto: " (automatic)", hint: " (hint)" }[step.by];
  return `${describeMove(positionAt(line, count - 1), step.move)}${by}.`;
}

export function describeHarm(line: Line, mistake: Mistake): string {
  if (mistake.cost !== undefined) return `cost ${mistake.cost}`;
  return isUnforeseeable(line, mistake) ? "turning point" : "lost the game";
}
