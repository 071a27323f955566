import { counted } from "../cards/names.ts";
import { OpenhandError } from "../error.ts";
import type { Position, Variant } from "../games/position.ts";
import { type Game, gameFor } from "../games/registry.ts";
import { type Assembled, assemble } from "./board/assemble.ts";
import { decode } from "./board/decode.ts";
import type { Draft } from "./board/draft.ts";
import { inUsualLayout } from "./board/layouts.ts";
import { draftOfJson, jsonIn } from "./board/solvitaire.ts";
import { withoutRuledLines } from "./board/tableau.ts";
import { checkSurroundings, draftOfText } from "./board/text.ts";
import { withoutOwnRules } from "./board/title.ts";

export interface BoardReading {
  readonly position: Position;
  /** What was taken for granted, in sentences to show to whoever typed the board. */
  readonly warnings: string[];
}

/** A board's parts, before any is checked against another. */
export function draftOf(game: Game, input: string | Uint8Array): Draft {
  const text = withoutOwnRules(game, decode(input));
  const found = jsonIn(text);
  const draft = found ? draftOfJson(game, found.json) : draftOfText(text);
  if (found) checkSurroundings(found.surroundings);
  if (draft.lines.length === 0 && Object.keys(draft.labelled).length === 0) {
    throw new OpenhandError("There is no board here: no line names any cards.");
  }
  return inUsualLayout(game, withoutRuledLines(game, draft));
}

/** Reads a board as people type it or programs save it, and refuses a position that cannot occur. */
export function readBoardWithBlanks(variant: Variant, input: string | Uint8Array): Assembled {
  const game = gameFor(variant);
  return assemble(game, draftOf(game, input));
}

/** The same, for a board that is to be played or solved. */
export function readBoard(game: Variant, input: string | Uint8Array): BoardReading {
  const { position, unknown, warnings } = readBoardWithBlanks(game, input);
  if (unknown.length > 0) throw new OpenhandError(needsEveryCard(unknown.length));
  return { position, warnings };
}

export const needsEveryCard = (unknown: number) =>
  `This board leaves ${counted(unknown, "card")} unknown. The solver needs every card, face-down ones too: write those as <7H>.`;
