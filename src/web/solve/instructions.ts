import { lineFrom, positionAt } from "../../attempt/line.ts";
import { cardSign } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import { describeGoal, stagesOf } from "../../coach/stages.ts";
import { span } from "../../games/game.ts";
import { type Move, movedCard, targetOf } from "../../games/move.ts";
import { isCell, isColumn, type Position, pileOf } from "../../games/position.ts";
import { gameOf } from "../../games/registry.ts";
import { pileName } from "../table/words.ts";

/** Where a move's card is and where it goes, for someone who must find it on a real table: "column 3 to cell 1". */
export function whereabouts(position: Position, move: Move): string {
  // A move of Spider is never told without its columns.
  if (move === "draw" || ["pairing", "spider"].includes(gameOf(position).family)) return "";
  const target = targetOf(move);
  const from = `from ${pileName(position, pileOf(position, movedCard(move)))}`;
  return isColumn(target) || isCell(target) ? `${from} to ${pileName(position, target)}` : from;
}

/** A solution in stages, with every move in words and its number. Turns of the stock in a row are told as one. */
export function instructionsFor(start: Position, moves: readonly Move[]) {
  const line = lineFrom(start, moves);
  const wordsAt = (index: number) => {
    const [position, move] = [positionAt(line, index), moves[index] as Move];
    return [describeMove(position, move, cardSign), whereabouts(position, move)].filter(Boolean).join(", ");
  };
  return stagesOf(start, moves).map(({ goal, from, to }) => {
    const firsts = span(from, to - 1).filter(
      (index) => index === from || moves[index] !== "draw" || wordsAt(index) !== wordsAt(index - 1),
    );
    const steps = firsts.map((index, order) => {
      const times = (firsts[order + 1] ?? to) - index;
      return { number: index + 1, words: wordsAt(index) + (times > 1 ? `, ${times} times` : "") };
    });
    return { goal: describeGoal(goal), steps };
  });
}

export function instructionsAsText(start: Position, moves: readonly Move[]): string {
  const stages = instructionsFor(start, moves).map(({ goal, steps }) =>
    [goal, ...steps.map(({ number, words }) => `${number}. ${words}`)].join("\n"),
  );
  return `${stages.join("\n\n")}\n`;
}
