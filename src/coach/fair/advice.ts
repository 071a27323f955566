import type { Move } from "../../games/move.ts";
import { legalMoves } from "../../games/referee.ts";
import type { View } from "../../games/view.ts";
import { type Effort, FairPlayer } from "../../solver/fair/player.ts";

export interface FairAdvice {
  /** Null only if no move is legal. */
  readonly move: Move | null;
  /** An estimate, from 0 to 1, of how often the fair player wins from here. */
  readonly chance: number;
  /** Every legal move, with the chance if it is made: the advised one first, and then the likeliest. */
  readonly moves: readonly { readonly move: Move; readonly chance: number }[];
}

export function adviseFairly(view: View, effort?: Effort): FairAdvice {
  const thought = new FairPlayer().think(view, effort);
  const advised = thought.move();
  const moves = legalMoves(thought.position)
    .map((move) => ({ move, chance: thought.prospectAfter(move).chance }))
    .sort((a, b) => Number(b.move === advised) - Number(a.move === advised) || b.chance - a.chance);
  return { move: moves[0]?.move ?? null, chance: thought.prospect().chance, moves };
}
