import { Command } from "commander";
import type { Game } from "../../games/registry.ts";
import { play, writeBoard } from "../../index.ts";
import { afterOption, dealArgument, examples, gameArgument } from "../options.ts";
import { readStart } from "../start.ts";
import { print } from "../terminal.ts";

async function printBoard(game: Game, deal: string, { after = "" }: { after?: string }): Promise<void> {
  const { position } = await readStart(game, deal);
  await print(writeBoard(play(position, after)).trimEnd());
}

export const dealCommand = () =>
  new Command("deal")
    .description("print a board as text")
    .addArgument(gameArgument())
    .addArgument(dealArgument())
    .addOption(afterOption())
    .addHelpText(
      "after",
      examples('deal "King Albert" 1', 'deal somerset 2 --after "JS-t1 TH-t1"', "deal freecell board.txt"),
    )
    .action(printBoard);
