import { OpenhandError, quote } from "../error.ts";
import { isMove } from "../games/move.ts";
import { type Action, AIDS, type LogEvent } from "./attempt.ts";

const MARKS = { player: "", auto: "*", hint: "?" } as const;

export function writeAction(action: Action): string {
  if (action.type === "move") return MARKS[action.by] + action.move;
  return action.type === "aid" ? `aid=${action.aid}` : action.type;
}

function parseAction(word: string): Action {
  if (word === "undo" || word === "redo" || word === "give-up" || word === "pause") return { type: word };
  const by = word[0] === MARKS.auto ? "auto" : word[0] === MARKS.hint ? "hint" : "player";
  const move = word.slice(MARKS[by].length);
  if (isMove(move)) return { type: "move", move, by };
  const aid = AIDS.find((name) => word === `aid=${name}`);
  if (aid) return { type: "aid", aid };
  throw new OpenhandError(`${quote(word)} is not an event.`);
}

/** `JS-t1 1840:TH-t1 *AS-f 950:undo`: each event, after the milliseconds since the one before, if any. */
export function writeLog(log: readonly LogEvent[]): string {
  const words = log.map((event, index) => {
    const wait = event.clock - (log[index - 1]?.clock ?? 0);
    return wait > 0 ? `${wait}:${writeAction(event)}` : writeAction(event);
  });
  return words.join(" ");
}

export function parseLog(text: string): LogEvent[] {
  let clock = 0;
  return (text === "" ? [] : text.split(" ")).map((word) => {
    const [, wait = "0", action = ""] = /^(?:(\d{1,12}):)?(.*)$/.exec(word) ?? [];
    clock += Number(wait);
    return { ...parseAction(action), clock };
  });
}
