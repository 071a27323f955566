import { Command } from "commander";
import { describeOption } from "../../games/choosing.ts";
import { listGames, listOptions } from "../../index.ts";
import { examples } from "../options.ts";
import { print, table } from "../terminal.ts";

function printGames(): Promise<void> {
  const rows = listGames().map(({ id, name }) => [id, name, listOptions(id).map(describeOption).join("  ")]);
  return print(...table("lll", rows));
}

export const gamesCommand = () =>
  new Command("games")
    .description("list the games by id and name, with the options of each, its own value first")
    .addHelpText("after", examples("games", "solve freecell:build=suit,cells=5 24"))
    .action(printGames);
