import { counted } from "../cards/names.ts";
import { parseDealNumber } from "../cards/shuffle.ts";
import type { Game } from "../games/registry.ts";
import { deal, type Position, play, readBoard, readRecord } from "../index.ts";
import { LARGEST_BOARD_BYTES } from "../notation/board/decode.ts";
import { readBytes } from "./input.ts";
import { note } from "./terminal.ts";

/** What a command's DEAL argument stands for. */
export interface Start {
  readonly position: Position;
  /** Null for a board. */
  readonly deal: number | null;
  /** "Somerset deal 2", "This Golf board". */
  readonly title: string;
}

/** `0`, `-3` and `1,000` are better refused as deals than looked for as files. */
const MEANT_AS_NUMBER = /^\s*(?:[-+#]?\d[\d.,\s]*)?$/;

export async function readStart(game: Game, argument: string): Promise<Start> {
  if (MEANT_AS_NUMBER.test(argument)) {
    const number = parseDealNumber(argument);
    return { position: deal(game.id, number), deal: number, title: `${game.name} deal ${number}` };
  }
  const { position, warnings } = readBoard(game.id, await readBytes(argument, LARGEST_BOARD_BYTES));
  for (const warning of warnings) note(`Warning: ${warning}`);
  return { position, deal: null, title: `This ${game.name} board` };
}

/** The position after `--after`. Its title can be the subject of a sentence: "Golf deal 4, after 2 moves,". */
export async function readPosition(game: Game, argument: string, after = ""): Promise<Start> {
  const played = readRecord(after);
  const { position, deal, title } = await readStart(game, argument);
  const when = played.length > 0 ? `, after ${counted(played.length, "move")},` : "";
  return { position: play(position, played), deal, title: title + when };
}
