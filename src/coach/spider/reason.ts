import { faceOf, type Piece } from "../../cards/card.ts";
import { cardName, SUIT_NAMES } from "../../cards/names.ts";
import { pile, pileNumber } from "../../games/position.ts";
import { lastRun } from "../../games/spider/legality.ts";
import { arrival, type Leg, type Route } from "../route.ts";
import { type Deed, deedOf, emptyColumns, hasOneSuit, type Shift, untilShown } from "./deed.ts";

const the = (piece: Piece) => `the ${cardName(faceOf(piece))}`;

/** What a later move gains from the card that this one uncovers, or from where it puts its own. */
function laterUse({ piece, uncovered, target }: Shift, later: readonly Deed[]) {
  for (const { shift } of later) {
    if (!shift || shift.piece === piece) break;
    if (shift.piece === uncovered) return `frees ${the(uncovered)}`;
    if (uncovered && shift.parent === uncovered) return `uncovers ${the(uncovered)} for ${the(shift.piece)}`;
    if (shift.target === target) return `makes a place for ${the(shift.piece)}`;
  }
  return undefined;
}

/** What a move of Spider achieves. It looks no further ahead than the next card shown, and so names none that is unseen. */
export function spiderReason(leg: Leg, ahead: Route): string | undefined {
  const { from } = leg;
  const { shift, finishes } = deedOf(leg);
  if (!shift)
    return pile(arrival(leg), "s").length > 0 ? "brings ten new cards" : "brings the last ten cards";
  if (finishes) return `finishes a run of ${SUIT_NAMES[finishes]}`;
  if (shift.turnsUp) return "turns up a card";
  if (shift.empties && shift.parent) return `empties column ${pileNumber(shift.source)}`;
  const later = untilShown(ahead).map(deedOf);
  const isDrawNext = later.some((deed) => !deed.shift) && later.every((deed) => !deed.shift?.parent);
  if (!shift.parent && isDrawNext)
    return `fills ${emptyColumns(from).length > 1 ? "an" : "the"} empty column so that you can draw`;
  if (shift.isJoin && !hasOneSuit(from)) return "joins it to its suit";
  const run = shift.isJoin ? `makes a run of ${lastRun(arrival(leg), shift.target).length} cards` : undefined;
  return laterUse(shift, later) ?? run;
}
