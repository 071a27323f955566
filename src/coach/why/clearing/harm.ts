// A move of Golf or TriPeaks both uses a card up and passes others over. Only trying each alone shows which did the harm.

import { type Position, transfer } from "../../../games/position.ts";
import { score } from "../../../games/referee.ts";
import { arrival, cardOf, type Leg } from "../../route.ts";
import type { Misstep } from "../facts.ts";
import { guide } from "../guide.ts";

const TRIAL_NODES = 5000;

/** Which half of a mistake is proved to lose nothing by itself. The passing over is tried first. */
export function harmlessHalf(mistake: Misstep): "spent" | "passed" | undefined {
  const { from, best } = mistake;
  const [played, turn] = [cardOf(mistake), best.findIndex(({ move }) => move === "draw")];
  if (!played || turn < 1 || best.slice(0, turn).some((leg) => cardOf(leg) === played)) return undefined;
  const least = score(arrival(best.at(-1) as Leg));
  const isAsGood = (position: Position) => {
    const { verdict, par } = guide(arrival({ from: position, move: "draw" }), {
      nodes: TRIAL_NODES,
      line: false,
    });
    return verdict === "winnable" || (par !== undefined && par <= least);
  };
  if (isAsGood(from)) return "passed";
  return isAsGood(transfer((best[turn] as Leg).from, played, "w")) ? "spent" : undefined;
}
