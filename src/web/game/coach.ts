import { computed, signal } from "@preact/signals";
import type { Aid } from "../../attempt/attempt.ts";
import { canUndo, hasEnded, isPlayedOut, lastTurnStart, turnCount } from "../../attempt/history.ts";
import { endOf, type Line, positionAt, truncate } from "../../attempt/line.ts";
import { counted } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import { lastAtBest } from "../../coach/hint.ts";
import { keepsResult } from "../../coach/review.ts";
import { describeGoal } from "../../coach/stages.ts";
import type { Why } from "../../coach/why/why.ts";
import { isWon, status } from "../../games/referee.ts";
import { gameOf } from "../../games/registry.ts";
import { type Clock, sleep } from "../base/clock.ts";
import { Unreachable } from "../base/fetching.ts";
import type { Note, NoteAction, Notices } from "../base/notices.ts";
import { ignoreCancellation } from "../base/tasks.ts";
import type { Settings } from "../storage/settings.ts";
import { type Analyst, SECONDS } from "./analyst.ts";
import { Planner } from "./planner.ts";
import type { Hint, Play } from "./play.ts";

/** Moves made in a rush set off no work. */
const PAUSE_MS = 300;

/** Shortening is a second's work, so for a player who takes no hints it waits until they seem to be stuck. */
const PONDERING_MS = 4000;

const COULD_NOT_TELL = "The coach could not tell in time.";
const LOST = "This game can no longer be won.";

export interface CoachParts {
  readonly analyst: Analyst;
  readonly settings: Settings;
  readonly notices: Notices;
  readonly clock: Clock;
}

/** The ways out of a game that is played for a result. Practice has none. */
export interface Exits {
  newDeal(): void;
  restart(): void;
  review(): void;
  /** Plays out why the game went wrong after so many steps. */
  showWhy(at: number): void;
}

/** What the last move of practice did. `hopeless` is a move in a game that was lost already. */
export interface Judgement {
  readonly result: "checking" | "kept" | "lost" | "hopeless" | "unknown";
  readonly why?: Why;
}

interface Table {
  readonly play: Play;
  readonly exits: Exits | undefined;
  readonly planner: Planner;
}

const lineOf = ({ play }: Table) => play.history.peek().line;

/** Answers the player's questions about the table, and watches their moves. */
export class Coach {
  /** Of the deal on the table, if its game has one and once it is known. */
  readonly par = signal<number | undefined>(undefined);
  readonly judgement = signal<Judgement | undefined>(undefined);
  /** In a game played out short of its best, takes it back to where that could still be had. */
  readonly wayBack = signal<(() => void) | undefined>(undefined);
  /** In a game that is won, how many moves the coach would have taken. */
  readonly ownTurns = signal<number | undefined>(undefined);

  private table: Table | undefined;
  /** Aborted by a change of position. */
  private thinking = new AbortController();
  /** Aborted by that too, and by a question, whose answer replaces whatever else the coach had to say. */
  private speaking = new AbortController();
  private hasToldOfAbsence = false;

  constructor(private readonly parts: CoachParts) {}

  private get solver() {
    return this.parts.analyst.solver;
  }

  /** Watches a table until the function that it gives is called. Without `exits` it is practice, and every move is judged. */
  attend(play: Play, exits?: Exits): () => void {
    const table = { play, exits, planner: new Planner(this.solver) };
    this.table = table;
    this.par.value = undefined;
    let last: Line | undefined;
    const inPlay = computed(() => (play.history.value.givenUp ? undefined : play.history.value.line));
    const stopWatching = inPlay.subscribe((line) => {
      this.drop();
      this.run(this.findPar(table), false);
      if (line && exits) this.watch(table, line, last);
      else if (line) this.run(this.judge(line), true);
      last = line;
    });
    return () => {
      stopWatching();
      table.planner.stop();
      if (this.table !== table) return;
      this.drop();
      this.table = undefined;
    };
  }

  /** Each call goes a step further: the goal, where a stage of the plan begins; then the move; then it is played. */
  hint(): void {
    const { table } = this;
    const shown = table?.play.hint.peek();
    if (!table || !shown) this.answer(this.findHint);
    else if (shown.isMoveShown) table.play.move(shown.move, "hint");
    else this.run(this.showHint(table, { ...shown, isMoveShown: true }, "", this.interrupt()), true);
  }

  checkWinnable(): void {
    this.answer(this.sayIfWinnable);
  }

  private drop(): void {
    this.thinking.abort();
    this.thinking = new AbortController();
    this.interrupt();
    this.judgement.value = undefined;
    this.wayBack.value = undefined;
    this.ownTurns.value = undefined;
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
      if (this.judgement.peek()?.result === "checking") this.judgement.value = { result: "unknown" };
    });
  }

  private answer(question: (table: Table, signal: AbortSignal) => Promise<void>): void {
    const { table } = this;
    if (!table || hasEnded(table.play.history.peek())) return;
    table.play.hint.value = undefined;
    this.parts.notices.stand({ text: "Looking for a win…", busy: true });
    this.run(question.call(this, table, this.interrupt()), true);
  }

  private async findHint(table: Table, signal: AbortSignal): Promise<void> {
    const { settings, notices } = this.parts;
    const advice = await table.planner.advise(lineOf(table), settings.value.autoPlay, signal);
    if (advice.kind === "unknown") return notices.stand({ text: COULD_NOT_TELL });
    const aside = this.disclose(table, "hint");
    if (advice.kind === "lost") return this.sayLost(table, aside, signal);
    await this.showHint(table, { ...advice, isMoveShown: !advice.opensStage }, aside, signal);
  }

  private async showHint(table: Table, hint: Hint, aside: string, signal: AbortSignal): Promise<void> {
    const { move, reason, goal, best, isMoveShown } = hint;
    const rest = `${best > 0 ? ` Best possible: ${best} left.` : ""}${aside}`;
    const note: Note = isMoveShown
      ? { text: `${describeMove(endOf(lineOf(table)), move)}: ${reason}.${rest}` }
      : {
          text: `${describeGoal(goal)}.${rest}`,
          cards: goal.card && [goal.card],
          actions: [{ label: "Show the move", run: () => this.hint() }],
        };
    table.play.hint.value = hint;
    this.parts.notices.stand(note);
    const back = await this.wayToPar(table, best, signal);
    if (back) this.parts.notices.amend({ ...note, actions: [...(note.actions ?? []), back.action] });
  }

  private async sayIfWinnable(table: Table, signal: AbortSignal): Promise<void> {
    const { notices } = this.parts;
    const { verdict, par: best } = await this.solver.solve(endOf(lineOf(table)), SECONDS.asked, signal);
    if (verdict === "unknown") return notices.stand({ text: COULD_NOT_TELL });
    const aside = this.disclose(table, "check");
    if (verdict === "winnable") return notices.stand({ text: `Yes, you can still win.${aside}` });
    if (best === undefined) return this.sayLost(table, aside, signal);
    const text = `No. The best still possible is ${counted(best, "card")} left.`;
    notices.stand({ text, busy: true });
    const back = await this.wayToPar(table, best, signal);
    await this.sayWhy(table, back?.at, { text, actions: back ? [back.action] : [] }, aside, signal);
  }

  /** Logs an aid. The first time that it helps in an attempt, the coach owns up to seeing face-down cards. */
  private disclose({ play }: Table, aid: Aid): string {
    const { line, aids } = play.history.peek();
    play.noteAid(aid);
    const isNews = aids.length === 0 && this.parts.analyst.seesMore(endOf(line));
    return isNews ? " The coach can see face-down cards." : "";
  }

  private async sayLost(table: Table, aside: string, signal: AbortSignal): Promise<void> {
    const { play, exits } = table;
    const { notices } = this.parts;
    notices.stand({ text: LOST, busy: true });
    const back = await this.lastAtBest(table, signal);
    if (back) {
      const actions = [{ label: `Go back ${counted(back.turns, "move")}`, run: () => play.undo(back.turns) }];
      return this.sayWhy(table, back.at, { text: LOST, actions }, aside, signal);
    }
    const { verdict } = await this.solver.solve(lineOf(table).start, SECONDS.unasked, signal);
    const [text, label, run] =
      verdict === "unwinnable"
        ? ["Nobody could win this deal.", "Another deal", exits?.newDeal]
        : [LOST, "Start again", exits?.restart];
    await this.sayWhy(table, undefined, { text, actions: run && [{ label, run }] }, aside, signal);
  }

  /** Adds the reason to a note: the turn made after `at` steps, or without one, the position as it stands. */
  private async sayWhy(
    table: Table,
    at: number | undefined,
    note: Note,
    aside: string,
    signal: AbortSignal,
  ): Promise<void> {
    const { analyst, notices } = this.parts;
    const line = lineOf(table);
    const why = await (at === undefined
      ? this.solver.explain(endOf(line), undefined, signal)
      : analyst.explainTurn(line, at, signal));
    const isEarlier = at !== undefined && at !== lastTurnStart(line);
    const lead = isEarlier ? ` It went wrong at move ${turnCount(truncate(line, at + 1))}.` : "";
    const showWhy = table.exits?.showWhy;
    const show = at !== undefined && showWhy ? [{ label: "Show me why", run: () => showWhy(at) }] : [];
    notices.stand({
      text: `${note.text}${lead} ${why.text}${aside}`,
      cards: why.cards,
      actions: [...(note.actions ?? []), ...show],
    });
  }

  private async wayToPar(table: Table, best: number, signal: AbortSignal) {
    const back = best > (this.par.peek() ?? 0) ? await this.lastAtBest(table, signal) : undefined;
    return back && { ...back, action: { label: "Back to par", run: () => table.play.undo(back.turns) } };
  }

  /** The last position with a win, or with par, if that is an earlier one: after how many steps, and how many Undos away. */
  private async lastAtBest(table: Table, signal: AbortSignal) {
    const line = lineOf(table);
    const at = await this.solver.inquire(lastAtBest(line), SECONDS.unasked, signal);
    const turns = turnCount(line) - turnCount(truncate(line, at ?? Infinity));
    return at !== undefined && turns > 0 ? { at, turns } : undefined;
  }

  private async findPar(table: Table): Promise<void> {
    const { start } = lineOf(table);
    if (!gameOf(start).hasPar || this.par.peek() !== undefined) return;
    this.par.value = (await this.solver.solve(start, SECONDS.asked, this.thinking.signal)).par;
  }

  private lastMoveKept(line: Line, seconds: number, signal: AbortSignal) {
    return this.solver.inquire(
      keepsResult(positionAt(line, lastTurnStart(line)), endOf(line)),
      seconds,
      signal,
    );
  }

  private async judge(line: Line): Promise<void> {
    const { signal } = this.thinking;
    if (lastTurnStart(line) < 0) return;
    this.judgement.value = { result: "checking" };
    const result = await this.lastMoveKept(line, SECONDS.review, signal);
    const isHopeless =
      result === "kept" &&
      !gameOf(line.start).hasPar &&
      (await this.solver.solve(endOf(line), SECONDS.review, signal)).verdict === "unwinnable";
    this.judgement.value = { result: isHopeless ? "hopeless" : result };
    if (result === "lost")
      this.judgement.value = {
        result,
        why: await this.parts.analyst.explainTurn(line, lastTurnStart(line), signal),
      };
  }

  private watch(table: Table, line: Line, last: Line | undefined): void {
    const { signal } = this.speaking;
    const wentOn = last && line.steps.length > last.steps.length;
    if (isWon(endOf(line))) {
      this.run(this.winItToo(table, signal), false);
    } else if (isPlayedOut(endOf(line))) {
      this.run(this.findWayBack(table, signal), false);
    } else {
      this.run(this.thinkAhead(table, last === undefined, signal), false);
      if (wentOn && this.parts.settings.value.warnOfLoss) this.run(this.warnOfLoss(table, signal), false);
    }
  }

  private async winItToo(table: Table, signal: AbortSignal): Promise<void> {
    const { analyst, settings } = this.parts;
    const line = lineOf(table);
    const opening = truncate(
      line,
      line.steps.findIndex(({ by }) => by !== "auto"),
    );
    table.planner.stop();
    if (turnCount(line) === 0) return;
    const { verdict, moves } = await analyst.solveShort(endOf(opening), signal);
    if (verdict === "winnable")
      this.ownTurns.value = await new Planner(this.solver).countTurns(
        opening,
        moves,
        settings.value.autoPlay,
        signal,
      );
  }

  private async findWayBack(table: Table, signal: AbortSignal): Promise<void> {
    const back = await this.lastAtBest(table, signal);
    if (!back) return;
    this.wayBack.value = () => {
      table.play.noteAid("hint");
      table.play.undo(back.turns);
    };
  }

  private async warnOfLoss(table: Table, signal: AbortSignal): Promise<void> {
    const { play } = table;
    const line = lineOf(table);
    const at = lastTurnStart(line);
    play.noteAid("warning");
    if ((await this.lastMoveKept(line, SECONDS.unasked, signal)) !== "lost") return;
    const { hasPar } = gameOf(line.start);
    const plain = hasPar ? "That move cost cards." : "That move loses the game.";
    const peeked = `A turning point: the coach, seeing face-down cards, finds ${hasPar ? "that it cost cards" : "no win now"}.`;
    const note = {
      text: this.parts.analyst.seesMore(positionAt(line, at)) ? peeked : plain,
      actions: [{ label: "Take it back", run: () => play.undo() }],
    };
    // The warning says more than a notice of the dead end would, so it takes the floor.
    const floor = this.interrupt();
    this.parts.notices.stand({ ...note, busy: true });
    await this.sayWhy(table, at, note, "", floor);
  }

  /** Solves a position while the player looks at it, so that a hint is ready, and a dead end is noticed. */
  private async thinkAhead(table: Table, isNew: boolean, signal: AbortSignal): Promise<void> {
    const { clock } = this.parts;
    const position = endOf(lineOf(table));
    const { signal: untilNextMove } = this.thinking;
    await sleep(clock, isNew ? 0 : PAUSE_MS);
    untilNextMove.throwIfAborted();
    const { verdict, moves } = await table.planner.look(position, untilNextMove);
    if (verdict === "unwinnable") return this.noticeDeadEnd(table, signal);
    if (!isNew && !table.play.history.peek().aids.includes("hint")) await sleep(clock, PONDERING_MS);
    untilNextMove.throwIfAborted();
    if (verdict === "winnable") await table.planner.shorten(position, moves);
  }

  private async noticeDeadEnd(table: Table, signal: AbortSignal): Promise<void> {
    const { play, exits } = table;
    const position = endOf(lineOf(table));
    if (!exits || gameOf(position).family !== "building" || !(await this.solver.isDeadEnd(position, signal)))
      return;
    const back: NoteAction[] = [
      { label: "Undo", run: () => play.undo() },
      { label: "Restart", run: exits.restart },
    ];
    const note = {
      text: status(position) === "over" ? "No way forward: no moves left." : "No way forward.",
      actions: [...(canUndo(play.history.peek()) ? back : []), { label: "Review", run: exits.review }],
    };
    await this.sayWhy(table, undefined, note, "", signal);
  }
}
