import { faceOf, type Piece } from "../../cards/card.ts";
import { type Position, pileNumber, pileOf } from "../../games/position.ts";
import { COLUMNS } from "../../games/spider/legality.ts";
import { arrival } from "../route.ts";
import type { Misstep } from "../why/facts.ts";
import { the } from "../why/phrases.ts";
import { deedOf, emptyColumns, faceUpIn, type Shift } from "./deed.ts";

const named = (position: Position, piece: Piece) =>
  `${the(faceOf(piece))} in column ${pileNumber(pileOf(position, piece))}`;

/** What a move wins at once, as words to end a sentence with. */
function gainOf({ turnsUp, empties, isJoin }: Shift): string {
  if (turnsUp) return " to turn up a card";
  return empties ? " to empty a column" : isJoin ? " to join its run" : "";
}

/** The moves that the best line makes, before it draws, with cards that can be seen now. */
function shiftsInView({ from, best }: Misstep): Shift[] {
  const drawing = best.findIndex(({ move }) => move === "draw");
  const shown = COLUMNS.flatMap((column) => faceUpIn(from, column));
  return best
    .slice(0, drawing < 0 ? undefined : drawing)
    .flatMap((leg) => deedOf(leg).shift ?? [])
    .filter(({ piece }) => shown.includes(piece));
}

/** What a move used up, told by the first move of the best line that wanted it. */
export function spentBy(mistake: Misstep): string {
  const { from } = mistake;
  const { shift, finishes } = deedOf(mistake);
  const others = shiftsInView(mistake).filter(({ piece }) => piece !== shift?.piece);
  if (!shift) {
    const missed = others.find(gainOf) ?? others[0];
    return `That drew too soon${missed ? `: ${named(from, missed.piece)} could have moved first${gainOf(missed)}` : ""}.`;
  }
  if (finishes) return "That finished the run too soon, and took its cards off the table.";
  const { parent } = shift;
  const rival = others.find((other) => other.parent === parent && pileOf(from, other.piece) !== shift.target);
  const use = rival ? `, when ${named(from, rival.piece)} could have used it${gainOf(rival)}` : "";
  if (!parent)
    return `That filled ${emptyColumns(arrival(mistake)).length === 0 ? "the last" : "an"} empty column${use}.`;
  if (rival) return `That took ${named(from, parent)}${use}.`;
  const freed = !shift.isJoin && others.find(({ piece }) => piece === parent);
  return `That covered ${named(from, parent)}${freed ? `, which could have moved${gainOf(freed)}` : ""}.`;
}
