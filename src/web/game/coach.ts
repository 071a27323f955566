import { computed, signal } from "@preact/signals";
import type { Aid } from "../../attempt/attempt.ts";
import { canUndo, hasEnded, isPlayedOut, lastTurnStart, turnCount } from "../../attempt/history.ts";
import { endOf, type Line, positionAt, truncate } from "../../attempt/line.ts";
import { counted } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import { advise, lastAtBest, type Plan } from "../../coach/hint.ts";
import { keepsResult, type Review, review } from "../../coach/review.ts";
import type { Position } from "../../games/position.ts";
import { hidesCards, isWon, status } from "../../games/referee.ts";
import { gameOf } from "../../games/registry.ts";
import type { Solution } from "../../solver/search.ts";
import { type Clock, sleep } from "../base/clock.ts";
import { Unreachable } from "../base/fetching.ts";
import type { NoteAction, Notices } from "../base/notices.ts";
import { ignoreCancellation } from "../base/tasks.ts";
import type { Solver } from "../solver/client.ts";
import type { Settings } from "../storage/settings.ts";
import { faceDownIn } from "../table/scene.ts";
import type { Play } from "./play.ts";

/** How long the solver gets for a position: one that the player waits on, one of a review, and any other. */
const ASKED_SECONDS = 10;
const REVIEW_SECONDS = 4;
const UNASKED_SECONDS = 3;

/** Moves made in a rush set off no work. */
const PAUSE_MS = 300;

const COULD_NOT_TELL = "The coach could not tell in time.";
const LOST = "This game can no longer be won.";

export interface CoachParts {
  readonly solver: Solver;
  readonly settings: Settings;
  readonly notices: Notices;
  readonly clock: Clock;
}

/** The ways out of a game that is played for a result. Practice has none. */
export interface Exits {
  newDeal(): void;
  restart(): void;
  review(): void;
}

export type Judgement = "checking" | "kept" | "lost" | "unknown";

/** Answers the player's questions about the table, and watches their moves. */
export class Coach {
  /** Of the deal on the table, if its game has one and once it is known. */
  readonly par = signal<number | undefined>(undefined);
  /** In practice, what the last move did. */
  readonly judgement = signal<Judgement | undefined>(undefined);
  /** In a game played out short of its best, takes it back to where that could still be had. */
  readonly wayBack = signal<(() => void) | undefined>(undefined);

  private table: { readonly play: Play; readonly exits: Exits | undefined } | undefined;
  private plan: Plan | undefined;
  /** Aborted by a change of position. */
  private thinking = new AbortController();
  /** Aborted by that too, and by a question, whose answer replaces whatever else the coach had to say. */
  private speaking = new AbortController();
  private hasToldOfAbsence = false;

  constructor(private readonly parts: CoachParts) {}

  /** Watches a table until the function that it gives is called. Without `exits` it is practice, and every move is judged. */
  attend(play: Play, exits?: Exits): () => void {
    const table = { play, exits };
    this.table = table;
    this.plan = undefined;
    this.par.value = undefined;
    let last: Line | undefined;
    const inPlay = computed(() => (play.history.value.givenUp ? undefined : play.history.value.line));
    const stopWatching = inPlay.subscribe((line) => {
      this.drop();
      this.run(this.findPar(play.history.peek().line.start), false);
      if (line && !exits) this.run(this.judge(line), true);
      if (line && exits) this.watch(play, exits, line, last);
      last = line;
    });
    return () => {
      stopWatching();
      if (this.table !== table) return;
      this.drop();
      this.table = undefined;
    };
  }

  /** The first call shows the next move of a win, and the second plays it. */
  hint(): void {
    const play = this.table?.play;
    const shown = play?.hint.peek();
    if (shown) play?.move(shown.move, "hint");
    else this.answer(this.showHint);
  }

  checkWinnable(): void {
    this.answer(this.sayIfWinnable);
  }

  review(
    line: Line,
    abandoned: readonly Line[],
    onProgress: (done: number) => void,
    signal: AbortSignal,
  ): Promise<Review> {
    return this.parts.solver.inquire(review(line, abandoned, onProgress), REVIEW_SECONDS, signal);
  }

  solve(position: Position, signal: AbortSignal): Promise<Solution> {
    return this.parts.solver.solve(position, ASKED_SECONDS, signal);
  }

  /** Whether the coach can see something that the player cannot. */
  readonly seesMore = (position: Position): boolean =>
    hidesCards(position) || faceDownIn(position, "s", this.parts.settings.value.stockFaceDown) > 0;

  private drop(): void {
    this.thinking.abort();
    this.thinking = new AbortController();
    this.interrupt();
    this.judgement.value = undefined;
    this.wayBack.value = undefined;
  }

  private interrupt(): AbortSignal {
    this.speaking.abort();
    this.speaking = new AbortController();
    return this.speaking.signal;
  }

  /** If the solver cannot be fetched, unasked work says so once. Each later move tries again. */
  private run(work: Promise<void>, isAsked: boolean): void {
    work.catch((error: unknown) => {
      if (!(error instanceof Unreachable)) return ignoreCancellation(error);
      const text = `${error.message} It will be tried again.`;
      if (isAsked) this.parts.notices.stand({ text });
      else if (!this.hasToldOfAbsence) this.parts.notices.pass(text);
      this.hasToldOfAbsence = true;
      if (this.judgement.peek() === "checking") this.judgement.value = "unknown";
    });
  }

  private answer(question: (play: Play, signal: AbortSignal) => Promise<void>): void {
    const play = this.table?.play;
    if (!play || hasEnded(play.history.peek())) return;
    play.hint.value = undefined;
    this.parts.notices.stand({ text: "Looking for a win…", busy: true });
    this.run(question.call(this, play, this.interrupt()), true);
  }

  private async showHint(play: Play, signal: AbortSignal): Promise<void> {
    const { solver, settings, notices } = this.parts;
    const { line } = play.history.peek();
    const advice = await solver.inquire(
      advise(line, settings.value.autoPlay, this.plan),
      ASKED_SECONDS,
      signal,
    );
    if (advice.kind === "unknown") return notices.stand({ text: COULD_NOT_TELL });
    const aside = this.disclose(play, "hint");
    if (advice.kind === "lost") return this.sayLost(play, aside, signal);
    this.plan = advice.plan;
    play.hint.value = advice;
    const aim = advice.best > 0 ? ` Best possible: ${advice.best} left.` : "";
    const text = `${describeMove(endOf(line), advice.move)}: ${advice.reason}.${aim}${aside}`;
    await this.sayWithWayToPar(play, text, advice.best, signal);
  }

  private async sayIfWinnable(play: Play, signal: AbortSignal): Promise<void> {
    const { notices } = this.parts;
    const { verdict, par: best } = await this.solve(endOf(play.history.peek().line), signal);
    if (verdict === "unknown") return notices.stand({ text: COULD_NOT_TELL });
    const aside = this.disclose(play, "check");
    if (verdict === "winnable") return notices.stand({ text: `Yes, you can still win.${aside}` });
    if (best === undefined) return this.sayLost(play, aside, signal);
    const text = `No. The best still possible is ${counted(best, "card")} left.${aside}`;
    await this.sayWithWayToPar(play, text, best, signal);
  }

  /** Logs an aid. The first time that it helps in an attempt, the coach owns up to seeing face-down cards. */
  private disclose(play: Play, aid: Aid): string {
    const { line, aids } = play.history.peek();
    play.noteAid(aid);
    return aids.length === 0 && this.seesMore(endOf(line)) ? " The coach can see face-down cards." : "";
  }

  private async sayWithWayToPar(play: Play, text: string, best: number, signal: AbortSignal): Promise<void> {
    const { notices } = this.parts;
    notices.stand({ text });
    if (best <= (this.par.peek() ?? 0)) return;
    const turns = await this.turnsToBest(play, signal);
    if (turns) notices.stand({ text, actions: [{ label: "Back to par", run: () => play.undo(turns) }] });
  }

  private async sayLost(play: Play, aside: string, signal: AbortSignal): Promise<void> {
    const { solver, notices } = this.parts;
    notices.stand({ text: LOST, busy: true });
    const turns = await this.turnsToBest(play, signal);
    if (turns) {
      const actions = [{ label: `Go back ${counted(turns, "move")}`, run: () => play.undo(turns) }];
      return notices.stand({ text: LOST + aside, actions });
    }
    const { verdict } = await solver.solve(play.history.peek().line.start, UNASKED_SECONDS, signal);
    const exits = this.table?.exits;
    const [text, label, run] =
      verdict === "unwinnable"
        ? ["Nobody could win this deal.", "Another deal", exits?.newDeal]
        : [LOST, "Start again", exits?.restart];
    notices.stand({ text: text + aside, actions: run && [{ label, run }] });
  }

  /** How many Undos lead to the last position with a win, or with par. */
  private async turnsToBest(play: Play, signal: AbortSignal): Promise<number> {
    const { line } = play.history.peek();
    const count = await this.parts.solver.inquire(lastAtBest(line), UNASKED_SECONDS, signal);
    return count === undefined ? 0 : turnCount(line) - turnCount(truncate(line, count));
  }

  private async findPar(start: Position): Promise<void> {
    if (!gameOf(start).hasPar || this.par.peek() !== undefined) return;
    this.par.value = (await this.solve(start, this.thinking.signal)).par;
  }

  private lastMoveKept(line: Line, seconds: number, signal: AbortSignal) {
    const before = positionAt(line, lastTurnStart(line));
    return this.parts.solver.inquire(keepsResult(before, endOf(line)), seconds, signal);
  }

  private async judge(line: Line): Promise<void> {
    if (lastTurnStart(line) < 0) return;
    this.judgement.value = "checking";
    this.judgement.value = await this.lastMoveKept(line, REVIEW_SECONDS, this.thinking.signal);
  }

  private watch(play: Play, exits: Exits, line: Line, last: Line | undefined): void {
    const { signal } = this.speaking;
    const wentOn = last && line.steps.length > last.steps.length;
    if (!isPlayedOut(endOf(line))) {
      this.run(this.thinkAhead(play, exits, last ? PAUSE_MS : 0, signal), false);
      if (wentOn && this.parts.settings.value.warnOfLoss) this.run(this.warnOfLoss(play, signal), false);
    } else if (!isWon(endOf(line))) {
      this.run(this.findWayBack(play, signal), false);
    }
  }

  private async findWayBack(play: Play, signal: AbortSignal): Promise<void> {
    const turns = await this.turnsToBest(play, signal);
    if (turns === 0) return;
    this.wayBack.value = () => {
      play.noteAid("hint");
      play.undo(turns);
    };
  }

  private async warnOfLoss(play: Play, signal: AbortSignal): Promise<void> {
    const { line } = play.history.peek();
    play.noteAid("warning");
    if ((await this.lastMoveKept(line, UNASKED_SECONDS, signal)) !== "lost") return;
    const { hasPar } = gameOf(line.start);
    const plain = hasPar ? "That move cost cards." : "That move loses the game.";
    const peeked = `A turning point: the coach, seeing face-down cards, finds ${hasPar ? "that it cost cards" : "no win now"}.`;
    this.parts.notices.stand({
      text: this.seesMore(positionAt(line, lastTurnStart(line))) ? peeked : plain,
      actions: [{ label: "Take it back", run: () => play.undo() }],
    });
  }

  /** Solves a position while the player looks at it, so that a hint is ready, and a dead end is noticed. */
  private async thinkAhead(play: Play, exits: Exits, delay: number, signal: AbortSignal): Promise<void> {
    const { solver, notices, clock } = this.parts;
    const history = play.history.peek();
    const position = endOf(history.line);
    const { signal: untilNextMove } = this.thinking;
    await sleep(clock, delay);
    const { verdict } = await solver.solve(position, UNASKED_SECONDS, untilNextMove);
    // The search for a dead end is slow, and only a lost building game can be in one.
    const mayBeStuck = verdict === "unwinnable" && gameOf(position).family === "building";
    if (!mayBeStuck || !(await solver.isDeadEnd(position, signal))) return;
    const back: NoteAction[] = [
      { label: "Undo", run: () => play.undo() },
      { label: "Restart", run: exits.restart },
    ];
    notices.stand({
      text: status(position) === "over" ? "No way forward: no moves left." : "No way forward.",
      actions: [...(canUndo(history) ? back : []), { label: "Review", run: exits.review }],
    });
  }
}
