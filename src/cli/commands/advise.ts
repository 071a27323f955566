import { describeMove } from "../../coach/describe.ts";
import { aboutChance } from "../../coach/fair/chance-words.ts";
import type { Game } from "../../games/registry.ts";
import { fairGame } from "../../games/view.ts";
import { advise, type Limits, play, readRecord, status } from "../../index.ts";
import { afterOption, commandOnDeal, examples, jsonOption, nodesOption, timeoutOption } from "../options.ts";
import { readStartWithBlanks, titleAfter } from "../start.ts";
import { print, printJson, table } from "../terminal.ts";

interface Options extends Limits {
  readonly after?: string;
  readonly json?: boolean;
}

async function printAdvice(
  game: Game,
  deal: string,
  { after = "", json, ...limits }: Options,
): Promise<void> {
  fairGame(game.id);
  const played = readRecord(after);
  const start = await readStartWithBlanks(game, deal);
  const advice = advise(start.position, played, limits);
  if (json) return printJson(advice);
  const position = play(start.position, played);
  const title = titleAfter(start.title, played);
  if (!advice.move)
    return print(`${title} ${status(position) === "won" ? "is already won" : "has no move left"}.`);
  const rows = advice.moves.map(({ move, chance }) => [
    "",
    move,
    aboutChance(chance),
    describeMove(position, move),
  ]);
  await print(
    `${title} has a chance of ${aboutChance(advice.chance)}, by what can be seen. Play ${advice.move}.`,
    "",
    ...table("llll", rows),
  );
}

export const adviseCommand = () =>
  commandOnDeal("advise")
    .description("advise a move from what can be seen, with the chance of each; a board may hold ??")
    .addOption(afterOption())
    .addOption(timeoutOption())
    .addOption(nodesOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "advise klondike 30",
        'advise tripeaks 12 --after "draw" --json',
        "advise klondike-3 board.txt",
      ),
    )
    .action(printAdvice);
