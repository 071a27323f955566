import { batch, effect, signal, untracked } from "@preact/signals";
import { type Action, type Attempt, clockOf } from "../../attempt/attempt.ts";
import { type History, hasEnded, historyOf, isBegun } from "../../attempt/history.ts";
import { writeLog } from "../../attempt/log-text.ts";
import { haveSamePlays } from "../../attempt/merge.ts";
import { type Replayed, withActions } from "../../attempt/replayed.ts";
import type { Clock } from "../base/clock.ts";
import type { Notices } from "../base/notices.ts";
import type { AttemptStore } from "../storage/attempts.ts";
import type { Settings } from "../storage/settings.ts";
import { Play } from "./play.ts";

export interface SessionParts {
  readonly store: AttemptStore;
  readonly settings: Settings;
  readonly notices: Notices;
  readonly clock: Clock;
}

export interface Seated {
  readonly attempt: Attempt;
  readonly play: Play;
  /** False for a deal that is only being shown: nothing is stored of it until something is done. */
  readonly isKept: boolean;
}

/** Owns the attempt on the table: it logs what is played, runs the game's clock, and saves. */
export class Session {
  readonly seated = signal<Seated | undefined>(undefined);
  /** When the log's last reading of the clock was true, while the clock runs. */
  private runningSince: number | undefined;
  private isAttended = true;

  constructor(private readonly parts: SessionParts) {
    let wasOff = false;
    effect(() => {
      const isOff = parts.settings.value.autoPlay === "off";
      if (wasOff && !isOff && this.isAttended) untracked(() => this.seated.value?.play.sendWaitingHome());
      wasOff = isOff;
    });
  }

  get current(): Replayed | undefined {
    const seated = this.seated.value;
    return seated && { attempt: seated.attempt, history: seated.play.history.value };
  }

  /** Milliseconds of play. */
  clockNow(): number {
    const attempt = this.seated.peek()?.attempt;
    const sinceLogged = this.runningSince === undefined ? 0 : this.parts.clock.uptime() - this.runningSince;
    return attempt ? clockOf(attempt) + Math.round(sinceLogged) : 0;
  }

  /** Puts an attempt on the table. Only looking at a finished game does not make it the one to resume. */
  seat({ attempt, history }: Replayed, isKept = true): void {
    if (this.pause()) void this.sync();
    const seenAt = hasEnded(history) ? attempt.seenAt : this.parts.clock.now();
    this.show({ attempt: { ...attempt, seenAt }, history }, isKept);
    void this.sync();
  }

  /** The clock runs only while the player is at the table. Coming back, they get what another tab played meanwhile. */
  attend(isAttended: boolean): void {
    const wasAttended = this.isAttended;
    this.isAttended = isAttended;
    if (isAttended) {
      if (!wasAttended) this.restartClock();
      void this.sync();
    } else if (this.pause()) {
      this.parts.store.jot((this.seated.peek() as Seated).attempt);
    }
  }

  /** A review shows how to do better, so a later win of the same attempt is not unaided. */
  async noteReview(reviewed: Replayed): Promise<void> {
    const { attempt, history } = reviewed;
    if (history.aids.includes("review") || history.finish?.score === 0) return;
    const seated = this.seated.peek();
    if (attempt.id === seated?.attempt.id) return seated.play.noteAid("review");
    const aid = { type: "aid", aid: "review" } as const;
    await this.parts.store.save(
      withActions(reviewed, [aid], clockOf(attempt), this.parts.clock.now()).attempt,
    );
  }

  /** Saves the attempt, and takes on whatever the stored copy has that this one lacks. */
  async sync(): Promise<void> {
    const sent = this.seated.peek();
    if (!sent?.isKept) return;
    const kept = await this.parts.store.save(sent.attempt);
    const seated = this.seated.peek();
    if (seated?.play !== sent.play || seated.attempt.id !== sent.attempt.id) return;
    // After a further move, that move's own save brings the news.
    const hasNews =
      seated.attempt.log === sent.attempt.log && writeLog(kept.log) !== writeLog(sent.attempt.log);
    if (hasNews) this.adopt(seated, kept);
    else if (kept.id !== sent.attempt.id) this.update({ id: kept.id });
  }

  private adopt({ attempt, play }: Seated, kept: Attempt): void {
    const { line } = play.history.peek();
    const history = historyOf(line.start, kept.log);
    if (haveSamePlays(attempt, kept)) {
      batch(() => {
        this.update(kept);
        // The same line, so that neither the table nor the coach is disturbed.
        play.history.value = { ...history, line };
      });
      this.restartClock();
    } else {
      this.show({ attempt: kept, history }, true);
    }
  }

  private show({ attempt, history }: Replayed, isKept: boolean): void {
    const { notices, settings } = this.parts;
    const play: Play = new Play(
      history,
      { by: isBegun(history) ? "return" : "deal" },
      {
        notices,
        autoPlay: () => settings.value.autoPlay,
        record: (actions) => this.record(play, actions),
      },
    );
    batch(() => {
      notices.clear();
      this.seated.value = { attempt, play, isKept };
    });
    this.restartClock();
  }

  private record(play: Play, actions: readonly Action[]): History {
    const seated = this.seated.peek();
    const before = play.history.peek();
    // A note's button can outlive its game by a moment.
    if (seated?.play !== play) return before;
    const now = this.parts.clock.now();
    const { attempt, history } = withActions({ ...seated, history: before }, actions, this.clockNow(), now);
    const seenAt = hasEnded(before) && hasEnded(history) ? attempt.seenAt : now;
    batch(() => {
      this.seated.value = { attempt: { ...attempt, seenAt }, play, isKept: true };
      play.history.value = history;
    });
    this.restartClock();
    void this.sync();
    return history;
  }

  private update(change: Partial<Attempt>): void {
    const seated = this.seated.peek();
    if (seated) this.seated.value = { ...seated, attempt: { ...seated.attempt, ...change } };
  }

  /** Notes the time in the log and stops the clock. Gives whether it was running. */
  private pause(): boolean {
    const attempt = this.seated.peek()?.attempt;
    if (!attempt || this.runningSince === undefined) return false;
    const clock = this.clockNow();
    this.runningSince = undefined;
    this.update({ log: [...attempt.log, { type: "pause", clock }] });
    return true;
  }

  private restartClock(): void {
    const history = this.seated.peek()?.play.history.peek();
    const isRunning = history && this.isAttended && isBegun(history) && !hasEnded(history);
    this.runningSince = isRunning ? this.parts.clock.uptime() : undefined;
  }
}
