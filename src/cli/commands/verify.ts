import { counted } from "../../cards/names.ts";
import type { Game } from "../../games/registry.ts";
import { play, type Status, score, status } from "../../index.ts";
import { parseRecord } from "../../notation/record.ts";
import { commandOnDeal, examples, jsonOption, movesOption } from "../options.ts";
import { readStart } from "../start.ts";
import { print, printJson } from "../terminal.ts";

const STATUS_IN_WORDS: Readonly<Record<Status, string>> = {
  playing: "still playing",
  won: "won",
  over: "over, with no move left",
};

async function verify(game: Game, deal: string, options: { moves: string; json?: boolean }): Promise<void> {
  const { position } = await readStart(game, deal);
  const moves = parseRecord(options.moves, position);
  const end = play(position, moves);
  const result = { status: status(end), score: score(end) };
  if (options.json) return printJson(result);
  await print(
    `${counted(moves.length, "legal move")}: ${STATUS_IN_WORDS[result.status]}. Score ${result.score}.`,
  );
}

export const verifyCommand = () =>
  commandOnDeal("verify")
    .description("replay a record, and name its first illegal move if it has one")
    .addOption(movesOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        'verify golf 4 --moves "4C-w 5H-w draw"',
        'verify somerset 2 --moves "$(cat game.txt)" --json',
      ),
    )
    .action(verify);
