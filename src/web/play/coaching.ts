import { hasEnded, turnCount } from "../../attempt/history.ts";
import { endOf, type Line, truncate } from "../../attempt/line.ts";
import { counted } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import { advise, lastWinnable, type Plan } from "../../coach/hint.ts";
import { ignoreCancellation } from "../cancelling.ts";
import { standNote } from "../notes.ts";
import { inquire, solveInWorker } from "../solver/client.ts";
import { settings } from "../storage/settings.ts";
import { newDeal, restart } from "./attempts.ts";
import { ASKED_SECONDS, currentStart, logAid, startWork, UNASKED_SECONDS } from "./coach-work.ts";
import { hasHiddenCards } from "./hidden-cards.ts";
import { type Session, session } from "./session.ts";
import { playMove, shownHint, undo } from "./turns.ts";

const COULD_NOT_TELL = "The coach could not tell in time.";

let plan: Plan | undefined;
currentStart.subscribe(() => {
  plan = undefined;
});

/** The coach owns up to seeing face-down cards the first time that it speaks in an attempt. */
function disclosure({ history }: Session): string {
  return !history.aided && hasHiddenCards(endOf(history.line)) ? " The coach can see face-down cards." : "";
}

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
async function showOrPlayHint(): Promise<void> {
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

async function sayIfWinnable(): Promise<void> {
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

export const hint = () => showOrPlayHint().catch(ignoreCancellation);
export const checkWinnable = () => sayIfWinnable().catch(ignoreCancellation);
