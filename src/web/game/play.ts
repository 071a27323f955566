import { batch, type Signal, signal } from "@preact/signals";
import type { Action, Aid, Mover } from "../../attempt/attempt.ts";
import type { AutoPlay } from "../../attempt/autoplay.ts";
import {
  advance,
  automaticActions,
  canRedo,
  canUndo,
  type History,
  hasEnded,
  moveActions,
  turnActions,
} from "../../attempt/history.ts";
import { endOf } from "../../attempt/line.ts";
import type { Hinted } from "../../coach/hint.ts";
import { type Move, sameMove } from "../../games/move.ts";
import { refusal } from "../../games/referee.ts";
import type { Notices } from "../base/notices.ts";
import type { Arrival } from "../table/use-motion.ts";
import { movedCards, tellTurn, tellUndo } from "./narration.ts";

/** At first only its goal may be on show. */
export type Hint = Hinted & {
  readonly isMoveShown: boolean;
  /** What is to be said of one that may not win. */
  readonly caveat?: string;
};

export interface PlaySetup {
  readonly notices: Notices;
  autoPlay(): AutoPlay;
  /** Keeps actions somewhere, and gives the history after them. Without it, nothing is kept. */
  record?(actions: readonly Action[]): History;
}

/** Cards being played on a table: moves, undo and what is said of them. It knows nothing of where they are stored. */
export class Play {
  readonly history: Signal<History>;
  readonly arrival: Signal<Arrival>;
  /** The hint on show. Any change to the position takes it away. */
  readonly hint = signal<Hint | undefined>(undefined);

  constructor(
    history: History,
    arrival: Arrival,
    private readonly setup: PlaySetup,
  ) {
    this.history = signal(history);
    this.arrival = signal(arrival);
  }

  move(move: Move, by: Mover = "player"): void {
    const { line, givenUp } = this.history.peek();
    if (givenUp || refusal(endOf(line), move)) return;
    const hint = this.hint.peek();
    // A hinted move sets off only what keeps to the plan, even when the player makes it by hand.
    this.change(
      hint && sameMove(hint.move, move)
        ? [...moveActions([move], by), ...moveActions(hint.followers, "auto")]
        : turnActions(line, move, this.setup.autoPlay()),
    );
  }

  undo(turns = 1): void {
    if (canUndo(this.history.peek())) this.change(Array<Action>(turns).fill({ type: "undo" }));
  }

  redo(): void {
    if (canRedo(this.history.peek())) this.change([{ type: "redo" }]);
  }

  giveUp(): void {
    if (!hasEnded(this.history.peek())) this.change([{ type: "give-up" }]);
  }

  /** Sends home the safe cards that were left waiting while automatic play was off. */
  sendWaitingHome(): void {
    const history = this.history.peek();
    const waiting = hasEnded(history) ? [] : automaticActions(history.line, "safe");
    if (waiting.length > 0) this.change(waiting);
  }

  noteAid(aid: Aid): void {
    if (!this.history.peek().aids.includes(aid)) this.apply([{ type: "aid", aid }]);
  }

  private apply(actions: readonly Action[]): History {
    const history =
      this.setup.record?.(actions) ??
      actions.reduce((at, action) => advance(at, { ...action, clock: 0 }), this.history.peek());
    this.history.value = history;
    return history;
  }

  /** Applies actions that change the table, and tells the player what they did. */
  protected change(actions: readonly Action[]): void {
    const { notices } = this.setup;
    const before = this.history.peek().line;
    batch(() => {
      this.hint.value = undefined;
      notices.clear();
      const { line, givenUp } = this.apply(actions);
      if (givenUp) return notices.announce("You gave up. Undo takes that back.");
      const added = line.steps.slice(before.steps.length);
      this.arrival.value = { by: "play", order: movedCards(added) };
      notices.announce(
        added.length > 0 ? tellTurn(endOf(before), added) : tellUndo(before.steps.slice(line.steps.length)),
      );
    });
  }
}
