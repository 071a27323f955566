import { Command } from "commander";
import { adviseCommand } from "./commands/advise.ts";
import { analyzeCommand } from "./commands/analyze.ts";
import { censusCommand } from "./commands/census.ts";
import { dealCommand } from "./commands/deal.ts";
import { gamesCommand } from "./commands/games.ts";
import { reviewCommand } from "./commands/review.ts";
import { serveCommand } from "./commands/serve.ts";
import { simulateCommand } from "./commands/simulate.ts";
import { solveCommand } from "./commands/solve.ts";
import { summarizeCommand } from "./commands/summarize.ts";
import { verifyCommand } from "./commands/verify.ts";
import { examples } from "./options.ts";
import { VERSION } from "./package.ts";
import { output } from "./terminal.ts";

const COMMANDS = [
  serveCommand,
  gamesCommand,
  dealCommand,
  verifyCommand,
  solveCommand,
  censusCommand,
  summarizeCommand,
  simulateCommand,
  reviewCommand,
  analyzeCommand,
  adviseCommand,
];

export function createProgram(): Command {
  const program = new Command("openhand")
    .description("Solitaire in the browser, with an exact solver. With no command, it serves the site.")
    .version(VERSION)
    .exitOverride()
    .configureOutput({ writeOut: (text) => output.write(text) })
    .showHelpAfterError("Add --help to see the choices and some examples.")
    .addHelpText("after", examples("", "solve somerset 2", "census golf --deals 1-100", "solve --help"))
    .addHelpText("after", "\nExit status: 0 done, 1 an illegal move, 2 any other bad input.");
  for (const create of COMMANDS) program.addCommand(create().copyInheritedSettings(program));
  return program;
}
