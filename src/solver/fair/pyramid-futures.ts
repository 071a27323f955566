import { type Move, targetOf } from "../../games/move.ts";
import type { PairingGame } from "../../games/pairing/family.ts";
import type { Position } from "../../games/position.ts";
import { legalMoves, positionKey } from "../../games/referee.ts";
import { solve } from "../solve.ts";
import type { Samples } from "./samples.ts";
import type { Futures, Way } from "./way.ts";

/** Nearly every win is found within this, so a trial that takes longer counts as lost. */
const TRIAL_NODES = 800;
/** A pair that is sure now beats one that hindsight knows will come round again. */
const DRAW_HANDICAP = 0.5;

/** Every card is known after one pass of the three, so a sample that is solved is not far off what can be played. */
export class PyramidFutures implements Futures {
  readonly budget = 120;
  readonly cardCost = 0;
  readonly solvesTrials = true;

  constructor(
    private readonly game: PairingGame,
    private readonly samples: Samples,
  ) {}

  waysFrom(position: Position): Way[] {
    const moves = legalMoves(position);
    const king = moves.find((move) => move !== "draw" && targetOf(move) === "f");
    return (king ? [king] : moves).map((move) => this.wayThrough(position, move));
  }

  wayThrough(position: Position, move: Move): Way {
    const after = this.game.apply(position, move);
    const isWon = (sample: number) =>
      solve(this.samples.fill(after, sample), { nodes: TRIAL_NODES, line: false }).verdict === "winnable";
    return {
      key: positionKey(after),
      handicap: move === "draw" ? DRAW_HANDICAP : 0,
      moves: () => [move],
      trial: (sample) => (isWon(sample) ? 0 : 1),
    };
  }
}
