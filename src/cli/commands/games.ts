import { Command } from "commander";
import { listGames } from "../../index.ts";
import { examples } from "../options.ts";
import { print, table } from "../terminal.ts";

function printGames(): Promise<void> {
  const rows = listGames().map(({ id, name }) => [id, name]);
  return print(...table("ll", rows));
}

export const gamesCommand = () =>
  new Command("games")
    .description("list the games, by id and name")
    .addHelpText("after", examples("games"))
    .action(printGames);
