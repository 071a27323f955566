import type { Aid } from "../../attempt/attempt.ts";
import { canUndo, lastTurnStart, turnCount } from "../../attempt/history.ts";
import { endOf, type Line, truncate } from "../../attempt/line.ts";
import { counted } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import { describeProspect } from "../../coach/fair/chance-words.ts";
import type { FairFinding } from "../../coach/fair/review.ts";
import type { Hinted, NoHint } from "../../coach/hint.ts";
import { describeGoal } from "../../coach/stages.ts";
import { pile } from "../../games/position.ts";
import { status } from "../../games/referee.ts";
import { gameOf } from "../../games/registry.ts";
import type { View } from "../../games/view.ts";
import type { Note, NoteAction, Notices } from "../base/notices.ts";
import { ignoreCancellation } from "../base/tasks.ts";
import { type Analyst, nextTurnStart, SECONDS } from "./analyst.ts";
import { BAD_LUCK, describeMisjudgement, UNPROVED } from "./fair-words.ts";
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

interface Reason extends Pick<Note, "text" | "cards"> {
  readonly isLuck?: boolean;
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

  async giveAdvice(advice: Hinted | NoHint, signal: AbortSignal): Promise<void> {
    if (advice.kind === "unknown") return this.parts.notices.stand({ text: COULD_NOT_TELL });
    // A fair player's move says so if it took a peek. Any other move, a loss and a best score always take one.
    const isFair = advice.kind === "move" && advice.best === 0 && this.parts.analyst.fair.view(this.line);
    const aside = this.disclose("hint", !isFair);
    if (advice.kind === "lost") return this.sayLost(aside, signal);
    await this.showHint({ ...advice, isMoveShown: !advice.opensStage }, signal, aside);
  }

  /** The fair player's hint with its chance, or that it has none. */
  async giveFairAdvice(hint: Hinted | undefined, view: View, signal: AbortSignal): Promise<void> {
    const prospect = await this.parts.analyst.solver.prospect(view, signal);
    await this.giveGuess(hint, describeProspect(prospect, gameOf(this.line.start).hasPar), signal);
  }

  giveUnprovedAdvice(hint: Hinted | undefined, signal: AbortSignal): Promise<void> {
    return this.giveGuess(hint, UNPROVED, signal);
  }

  async showHint(hint: Hint, signal: AbortSignal, aside = ""): Promise<void> {
    const { notices, play } = this.parts;
    const { move, reason, goal, best, isMoveShown, hasPeeked, caveat } = hint;
    const { hasPar } = gameOf(this.line.start);
    const remarks = [
      hasPeeked && `The coach peeked: the move that looks best ${hasPar ? "costs cards" : "loses"} here.`,
      caveat,
      best > 0 && `Best possible: ${best} left.`,
    ];
    const rest = remarks.map((remark) => (remark ? ` ${remark}` : "")).join("") + (hasPeeked ? "" : aside);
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
    const { analyst, notices, play } = this.parts;
    const view = analyst.fair.view(this.line);
    if (analyst.fair.mayNotPeek(this.line)) {
      if (!view) return notices.stand({ text: "The coach cannot tell without peeking." });
      const prospect = await analyst.solver.prospect(view, signal);
      play.noteAid("check");
      const { hasPar } = gameOf(this.line.start);
      return notices.stand({
        text: `${describeProspect(prospect, hasPar)} That is an estimate, from what can be seen.`,
      });
    }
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
    const harm = hasPar ? "cost cards" : "loses the game";
    const note = { text: `That move ${harm}.`, actions: [{ label: "Take it back", run: () => play.undo() }] };
    // A move made in the dark is not blamed until it has been weighed.
    if (!analyst.fair.tookGuesswork(this.line, at)) notices.stand({ ...note, busy: true });
    await this.sayWhy(at, note, signal);
  }

  /** For a last move that was a misjudgement, whether or not it lost anything. */
  warnFairly(finding: FairFinding): void {
    const { notices, play } = this.parts;
    notices.stand({
      text: `That was a mistake. ${describeMisjudgement(finding, gameOf(this.line.start))}`,
      cards: finding.misjudgement?.cards,
      actions: [{ label: "Take it back", run: () => play.undo() }],
    });
  }

  /** For a position that is known to be lost. */
  async noticeDeadEnd(signal: AbortSignal): Promise<void> {
    const { analyst, exits } = this.parts;
    const position = endOf(this.line);
    const unseen = analyst.fair.mayNotPeek(this.line) ? analyst.fair.unseen(this.line) : [];
    const takesAPeek = pile(position, "s").some((card) => unseen.includes(card));
    if (!exits || takesAPeek || !(await analyst.solver.isDeadEnd(position, signal))) return;
    const text = status(position) === "over" ? "No way forward: no moves left." : "No way forward.";
    await this.sayWhy(undefined, { text, actions: this.waysOut() }, signal);
  }

  private async giveGuess(hint: Hinted | undefined, caveat: string, signal: AbortSignal): Promise<void> {
    const { notices, play } = this.parts;
    play.noteAid("hint");
    if (hint) await this.showHint({ ...hint, caveat, isMoveShown: !hint.opensStage }, signal);
    else notices.stand({ text: "The coach sees no way to turn up another card.", actions: this.waysOut() });
  }

  private waysOut(): NoteAction[] {
    const { play, exits } = this.parts;
    if (!exits) return [];
    const back = [
      { label: "Undo", run: () => play.undo() },
      { label: "Restart", run: exits.restart },
    ];
    return [...(canUndo(play.history.peek()) ? back : []), { label: "Review", run: exits.review }];
  }

  /** Logs an aid. If the first in an attempt rests on unseen cards, the coach owns up to seeing them. */
  private disclose(aid: Aid, restsOnThem = true): string {
    const { analyst, play } = this.parts;
    const isNews = restsOnThem && play.history.peek().aids.length === 0 && analyst.fair.hasUnseen(this.line);
    play.noteAid(aid);
    return isNews ? " The coach can see face-down cards." : "";
  }

  private async sayLost(aside: string, signal: AbortSignal): Promise<void> {
    const { analyst, notices, play, exits } = this.parts;
    notices.stand({ text: LOST, busy: true });
    const back = await analyst.wayBack(this.line, signal);
    if (back) {
      const actions = [{ label: `Go back ${counted(back.turns, "move")}`, run: () => play.undo(back.turns) }];
      // The last proved win may lie some undecided moves before the loss.
      const turn = truncate(this.line, nextTurnStart(this.line, back.at));
      const isProved = (await analyst.judgeTurn(turn, SECONDS.again, signal)) === "lost";
      return this.sayWhy(isProved ? back.at : undefined, { text: LOST, actions }, signal, aside);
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
    const { notices, exits } = this.parts;
    const { line } = this;
    const { text, cards, isLuck } = await this.reasonFor(at, signal);
    const isEarlier = at !== undefined && at !== lastTurnStart(line);
    const lead = isEarlier
      ? `It ${isLuck ? "turned" : "went wrong"} at move ${turnCount(truncate(line, at + 1))}.`
      : "";
    const show = at !== undefined && exits ? [{ label: "Show me why", run: () => exits.showWhy(at) }] : [];
    notices.stand({
      text: [note.text, lead, text].filter(Boolean).join(" ") + aside,
      cards,
      actions: [...(note.actions ?? []), ...show],
    });
  }

  /** The game may go on, so a reason gives away no card that is still unseen. */
  private async reasonFor(at: number | undefined, signal: AbortSignal): Promise<Reason> {
    const { analyst } = this.parts;
    const { line } = this;
    if (at === undefined) {
      const why = await analyst.solver.explain(endOf(line), undefined, signal);
      const unseen = analyst.fair.unseen(line);
      return why.cards.some((card) => unseen.includes(card)) ? { text: "" } : why;
    }
    const finding = await analyst.fair.examine(line, at, false, signal);
    if (!finding) return analyst.explainTurn(line, at, signal);
    if (!finding.misjudgement) return { text: BAD_LUCK, isLuck: true };
    return { text: describeMisjudgement(finding, gameOf(line.start)), cards: finding.misjudgement.cards };
  }

  private async wayToPar(best: number, signal: AbortSignal) {
    const { analyst, play, par } = this.parts;
    const back = best > (par() ?? 0) ? await analyst.wayBack(this.line, signal) : undefined;
    return back && { ...back, action: { label: "Back to par", run: () => play.undo(back.turns) } };
  }
}
