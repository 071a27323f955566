import { computed, signal } from "@preact/signals";
import { hasEnded, isPlayedOut, lastTurnStart, turnCount } from "../../attempt/history.ts";
import { endOf, type Line, truncate } from "../../attempt/line.ts";
import type { FairFinding } from "../../coach/fair/review.ts";
import type { Why } from "../../coach/why/why.ts";
import { topCard } from "../../games/position.ts";
import { isWon } from "../../games/referee.ts";
import { gameOf } from "../../games/registry.ts";
import { type Clock, sleep } from "../base/clock.ts";
import { Unreachable } from "../base/fetching.ts";
import type { Notices } from "../base/notices.ts";
import { ignoreCancellation } from "../base/tasks.ts";
import type { Settings } from "../storage/settings.ts";
import { type Analyst, SECONDS } from "./analyst.ts";
import { Commentary, type Exits } from "./commentary.ts";
import { FairGuide } from "./fair-guide.ts";
import { Planner } from "./planner.ts";
import type { Play } from "./play.ts";
import { SpiderGuide } from "./spider-guide.ts";

/** Moves made in a rush set off no work. */
const PAUSE_MS = 300;

/** Shortening is a second's work, so it waits for the deal to land, or for a player who takes no hints to seem stuck. */
const DEALING_MS = 1000;
const PONDERING_MS = 4000;

const RETRY_MS = 5000;

export interface CoachParts {
  readonly analyst: Analyst;
  readonly settings: Settings;
  readonly notices: Notices;
  readonly clock: Clock;
}

/** What the last move of practice did. `hopeless` is a move in a game that was lost already. */
export interface Judgement {
  readonly result: "checking" | "kept" | "lost" | "hopeless" | "unknown";
  readonly why?: Why;
  /** Of a move made in the dark. */
  readonly fair?: FairFinding | undefined;
}

interface Table {
  readonly play: Play;
  readonly planner: Planner;
  readonly guide: FairGuide;
  readonly spiderGuide: SpiderGuide;
  readonly commentary: Commentary;
}

const lineOf = ({ play }: Table) => play.history.peek().line;

/** Watches the table, decides what to work on, and drops that work as soon as the position changes. */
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

  private get fair() {
    return this.parts.analyst.fair;
  }

  /** Watches a table until the function that it gives is called. Without `exits` it is practice, and every move is judged. */
  attend(play: Play, exits?: Exits): () => void {
    const commentary = new Commentary({ ...this.parts, play, exits, par: () => this.par.peek() });
    const table = {
      play,
      commentary,
      planner: new Planner(this.solver),
      guide: new FairGuide(this.parts.analyst),
      spiderGuide: new SpiderGuide(this.solver),
    };
    this.table = table;
    this.par.value = undefined;
    let last: Line | undefined;
    const inPlay = computed(() => (play.history.value.givenUp ? undefined : play.history.value.line));
    const stopWatching = inPlay.subscribe((line) => {
      this.drop();
      this.runUnasked(() => this.findPar(table));
      if (line && exits) this.watch(table, line, last);
      else if (line) this.runAsked(this.judge(line));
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
    if (!table || !shown) this.answer((at, signal) => this.advise(at, signal));
    else if (shown.isMoveShown) table.play.move(shown.move, "hint");
    else this.runAsked(table.commentary.showHint({ ...shown, isMoveShown: true }, this.interrupt()));
  }

  checkWinnable(): void {
    this.answer(({ commentary }, signal) => commentary.sayIfWinnable(signal));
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

  /** Work that the player waits on says each time that the solver cannot be fetched. */
  private runAsked(work: Promise<void>): void {
    work.catch((error: unknown) => {
      if (!(error instanceof Unreachable)) return ignoreCancellation(error);
      this.parts.notices.stand({ text: `${error.message} Try again in a moment.` });
      if (this.judgement.peek()?.result === "checking") this.judgement.value = { result: "unknown" };
    });
  }

  /** Other work says so once, and is tried again for as long as the position stands. */
  private runUnasked(work: () => Promise<void>): void {
    const { signal } = this.thinking;
    work().catch((error: unknown) => {
      if (!(error instanceof Unreachable)) return ignoreCancellation(error);
      if (!this.hasToldOfAbsence) this.parts.notices.pass(`${error.message} It will be tried again.`);
      this.hasToldOfAbsence = true;
      this.parts.clock.after(RETRY_MS, () => signal.aborted || this.runUnasked(work));
    });
  }

  private answer(question: (table: Table, signal: AbortSignal) => Promise<void>): void {
    const { table } = this;
    if (!table || hasEnded(table.play.history.peek())) return;
    table.play.hint.value = undefined;
    const text = this.fair.mayNotPeek(lineOf(table)) ? "Weighing the moves…" : "Looking for a win…";
    this.parts.notices.stand({ text, busy: true });
    this.runAsked(question(table, this.interrupt()));
  }

  private async advise(table: Table, signal: AbortSignal): Promise<void> {
    const { planner, guide, commentary } = table;
    const { autoPlay, noPeeking } = this.parts.settings.value;
    const line = lineOf(table);
    if (line.start.game === "spider") return this.adviseOnSpider(table, signal);
    const view = this.fair.view(line);
    if (!view) return commentary.giveAdvice(await planner.advise(line, autoPlay, signal), signal);
    if (!noPeeking)
      return commentary.giveAdvice(await guide.winningHint(line, view, autoPlay, signal), signal);
    await commentary.giveFairAdvice(await guide.fairHint(line, view, autoPlay, signal), view, signal);
  }

  /** The solver often cannot decide Spider, and there is still a best thing to try. */
  private async adviseOnSpider(table: Table, signal: AbortSignal): Promise<void> {
    const { planner, spiderGuide, commentary } = table;
    const line = lineOf(table);
    if (!this.fair.mayNotPeek(line)) {
      const advice = await planner.advise(line, "off", signal, spiderGuide.secondsFor(line));
      if (advice.kind !== "unknown") return commentary.giveAdvice(advice, signal);
    }
    await commentary.giveUnprovedAdvice(await spiderGuide.hint(line, signal), signal);
  }

  private async findPar(table: Table): Promise<void> {
    const { start } = lineOf(table);
    if (!gameOf(start).hasPar || this.par.peek() !== undefined) return;
    // Par depends on the order of the stock, so a coach that may not peek keeps it until the end.
    if (this.fair.mayNotPeek(lineOf(table)) && !hasEnded(table.play.history.peek())) return;
    this.par.value = (await this.solver.judge(start, SECONDS.asked, this.thinking.signal)).par;
  }

  private async judge(line: Line): Promise<void> {
    const { signal } = this.thinking;
    if (lastTurnStart(line) < 0) return;
    this.judgement.value = { result: "checking" };
    const result = await this.parts.analyst.judgeTurn(line, SECONDS.review, signal);
    const isHopeless =
      result === "kept" &&
      !gameOf(line.start).hasPar &&
      (await this.solver.judge(endOf(line), SECONDS.review, signal)).verdict === "unwinnable";
    const at = lastTurnStart(line);
    const fair = isHopeless ? undefined : await this.fair.examine(line, at, result === "lost", signal);
    this.judgement.value = { result: isHopeless ? "hopeless" : result, fair };
    if (result === "lost")
      this.judgement.value = { result, fair, why: await this.parts.analyst.explainTurn(line, at, signal) };
  }

  private watch(table: Table, line: Line, last: Line | undefined): void {
    const { signal } = this.speaking;
    const wentOn = last && line.steps.length > last.steps.length;
    if (isWon(endOf(line))) {
      this.runUnasked(() => this.winItToo(table, signal));
    } else if (isPlayedOut(endOf(line))) {
      this.runUnasked(() => this.findWayBack(table, signal));
    } else {
      this.runUnasked(() => this.thinkAhead(table, last === undefined, signal));
      if (wentOn && this.parts.settings.value.warnOfLoss)
        this.runUnasked(() => this.warnOfLoss(table, signal));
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
    if (this.fair.mayNotPeek(truncate(lineOf(table), 0))) return;
    const back = await this.parts.analyst.wayBack(lineOf(table), signal);
    if (!back) return;
    this.wayBack.value = () => {
      table.play.noteAid("hint");
      table.play.undo(back.turns);
    };
  }

  private async warnOfLoss(table: Table, signal: AbortSignal): Promise<void> {
    table.play.noteAid("warning");
    const line = lineOf(table);
    const at = lastTurnStart(line);
    if (this.fair.mayNotPeek(truncate(line, at))) {
      const finding = await this.fair.examine(line, at, false, signal);
      if (!finding?.misjudgement) return;
      this.interrupt();
      return table.commentary.warnFairly(finding);
    }
    const result = await this.parts.analyst.judgeTurn(line, SECONDS.unasked, signal);
    // The warning says more than a notice of the dead end would, so it takes the floor.
    if (result === "lost") await table.commentary.warn(this.interrupt());
  }

  /** Solves a position while the player looks at it, so that a hint is ready, and a dead end is noticed. */
  private async thinkAhead(table: Table, isNew: boolean, signal: AbortSignal): Promise<void> {
    const { clock } = this.parts;
    const position = endOf(lineOf(table));
    const { signal: untilNextMove } = this.thinking;
    await sleep(clock, isNew ? 0 : PAUSE_MS);
    untilNextMove.throwIfAborted();
    const takesHints = table.play.history.peek().aids.includes("hint");
    // A lost game of Spider would use all its time after every move, and has no dead end while there is a stock.
    if (position.game === "spider" && !isNew && !takesHints && topCard(position, "s")) return;
    const view = this.fair.view(lineOf(table));
    // The worker remembers its trials, so the hint that follows takes none.
    if (view && (isNew || takesHints)) await this.solver.fairPlans(view, untilNextMove);
    const { verdict, moves } = await table.planner.look(position, untilNextMove);
    if (verdict === "unwinnable") return table.commentary.noticeDeadEnd(signal);
    if (verdict !== "winnable" || view) return;
    if (isNew || takesHints) table.planner.adopt(position, moves);
    if (!takesHints) await sleep(clock, isNew ? DEALING_MS : PONDERING_MS);
    untilNextMove.throwIfAborted();
    await table.planner.shorten(position, moves);
  }
}
