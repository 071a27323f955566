import { lineFrom, positionAt } from "../../attempt/line.ts";
import { cardSign } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import { describeGoal, stagesOf } from "../../coach/stages.ts";
import { type Move, movedCard, targetOf } from "../../games/move.ts";
import { isCell, isColumn, type Position, pileOf } from "../../games/position.ts";
import { gameOf } from "../../games/registry.ts";
import { pileName } from "../table/words.ts";

/** Where a move's card is and where it goes, for someone who must find it on a real table: "column 3 to cell 1". */
export function whereabouts(position: Position, move: Move): string {
  if (move === "draw" || gameOf(position).family === "pairing") return "";
  const target = targetOf(move);
  const from = `from ${pileName(position, pileOf(position, movedCard(move)))}`;
  return isColumn(target) || isCell(target) ? `${from} to ${pileName(position, target)}` : from;
}

/** A solution in stages, with every move in words. */
export function instructionsFor(start: Position, moves: readonly Move[]) {
  const line = lineFrom(start, moves);
  return stagesOf(start, moves).map(({ goal, from, to }) => ({
    goal: describeGoal(goal),
    first: from + 1,
    steps: moves.slice(from, to).map((move, offset) => {
      const position = positionAt(line, from + offset);
      return [describeMove(position, move, cardSign), whereabouts(position, move)].filter(Boolean).join(", ");
    }),
  }));
}

export function instructionsAsText(start: Position, moves: readonly Move[]): string {
  const stages = instructionsFor(start, moves).map(({ goal, first, steps }) =>
    [goal, ...steps.map((step, offset) => `${first + offset}. ${step}`)].join("\n"),
  );
  return `${stages.join("\n\n")}\n`;
}
