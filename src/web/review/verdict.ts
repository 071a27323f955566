import { turnCount } from "../../attempt/history.ts";
import { type Line, positionAt, truncate } from "../../attempt/line.ts";
import { isCard } from "../../cards/card.ts";
import { cardSign, counted } from "../../cards/names.ts";
import type { Mistake, Review } from "../../coach/review.ts";
import { parentOf } from "../../coach/route.ts";
import { type Move, movedCard, targetOf } from "../../games/move.ts";
import { isCell, isColumn, type Position } from "../../games/position.ts";
import { gameOf } from "../../games/registry.ts";
import { capitalised } from "../base/format.ts";

export interface Verdict {
  readonly title: string;
  readonly detail: string;
}

/** Whether the coach can see something in a position that the player cannot. */
type SeesMore = (position: Position) => boolean;

const isUnforeseeable = (line: Line, mistake: Mistake, seesMore: SeesMore) =>
  seesMore(positionAt(line, mistake.index - 1));

/** Only the player's moves have numbers, as in the count beside the table. Steps count from 1. */
const moveNumber = (line: Line, step: number) => turnCount(truncate(line, step));

/** "move 4", "automatic play after move 4". */
export function nameStep(line: Line, step: number): string {
  const number = moveNumber(line, step);
  if (line.steps[step - 1]?.by !== "auto") return `move ${number}`;
  return number === 0 ? "automatic play at the deal" : `automatic play after move ${number}`;
}

const UNFORESEEN = "The coach can see face-down cards, so you may not have been able to foresee it.";

function verdictAgainstPar(
  { par, score, mistakes, outlook }: Review,
  line: Line,
  seesMore: SeesMore,
): Verdict {
  const cost = mistakes.reduce((sum, mistake) => sum + (mistake.cost ?? 0), 0);
  const deal = par === 0 ? "This deal could be cleared." : `Nobody could clear this deal: its par is ${par}.`;
  const result = outlook.at(-1)?.best === score ? `You left ${score}.` : "";
  const title =
    cost === 0 ? "No mistakes" : `${counted(mistakes.length, "move")} cost ${counted(cost, "card")}`;
  const excuse = mistakes.some((mistake) => isUnforeseeable(line, mistake, seesMore)) ? UNFORESEEN : "";
  return { title, detail: `${deal} ${result} ${excuse}` };
}

export function verdictOf(review: Review, line: Line, seesMore: SeesMore): Verdict {
  const { mistakes, undecided } = review;
  const [mistake] = mistakes;
  if (review.par !== undefined && undecided.length === 0) return verdictAgainstPar(review, line, seesMore);
  if (mistake) {
    const name = capitalised(nameStep(line, mistake.index));
    return isUnforeseeable(line, mistake, seesMore)
      ? { title: `${name} was the turning point`, detail: UNFORESEEN }
      : { title: `${name} lost the game`, detail: "" };
  }
  if (review.verdict === "unwinnable") {
    return { title: "This deal could never be won", detail: "No move of yours is to blame." };
  }
  if (undecided.length > 0 || review.verdict === "unknown") {
    const [first, last] = [undecided[0], undecided.at(-1)].map((step = 0) =>
      Math.max(1, moveNumber(line, step)),
    );
    const span = first === last ? `move ${first}` : `moves ${first} to ${last}`;
    return {
      title: `The solver could not decide ${undecided.length > 0 ? span : "this deal"}`,
      detail: "No move is blamed without proof.",
    };
  }
  const detail =
    review.score === 0 ? "Every move kept the win." : "You could still win from the last position.";
  return { title: "No mistakes", detail };
}

export function describeHarm(line: Line, mistake: Mistake, seesMore: SeesMore): string {
  if (mistake.cost !== undefined) return `cost ${mistake.cost}`;
  return isUnforeseeable(line, mistake, seesMore) ? "turning point" : "lost the game";
}

/** Short enough for a list: "5♠ on 6♦", "A♥ home". */
export function briefMove(position: Position, move: Move): string {
  if (move === "draw") return "Draw";
  const card = cardSign(movedCard(move));
  const target = targetOf(move);
  const parent = parentOf({ from: position, move });
  if (parent) return `${card} on ${cardSign(parent)}`;
  if (isCard(target)) return `${card} + ${cardSign(target)}`;
  if (isColumn(target) || isCell(target)) return `${card} to ${isCell(target) ? "cell" : "space"}`;
  return gameOf(position).family === "building" ? `${card} home` : card;
}
