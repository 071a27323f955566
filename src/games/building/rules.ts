import type { Referee, Row } from "../game.ts";
import type { Cell, PileName } from "../position.ts";

/** What sets one building game apart from the others. */
export interface BuildingRules {
  readonly rows: readonly Row[];
  readonly buildsOn: "opposite-colour" | "other-suit" | "same-suit";
  /** `through-free-space` is FreeCell's: as long a run as could be moved one card at a time. */
  readonly runs: "never" | "through-free-space" | "always";
  readonly emptyColumnTakes: "any" | "king";
  /** Whether a foundation's top card may come back to a column. */
  readonly takeBack: boolean;
  readonly cells: number;
  /** Cards that one draw turns. With 0 there is no stock, and the cards left after the rows are a reserve. */
  readonly draw: 0 | 1 | 3;
  /** How many times the waste may be turned back over, which is without limit unless a house rule sets one. */
  readonly redeals: number;
  readonly acesStartHome: boolean;
  /** Whether all but the free card of each column are dealt face down. */
  readonly dealsFaceDown: boolean;
}

export interface BuildingGame extends Referee {
  readonly family: "building";
  readonly rules: BuildingRules;
  readonly cells: readonly Cell[];
  readonly reserve: readonly PileName[];
}
