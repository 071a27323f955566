import { counted } from "../cards/names.ts";
import { parseDealNumber } from "../cards/shuffle.ts";
import type { Game } from "../games/registry.ts";
import { deal, type Move, type Position, play, readBoard } from "../index.ts";
import { wholePositionArgument } from "../library/positions.ts";
import { LARGEST_BOARD_BYTES } from "../notation/board/decode.ts";
import { parseRecord } from "../notation/record.ts";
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

/** `0`, `-3` and `1.5` are better refused as deals than looked for as files. */
const MEANT_AS_NUMBER = /^\s*(?:[-+#]?\d[\d.,\s]*)?$/;

/** For the fair coach, which can do without the cards that a board leaves unknown. */
export async function readStartWithBlanks(game: Game, argument: string): Promise<Start> {
  if (MEANT_AS_NUMBER.test(argument)) {
    const number = parseDealNumber(argument);
    return { position: deal(game.variant, number), deal: number, title: `${game.name} deal ${number}` };
  }
  const { position, warnings } = readBoard(game.variant, await readBytes(argument, LARGEST_BOARD_BYTES));
  for (const warning of warnings) note(`Warning: ${warning}`);
  return { position, deal: null, title: `This ${game.name} board` };
}

export async function readStart(game: Game, argument: string): Promise<Start> {
  const start = await readStartWithBlanks(game, argument);
  return { ...start, position: wholePositionArgument(start.position) };
}

/** As the subject of a sentence: "Golf deal 4, after 2 moves,". */
export function titleAfter(title: string, played: readonly Move[]): string {
  return played.length > 0 ? `${title}, after ${counted(played.length, "move")},` : title;
}

/** The position after `--after`. */
export async function readPosition(game: Game, argument: string, after = ""): Promise<Start> {
  const { position, deal, title } = await readStart(game, argument);
  const played = parseRecord(after, position);
  return { position: play(position, played), deal, title: titleAfter(title, played) };
}
