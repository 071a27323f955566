import { endOf, type Line, truncate } from "../../attempt/line.ts";
import type { Card } from "../../cards/card.ts";
import type { FairFinding, FairReview } from "../../coach/fair/review.ts";
import { unseenAtEnd } from "../../coach/fair/unseen.ts";
import type { Review } from "../../coach/review.ts";
import type { GameId, Position } from "../../games/position.ts";
import { faceDownCards, hasHiddenCards, isGuesswork, type View, viewOf } from "../../games/view.ts";
import type { Solver } from "../solver/client.ts";
import type { Settings } from "../storage/settings.ts";

/** The coach's answers by what the player could see. */
export class FairAnalyst {
  constructor(
    private readonly solver: Solver,
    private readonly settings: Settings,
    private readonly isOpenHanded: boolean,
  ) {}

  /** Whether a game hides cards that the fair player can judge by. */
  hidesCards(game: GameId): boolean {
    return !this.isOpenHanded && hasHiddenCards(game, this.settings.value.stockFaceDown);
  }

  /** Whether the solver can see something in a position that the player cannot. */
  seesMore(position: Position): boolean {
    const hides = position.game === "spider" ? !this.isOpenHanded : this.hidesCards(position.game);
    return hides && faceDownCards(position).length > 0;
  }

  /** Whether the player has yet to see some card at the end of a line. */
  hasUnseen(line: Line): boolean {
    return line.start.game === "spider" ? this.seesMore(endOf(line)) : this.unseen(line).length > 0;
  }

  mayNotPeek(line: Line): boolean {
    return this.settings.value.noPeeking && this.hasUnseen(line);
  }

  unseen(line: Line): readonly Card[] {
    return this.hidesCards(line.start.game) ? unseenAtEnd(line) : [];
  }

  /** Of the end of a line, unless the player has seen every card. */
  view(line: Line): View | undefined {
    const unseen = this.unseen(line);
    return unseen.length > 0 ? viewOf(endOf(line), unseen) : undefined;
  }

  /** Whether the move after so many steps was made in the dark, so that only the fair player can judge it. */
  tookGuesswork(line: Line, at: number): boolean {
    return isGuesswork(this.unseen(truncate(line, at)));
  }

  /** The move that was made after so many steps, if it took guesswork. */
  async examine(
    line: Line,
    at: number,
    hasLost: boolean,
    signal: AbortSignal,
  ): Promise<FairFinding | undefined> {
    return this.tookGuesswork(line, at)
      ? this.solver.examine({ line, index: at + 1 }, hasLost, signal)
      : undefined;
  }

  /** Its blamed moves are the exact review's mistakes, and then the undone ones. */
  review(
    line: Line,
    exact: Review,
    onProgress: (soFar: FairReview) => void,
    signal: AbortSignal,
  ): Promise<FairReview> {
    const blamed = [
      ...exact.mistakes.map(({ index }) => ({ line, index })),
      ...exact.undone.map((mistake) => ({ line: mistake.line, index: mistake.index })),
    ];
    return this.solver.reviewFairly(line, blamed, onProgress, signal);
  }
}
