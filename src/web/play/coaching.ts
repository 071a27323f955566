import { computed, signal } from "@preact/signals";
import type { Aid } from "../../attempt/attempt.ts";
import { canUndo, hasEnded, turnCount } from "../../attempt/history.ts";
import { endOf, type Line, positionAt, truncate } from "../../attempt/line.ts";
import { counted } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import { advise, lastWinnable, type Plan } from "../../coach/hint.ts";
import { keepsResult } from "../../coach/review.ts";
import type { Position } from "../../games/position.ts";
import { status } from "../../games/referee.ts";
import { GAMES } from "../../games/registry.ts";
import { type NoteAction, standNote } from "../notes.ts";
import { openReview } from "../review/subject.ts";
import { inquire, isDeadEndInWorker, solveInWorker } from "../solver/client.ts";
import { settings } from "../storage/settings.ts";
import { newDeal, restart } from "./attempts.ts";
import { hasHiddenCards } from "./hidden-cards.ts";
import { GAME, reviewing } from "./page.ts";
import { record, type Session, session } from "./session.ts";
import { playMove, shownHint, undo } from "./turns.ts";

const ASKED_SECONDS = 10;
const UNASKED_SECONDS = 3;
const DEAD_END_DELAY_MS = 300;
const COULD_NOT_TELL = "The coach could not tell in time.";

/** Golf: the par of the deal on the table, once it is known. */
export const par = signal<number | undefined>(undefined);

const currentStart = computed(() => session.value?.history.line.start);
const lineInPlay = computed(() =>
  session.value?.history.givenUp || reviewing.value ? undefined : session.value?.history.line,
);

let plan: Plan | undefined;

/** Aborted by every change of position, which cancels the solver's work on the old one. */
let work = new AbortController();

/** A second question replaces the first. */
function startWork(): AbortSignal {
  work.abort();
  work = new AbortController();
  return work.signal;
}

function logAid(aid: Aid): void {
  const last = session.value?.attempt.log.findLast((event) => event.type === "aid");
  if (last?.aid !== aid) record([{ type: "aid", aid }]);
}

/** The coach owns up to seeing face-down cards the first time that it speaks in an attempt. */
function disclosure({ history }: Session): string {
  return !history.aided && hasHiddenCards(endOf(history.line)) ? " The coach can see face-down cards." : "";
}

const reviewAction = (): NoteAction => ({ label: "Review", run: () => openReview(session.value as Session) });

async function sayLost(line: Line, aside: string, signal: AbortSignal): Promise<void> {
  standNote({ text: "This game can no longer be won.", busy: true });
  const count = await inquire(lastWinnable(line), UNASKED_SECONDS, signal);
  if (count !== undefined) {
    const turns = turnCount(line) - turnCount(truncate(line, count));
    const actions = [{ label: `Go back ${counted(turns, "move")}`, run: () => undo(turns) }];
    return standNote({ text: `This game can no longer be won.${aside}`, actions });
  }
  const { verdict } = await solveInWorker(line.start, UNASKED_SECONDS, signal);
  const text = verdict === "unwinnable" ? "Nobody could win this deal." : "This game can no longer be won.";
  const way =
    verdict === "unwinnable"
      ? { label: "Another deal", run: newDeal }
      : { label: "Start again", run: restart };
  standNote({ text: text + aside, actions: [way] });
}

/** The first press shows the move, and the second plays it. */
export async function hint(): Promise<void> {
  const current = session.value;
  if (!current || hasEnded(current.history)) return;
  if (shownHint.value) return playMove(shownHint.value.move, "hint");
  const { line } = current.history;
  const signal = startWork();
  standNote({ text: "Looking for a win…", busy: true });
  const advice = await inquire(advise(line, settings.value.autoPlay, plan), ASKED_SECONDS, signal);
  if (advice.kind === "unknown") return standNote({ text: COULD_NOT_TELL });
  logAid("hint");
  if (advice.kind === "lost") return sayLost(line, disclosure(current), signal);
  plan = advice.plan;
  shownHint.value = advice;
  const aim = advice.best > 0 ? ` Best possible: ${advice.best} left.` : "";
  standNote({
    text: `${describeMove(endOf(line), advice.move)}: ${advice.reason}.${aim}${disclosure(current)}`,
  });
}

export async function checkWinnable(): Promise<void> {
  const current = session.value as Session;
  const { line } = current.history;
  const signal = startWork();
  shownHint.value = undefined;
  standNote({ text: "Looking for a win…", busy: true });
  const { verdict, par: best } = await solveInWorker(endOf(line), ASKED_SECONDS, signal);
  if (verdict === "unknown") return standNote({ text: COULD_NOT_TELL });
  logAid("check");
  const aside = disclosure(current);
  if (verdict === "winnable") standNote({ text: `Yes, you can still win.${aside}` });
  else if (best !== undefined)
    standNote({ text: `No. The best still possible is ${counted(best, "card")} left.${aside}` });
  else await sayLost(line, aside, signal);
}

async function warnOfLoss(line: Line, signal: AbortSignal): Promise<void> {
  const before = positionAt(
    line,
    line.steps.findLastIndex((step) => step.by !== "auto"),
  );
  logAid("warning");
  if ((await inquire(keepsResult(before, endOf(line)), UNASKED_SECONDS, signal)) !== "lost") return;
  const loss = GAME === "golf" ? "That move cost cards." : "That move loses the game.";
  const text = hasHiddenCards(before)
    ? `A turning point: the coach, seeing face-down cards, finds ${GAME === "golf" ? "that it cost cards" : "no win now"}.`
    : loss;
  standNote({ text, actions: [{ label: "Take it back", run: () => undo() }] });
}

async function noticeDeadEnd({ history }: Session, signal: AbortSignal): Promise<void> {
  const position = endOf(history.line);
  await new Promise((resolve) => setTimeout(resolve, DEAD_END_DELAY_MS));
  if (!(await isDeadEndInWorker(position, signal))) return;
  const back = canUndo(history)
    ? [
        { label: "Undo", run: () => undo() },
        { label: "Restart", run: restart },
      ]
    : [];
  standNote({
    text: status(position) === "over" ? "No way forward: no moves left." : "No way forward.",
    actions: [...back, reviewAction()],
  });
}

async function findPar(start: Position): Promise<void> {
  const solution = await solveInWorker(start, ASKED_SECONDS);
  if (currentStart.peek() === start) par.value = solution.par;
}

/** Starts the work that the coach does unasked. */
export function watchPlay(): void {
  currentStart.subscribe((start) => {
    plan = undefined;
    par.value = undefined;
    if (start?.game === "golf") void findPar(start);
  });
  let length = Infinity;
  lineInPlay.subscribe((line) => {
    const signal = startWork();
    const current = session.value;
    const wentOn = line !== undefined && line.steps.length > length && current?.arrival.by === "play";
    length = line?.steps.length ?? Infinity;
    if (!line || !current || hasEnded(current.history)) return;
    if (wentOn && settings.value.warnOfLoss) void warnOfLoss(line, signal);
    if (GAMES[GAME].family === "building") void noticeDeadEnd(current, signal);
  });
}
