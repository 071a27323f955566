// A move of Golf or TriPeaks both uses a card up and passes others over, and one of Pyramid uses up two cards. Only trying
// each half alone shows which did the harm.

import type { Card } from "../../../cards/card.ts";
import { type Position, transfer } from "../../../games/position.ts";
import { score } from "../../../games/referee.ts";
import { arrival, cardOf, cardsOf, type Leg } from "../../route.ts";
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

/** The cards of a pair with just one of which gone, and its partner still there, Pyramid is proved to be won. */
export function spareCards(mistake: Leg): Card[] {
  const pair = cardsOf(mistake);
  const canSpare = (card: Card) => guide(transfer(mistake.from, card, "f"), TRIAL).verdict === "winnable";
  return pair.length > 1 ? pair.filter(canSpare) : [];
}
