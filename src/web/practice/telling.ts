import { endOf } from "../../attempt/line.ts";
import { cardSign } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import { tellOutcome } from "../../coach/practice/words.ts";
import { gameOf } from "../../games/registry.ts";
import type { Drill } from "./drill.ts";

/** What the panel says of a drill as it stands. The task stays in view for as long as it is being played for. */
export function tellDrill({ task, standing, shown, history, go }: Drill): { title: string; detail: string } {
  const { outcome, why } = standing.value;
  const { exercise } = task;
  const game = gameOf(exercise.start);
  if (outcome === "finished") return task.closing(go.isClean);
  if (shown.value)
    return { title: describeMove(endOf(history.value.line), shown.value, cardSign), detail: exercise.task };
  switch (outcome) {
    case "start":
      return task.opening;
    case "checking":
      return { title: "Checking…", detail: exercise.task };
    case "unreachable":
      return { title: "Not checked", detail: "The coach could not be fetched." };
    case "on-its-way":
      return { title: tellOutcome(outcome, game).title, detail: exercise.task };
    case "marking-time":
      return {
        title: tellOutcome(outcome, game).title,
        detail: `Nothing has come of it yet. ${exercise.task}`,
      };
    default: {
      const { title, detail } = tellOutcome(outcome, game);
      return { title, detail: why?.text ?? detail };
    }
  }
}
