import { counted } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import { isWon, replay } from "../../games/referee.ts";
import type { Game } from "../../games/registry.ts";
import { type Move, type Position, type SolveOptions, writeStandardNotation } from "../../index.ts";
import { checkStandardNotation } from "../../notation/standard.ts";
import {
  afterOption,
  commandOnDeal,
  examples,
  jsonOption,
  nodesOption,
  noLineOption,
  timeoutOption,
} from "../options.ts";
import { type Result, solveTimed } from "../result.ts";
import { readPosition } from "../start.ts";
import { figure, print, printJson, table } from "../terminal.ts";

interface Options extends SolveOptions {
  readonly after?: string;
  readonly standard?: boolean;
  readonly json?: boolean;
}

function headline(subject: string, position: Position, { verdict, moves, par }: Result): string {
  if (isWon(position)) return `${subject} is already won.`;
  if (verdict === "unknown") {
    return `${subject} has an unknown verdict: the search ran out first. Try a larger --timeout or --nodes.`;
  }
  if (verdict === "winnable") {
    const win = moves.length > 0 ? ` Here is a win in ${counted(moves.length, "move")}.` : "";
    return `${subject} is winnable${par === 0 ? ", so par is 0" : ""}.${win}`;
  }
  if (!par) return `${subject} is unwinnable: every line of play loses.`;
  return `${subject} is unwinnable. Par is ${par}: the best play leaves ${counted(par, "card")}.`;
}

function steps(start: Position, moves: readonly Move[]): string[] {
  if (moves.length === 0) return [];
  const positions = replay(start, moves);
  const rows = moves.map((move, index) => [
    `${index + 1}.`,
    move,
    describeMove(positions[index] as Position, move),
  ]);
  return ["", ...table("rll", rows), ""];
}

async function printSolution(
  game: Game,
  deal: string,
  { after, json, standard, ...options }: Options,
): Promise<void> {
  const start = await readPosition(game, deal, after);
  const { position } = start;
  if (standard) checkStandardNotation(game.id);
  const result = solveTimed(position, start.deal, options);
  const written = standard ? writeStandardNotation(position, result.moves) : undefined;
  if (json) return printJson({ ...result, standard: written });
  await print(
    headline(start.title, position, result),
    ...(written ? ["", written, ""] : steps(position, result.moves)),
    `Searched ${counted(result.nodes, "position")} in ${figure(Math.ceil(result.ms))} ms.`,
  );
}

export const solveCommand = () =>
  commandOnDeal("solve")
    .description("find a win or prove that there is none; in Golf, find par")
    .addOption(afterOption())
    .option("--short", "spend about a second more on a short win")
    .option("--standard", "FreeCell only: write the win in standard notation")
    .addOption(noLineOption())
    .addOption(timeoutOption())
    .addOption(nodesOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "solve somerset 2",
        "solve freecell 1 --short",
        'solve golf 4 --after "draw draw" --json',
        "solve klondike board.txt --timeout 60",
      ),
    )
    .action(printSolution);
