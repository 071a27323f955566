import { turnCount } from "../../attempt/history.ts";
import { type Line, truncate } from "../../attempt/line.ts";
import { counted } from "../../cards/names.ts";
import type { Review } from "../../coach/review.ts";
import { capitalised } from "../base/format.ts";
import type { Finding } from "./findings.ts";

export interface Verdict {
  readonly title: string;
  readonly detail: string;
}

/** Only the player's moves have numbers, as in the count beside the table. Steps count from 1. */
const moveNumber = (line: Line, step: number) => turnCount(truncate(line, step));

/** "move 4", "automatic play after move 4". */
export function nameStep(line: Line, step: number): string {
  const number = moveNumber(line, step);
  if (line.steps[step - 1]?.by !== "auto") return `move ${number}`;
  return number === 0 ? "automatic play at the deal" : `automatic play after move ${number}`;
}

function verdictAgainstPar({ par, score, mistakes, outlook }: Review, final: readonly Finding[]): Verdict {
  const costOf = (some: readonly Finding[]) => some.reduce((sum, { lost }) => sum + (lost?.cost ?? 0), 0);
  const cost = costOf(final);
  const unlucky = final.some(({ kind }) => kind === "waiting")
    ? 0
    : costOf(final.filter(({ kind }) => kind === "luck"));
  const luck = unlucky === cost ? "It was all bad luck." : `Bad luck cost ${unlucky} of them.`;
  const deal = par === 0 ? "This deal could be cleared." : `Nobody could clear this deal: its par is ${par}.`;
  const result = outlook.at(-1)?.best === score && `You left ${score}.`;
  const detail = [unlucky > 0 && luck, deal, result].filter(Boolean).join(" ");
  if (cost > 0) return { title: `${counted(mistakes.length, "move")} cost ${counted(cost, "card")}`, detail };
  return { title: final.length > 0 ? "No move cost a card" : "No mistakes", detail };
}

function verdictOnLoss({ line, index, kind, fair }: Finding): Verdict {
  const name = capitalised(nameStep(line, index));
  if (kind === "waiting")
    return { title: `${name} was the turning point`, detail: "Was it a mistake, or bad luck?" };
  if (kind === "luck")
    return {
      title: `${name} was bad luck`,
      detail: "It lost, but no move looked clearly better.",
    };
  return fair
    ? { title: `${name} was a mistake`, detail: "It lost the game." }
    : { title: `${name} lost the game`, detail: "" };
}

export function verdictOf(review: Review, line: Line, findings: readonly Finding[]): Verdict {
  const { undecided } = review;
  const final = findings.filter(({ undone }) => !undone);
  const loss = final.find(({ lost }) => lost);
  if (review.par !== undefined && undecided.length === 0) return verdictAgainstPar(review, final);
  if (loss) return verdictOnLoss(loss);
  if (review.verdict === "unwinnable") {
    return { title: "This deal could never be won", detail: "No move of yours is to blame." };
  }
  if (undecided.length > 0 || review.verdict === "unknown") {
    const [first, last] = [undecided[0], undecided.at(-1)].map((step = 0) =>
      Math.max(1, moveNumber(line, step)),
    );
    const span = first === last ? `move ${first}` : `moves ${first} to ${last}`;
    if (review.verdict === "winnable" && review.outlook.at(-1)?.verdict === "unwinnable" && first !== last)
      return {
        title: `The game was lost in ${span}`,
        detail: "The solver could not tell which, so none is blamed.",
      };
    return {
      title: `The solver could not decide ${undecided.length > 0 ? span : "this deal"}`,
      detail: "No move is blamed without proof.",
    };
  }
  const detail =
    review.score === 0 ? "Every move kept the win." : "You could still win from the last position.";
  return {
    title: final.length > 0 ? `${counted(final.length, "mistake")} went unpunished` : "No mistakes",
    detail,
  };
}

/** To follow the move's name: "lost the game", "bad luck, cost 2". */
export function describeHarm({ kind, lost, fair }: Finding): string {
  const cost = lost?.cost === undefined ? undefined : `cost ${lost.cost}`;
  if (!fair) return cost ?? (kind === "waiting" ? "turning point" : "lost the game");
  return [kind === "luck" ? "bad luck" : "mistake", cost].filter(Boolean).join(", ");
}
