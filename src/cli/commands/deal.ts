import type { Game } from "../../games/registry.ts";
import { play, writeBoard } from "../../index.ts";
import { afterOption, commandOnDeal, examples } from "../options.ts";
import { readStart } from "../start.ts";
import { print } from "../terminal.ts";

async function printBoard(game: Game, deal: string, { after = "" }: { after?: string }): Promise<void> {
  const { position } = await readStart(game, deal);
  await print(writeBoard(play(position, after)).trimEnd());
}

export const dealCommand = () =>
  commandOnDeal("deal")
    .description("print a board as text")
    .addOption(afterOption())
    .addHelpText(
      "after",
      examples('deal "King Albert" 1', 'deal somerset 2 --after "JS-t1 TH-t1"', "deal freecell board.txt"),
    )
    .action(printBoard);
