import { type Line, positionAt } from "../../attempt/line.ts";
import { isCard } from "../../cards/card.ts";
import { cardName, cardSign } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import { parentOf } from "../../coach/route.ts";
import { type Move, movedCard, namedSource, targetOf } from "../../games/move.ts";
import { isCell, isColumn, type Position, pileNumber } from "../../games/position.ts";
import { gameOf } from "../../games/registry.ts";

/** Steps count from 1, and 0 is the deal. */
export function describeStep(line: Line, count: number, nameOf = cardName): string {
  const step = line.steps[count - 1];
  if (!step) return "The deal.";
  const by = step.by === "hint" ? " (hint)" : "";
  return `${describeMove(positionAt(line, count - 1), step.move, nameOf)}${by}.`;
}

/** Short enough for a list: "5♠ on 6♦", "A♥ home". */
export function briefMove(position: Position, move: Move): string {
  if (move === "draw") return "Draw";
  const card = cardSign(movedCard(move));
  const target = targetOf(move);
  const parent = parentOf({ from: position, move });
  const source = namedSource(move);
  // Where cards repeat, the columns say which are meant.
  if (source) return `${card} ${pileNumber(source)}→${pileNumber(target)}`;
  if (parent) return `${card} on ${cardSign(parent)}`;
  if (isCard(target)) return `${card} + ${cardSign(target)}`;
  if (isColumn(target) || isCell(target)) return `${card} to ${isCell(target) ? "cell" : "space"}`;
  return gameOf(position).family === "building" ? `${card} home` : card;
}
