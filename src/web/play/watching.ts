import { computed, signal } from "@preact/signals";
import { canUndo, hasEnded } from "../../attempt/history.ts";
import { endOf, type Line, positionAt } from "../../attempt/line.ts";
import { keepsResult } from "../../coach/review.ts";
import type { Position } from "../../games/position.ts";
import { status } from "../../games/referee.ts";
import { GAMES } from "../../games/registry.ts";
import type { Solution } from "../../solver/search.ts";
import { ignoreCancellation } from "../cancelling.ts";
import { type NoteAction, standNote } from "../notes.ts";
import { openReview } from "../review/subject.ts";
import { inquire, isDeadEndInWorker, solveInWorker } from "../solver/client.ts";
import { settings } from "../storage/settings.ts";
import { restart } from "./attempts.ts";
import { ASKED_SECONDS, currentStart, logAid, startWork, UNASKED_SECONDS } from "./coach-work.ts";
import { hasHiddenCards } from "./hidden-cards.ts";
import { GAME, reviewing } from "./page.ts";
import { type Session, session } from "./session.ts";
import { undo } from "./turns.ts";

/** Moves made in a rush set off no work. */
const PAUSE_MS = 300;

/** Golf: the par of the deal on the table, once it is known. */
export const par = signal<number | undefined>(undefined);

const lineInPlay = computed(() =>
  session.value?.history.givenUp || reviewing.value ? undefined : session.value?.history.line,
);

const reviewAction = (): NoteAction => ({ label: "Review", run: () => openReview(session.value as Session) });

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

/** The search for a dead end is slow, and only a lost building game can be in one. */
const mayBeStuck = ({ verdict }: Solution) => verdict === "unwinnable" && GAMES[GAME].family === "building";

async function noticeDeadEnd({ history }: Session, signal: AbortSignal): Promise<void> {
  const position = endOf(history.line);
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

/** Apart from the coach's other work, because a question about this position should join it and not cancel it. */
let thinkingAhead = new AbortController();

/** Solves a position while the player looks at it, so that a hint is ready when it is wanted. */
async function thinkAhead(position: Position, delay: number): Promise<Solution> {
  thinkingAhead = new AbortController();
  const { signal } = thinkingAhead;
  await new Promise((resolve) => setTimeout(resolve, delay));
  return solveInWorker(position, UNASKED_SECONDS, signal);
}

async function findPar(start: Position): Promise<void> {
  const solution = await solveInWorker(start, ASKED_SECONDS);
  if (currentStart.peek() === start) par.value = solution.par;
}

/** Starts the work that the coach does unasked. */
export function watchPlay(): void {
  currentStart.subscribe((start) => {
    par.value = undefined;
    if (start?.game === "golf") void findPar(start);
  });
  let last: Line | undefined;
  lineInPlay.subscribe((line) => {
    const signal = startWork();
    const current = session.value;
    const before = last?.start === line?.start ? last : undefined;
    last = line;
    thinkingAhead.abort();
    if (!line || !current || hasEnded(current.history)) return;
    const wentOn = before && line.steps.length > before.steps.length;
    thinkAhead(endOf(line), before ? PAUSE_MS : 0)
      .then((solution) => (mayBeStuck(solution) ? noticeDeadEnd(current, signal) : undefined))
      .catch(ignoreCancellation);
    if (wentOn && settings.value.warnOfLoss) warnOfLoss(line, signal).catch(ignoreCancellation);
  });
}
