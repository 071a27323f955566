import type { Aid } from "../../attempt/attempt.ts";
import { canUndo, lastTurnStart, turnCount } from "../../attempt/history.ts";
import { endOf, type Line, positionAt, truncate } from "../../attempt/line.ts";
import { counted } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import type { Advice } from "../../coach/hint.ts";
import { describeGoal } from "../../coach/stages.ts";
import { status } from "../../games/referee.ts";
import { gameOf } from "../../games/registry.ts";
import type { Note, NoteAction, Notices } from "../base/notices.ts";
import { ignoreCancellation } from "../base/tasks.ts";
import { type Analyst, SECONDS } from "./analyst.ts";
import type { Hint, Play } from "./play.ts";

const COULD_NOT_TELL = "The coach could not tell in time.";
const LOST = "This game can no longer be won.";

/** The ways out of a game that is played for a result. Practice has none. */
export interface Exits {
  newDeal(): void;
  restart(): void;
  review(): void;
  /** Plays out why the game went wrong after so many steps. */
  showWhy(at: number): void;
}

interface CommentaryParts {
  readonly analyst: Analyst;
  readonly notices: Notices;
  readonly play: Play;
  readonly exits: Exits | undefined;
  /** Of the deal, if its game has one and once it is known. */
  par(): number | undefined;
}

/** The notes in which the coach speaks of one table, with their buttons. Each is given up if its `signal` aborts. */
export class Commentary {
  constructor(private readonly parts: CommentaryParts) {}

  private get line(): Line {
    return this.parts.play.history.peek().line;
  }

  async giveAdvice(advice: Advice, signal: AbortSignal): Promise<void> {
    if (advice.kind === "unknown") return this.parts.notices.stand({ text: COULD_NOT_TELL });
    const aside = this.disclose("hint");
    if (advice.kind === "lost") return this.sayLost(aside, signal);
    await this.showHint({ ...advice, isMoveShown: !advice.opensStage }, signal, aside);
  }

  async showHint(hint: Hint, signal: AbortSignal, aside = ""): Promise<void> {
    const { notices, play } = this.parts;
    const { move, reason, goal, best, isMoveShown } = hint;
    const rest = `${best > 0 ? ` Best possible: ${best} left.` : ""}${aside}`;
    const showMove = () =>
      void this.showHint({ ...hint, isMoveShown: true }, signal).catch(ignoreCancellation);
    const note: Note = isMoveShown
      ? { text: `${describeMove(endOf(this.line), move)}: ${reason}.${rest}` }
      : {
          text: `${describeGoal(goal)}.${rest}`,
          cards: goal.card && [goal.card],
          actions: [{ label: "Show the move", run: showMove }],
        };
    play.hint.value = hint;
    notices.stand(note);
    const back = await this.wayToPar(best, signal);
    if (back && play.hint.peek() === hint) notices.amend({ ...note, actions: [back.action] });
  }

  async sayIfWinnable(signal: AbortSignal): Promise<void> {
    const { analyst, notices } = this.parts;
    const { verdict, par: best } = await analyst.solver.judge(endOf(this.line), SECONDS.asked, signal);
    if (verdict === "unknown") return notices.stand({ text: COULD_NOT_TELL });
    const aside = this.disclose("check");
    if (verdict === "winnable") return notices.stand({ text: `Yes, you can still win.${aside}` });
    if (best === undefined) return this.sayLost(aside, signal);
    const text = `No. The best still possible is ${counted(best, "card")} left.`;
    notices.stand({ text, busy: true });
    const back = await this.wayToPar(best, signal);
    await this.sayWhy(back?.at, { text, actions: back && [back.action] }, signal, aside);
  }

  /** For a last move that is known to have lost something. */
  async warn(signal: AbortSignal): Promise<void> {
    const { analyst, notices, play } = this.parts;
    const at = lastTurnStart(this.line);
    const { hasPar } = gameOf(this.line.start);
    const plain = hasPar ? "That move cost cards." : "That move loses the game.";
    const peeked = `A turning point: the coach, seeing face-down cards, finds ${hasPar ? "that it cost cards" : "no win now"}.`;
    const note = {
      text: analyst.seesMore(positionAt(this.line, at)) ? peeked : plain,
      actions: [{ label: "Take it back", run: () => play.undo() }],
    };
    notices.stand({ ...note, busy: true });
    await this.sayWhy(at, note, signal);
  }

  /** For a position that is known to be lost. */
  async noticeDeadEnd(signal: AbortSignal): Promise<void> {
    const { analyst, play, exits } = this.parts;
    const position = endOf(this.line);
    if (!exits || !(await analyst.solver.isDeadEnd(position, signal))) return;
    const back: NoteAction[] = [
      { label: "Undo", run: () => play.undo() },
      { label: "Restart", run: exits.restart },
    ];
    const text = status(position) === "over" ? "No way forward: no moves left." : "No way forward.";
    const actions = [...(canUndo(play.history.peek()) ? back : []), { label: "Review", run: exits.review }];
    await this.sayWhy(undefined, { text, actions }, signal);
  }

  /** Logs an aid. The first time that it helps in an attempt, the coach owns up to seeing face-down cards. */
  private disclose(aid: Aid): string {
    const { analyst, play } = this.parts;
    const isNews = play.history.peek().aids.length === 0 && analyst.seesMore(endOf(this.line));
    play.noteAid(aid);
    return isNews ? " The coach can see face-down cards." : "";
  }

  private async sayLost(aside: string, signal: AbortSignal): Promise<void> {
    const { analyst, notices, play, exits } = this.parts;
    notices.stand({ text: LOST, busy: true });
    const back = await analyst.wayBack(this.line, signal);
    if (back) {
      const actions = [{ label: `Go back ${counted(back.turns, "move")}`, run: () => play.undo(back.turns) }];
      return this.sayWhy(back.at, { text: LOST, actions }, signal, aside);
    }
    const { verdict } = await analyst.solver.judge(this.line.start, SECONDS.unasked, signal);
    const [text, label, run] =
      verdict === "unwinnable"
        ? ["Nobody could win this deal.", "Another deal", exits?.newDeal]
        : [LOST, "Start again", exits?.restart];
    await this.sayWhy(undefined, { text, actions: run && [{ label, run }] }, signal, aside);
  }

  /** Adds the reason to a note: the turn made after `at` steps, or without one, the position as it stands. */
  private async sayWhy(at: number | undefined, note: Note, signal: AbortSignal, aside = ""): Promise<void> {
    const { analyst, notices, exits } = this.parts;
    const { line } = this;
    const why = await (at === undefined
      ? analyst.solver.explain(endOf(line), undefined, signal)
      : analyst.explainTurn(line, at, signal));
    const isEarlier = at !== undefined && at !== lastTurnStart(line);
    const lead = isEarlier ? ` It went wrong at move ${turnCount(truncate(line, at + 1))}.` : "";
    const show = at !== undefined && exits ? [{ label: "Show me why", run: () => exits.showWhy(at) }] : [];
    notices.stand({
      text: `${note.text}${lead} ${why.text}${aside}`,
      cards: why.cards,
      actions: [...(note.actions ?? []), ...show],
    });
  }

  private async wayToPar(best: number, signal: AbortSignal) {
    const { analyst, play, par } = this.parts;
    const back = best > (par() ?? 0) ? await analyst.wayBack(this.line, signal) : undefined;
    return back && { ...back, action: { label: "Back to par", run: () => play.undo(back.turns) } };
  }
}
