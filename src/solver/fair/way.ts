import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";

/** Moves that can be planned without seeing another card. The last of them may show one. */
export interface Way {
  /** Equal for ways that come to the same thing. */
  readonly key: string;
  /** How far it starts behind in a race, in games won: the worse it looks at a glance, the further. */
  readonly handicap: number;
  moves(): Move[];
  /** Plays on from it in one sample, and gives the cards left. Between 0 and 1 is a win that took hindsight. */
  trial(sample: number): number;
}

/** What a family of games can look forward to, in positions whose unseen cards are stand-ins. */
export interface Futures {
  /** The trials that a decision may take. */
  readonly budget: number;
  /** What a card left over costs, where a win is worth 1. */
  readonly cardCost: number;
  /** Whether a trial is solved with every card known, rather than played by instinct. */
  readonly solvesTrials?: boolean;
  /** Those worth a trial, the likeliest first. None if no further card can be seen or cleared. */
  waysFrom(position: Position): Way[];
  /** For a move that shows a card. */
  wayThrough(position: Position, move: Move): Way;
}
