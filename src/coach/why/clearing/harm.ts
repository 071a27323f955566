// A move of Golf or TriPeaks both uses a card up and passes others over, and one of Pyramid uses up two cards. Only trying
// each half alone shows which did the harm.

import type { Card } from "../../../cards/card.ts";
import { type Position, transfer } from "../../../games/position.ts";
import { score } from "../../../games/referee.ts";
import { arrival, cardOf, type Leg } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { guide } from "../guide.ts";

const TRIAL = { nodes: 5000, line: false };

/** Which half of a mistake is proved to lose nothing by itself. The passing over is tried first. */
export function harmlessHalf(mistake: Misstep): "spent" | "passed" | undefined {
  const { from, best } = mistake;
  const [played, turn] = [cardOf(mistake), best.findIndex(({ move }) => move === "draw")];
  if (!played || turn < 1 || best.slice(0, turn).some((leg) => cardOf(leg) === played)) return undefined;
  const least = score(arrival(best.at(-1) as Leg));
  const isAsGood = (position: Position) => {
    const { verdict, par } = guide(arrival({ from: position, move: "draw" }), TRIAL);
    return verdict === "winnable" || (par !== undefined && par <= least);
  };
  if (isAsGood(from)) return "passed";
  return isAsGood(transfer((best[turn] as Leg).from, played, "w")) ? "spent" : undefined;
}

/** Whether Pyramid is proved to be won with just this card of a pair gone, and its partner still there. */
export function canSpare({ from }: Leg, card: Card): boolean {
  return guide(transfer(from, card, "f"), TRIAL).verdict === "winnable";
}
