import type { Card } from "../../../cards/card.ts";
import type { Leg, Route } from "../../route.ts";

/** A move beside the fair player's. The unseen cards in it are stand-ins, which no words may name. */
export interface Comparison {
  readonly played: Leg;
  /** From the played move and from the better one, each as far as the next card shown. */
  readonly own: Route;
  readonly best: Route;
  readonly unseen: readonly Card[];
}

/** A sentence on what is wrong with a move, or nothing if this fault is not one of its faults. */
export type Fault = (comparison: Comparison) => string | false | undefined;
