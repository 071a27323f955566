import type { Card } from "../../cards/card.ts";
import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { gameOf } from "../../games/registry.ts";
import { solve } from "../../solver/solve.ts";
import { betterRoute } from "../better.ts";
import { answer } from "../inquiry.ts";
import { diagnoseBuilding } from "./building.ts";
import { diagnoseClearing } from "./clearing.ts";
import { type Claim, claimsOf, type Misstep } from "./facts.ts";
import { wordsFor } from "./words.ts";

export type { Claim };

export interface Why {
  /** What the move spent and what can now never happen, in two sentences at most. */
  readonly text: string;
  /** What is proved of every line of play. Empty if the text only describes the best try. */
  readonly claims: Claim[];
  /** The cards that the text names: four at most. */
  readonly cards: Card[];
  /** Legal moves that try, and fail, to do what the text rules out. */
  readonly attempt: Move[];
  /** One sentence on where the attempt ends. */
  readonly ending: string;
}

export interface MoveToExplain {
  readonly from: Position;
  readonly move: Move;
  readonly better?: Move;
}

/** The best line only guides the choice among true things to say, so it is not worth a long search. */
const GUIDE_BUDGET = { nodes: 60_000, memoryBytes: 8 * 2 ** 20 };

function withBestLine(mistake: MoveToExplain): Misstep {
  const guide = (position: Position) => solve(position, GUIDE_BUDGET);
  const best = answer(betterRoute(mistake, guide(mistake.from).moves), guide);
  return { ...mistake, better: mistake.better ?? best[0]?.move, best };
}

/**
 * Says why a position is lost, which must already be proved; in Golf, why it cannot be cleared, or is worse than
 * before the mistake. Automatic moves may lie between the mistake and the position.
 */
export function explain(position: Position, mistake?: MoveToExplain): Why {
  const game = gameOf(position);
  const misstep = mistake && withBestLine(mistake);
  const diagnosis =
    game.family === "building"
      ? diagnoseBuilding(game, position, misstep)
      : diagnoseClearing(game, position, misstep);
  return { ...wordsFor(diagnosis), claims: claimsOf(diagnosis.loss), attempt: diagnosis.attempt };
}
