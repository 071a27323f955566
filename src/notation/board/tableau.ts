import { counted } from "../../cards/names.ts";
import { OpenhandError } from "../../error.ts";
import type { Game } from "../../games/registry.ts";
import { couldBeRows, liesInRows, screenRows } from "../screen-rows.ts";
import type { Draft, Line, Word } from "./draft.ts";
import { wordsOf } from "./shape.ts";
import { isGap, readCard } from "./words.ts";

export const cardsIn = (line: Line) => line.words.filter((word) => !isGap(word));

export const hasDealtRows = (game: Game, lines: readonly Line[]) =>
  couldBeRows(
    game,
    lines.map((line) => cardsIn(line).length),
  );

const isNumbered = (line: Line) => line.number !== undefined;

/** Whether a heading counts the game's columns, and the lines could hang from it: full, then never longer. */
function hangsFromHeading(game: Game, { lines, countedAcross }: Draft): boolean {
  const lengths = lines.map((line) => cardsIn(line).length);
  const narrows = lengths.every((length, index) => length <= (lengths[index - 1] ?? length));
  return countedAcross === game.columns.length && lines[0]?.words.length === countedAcross && narrows;
}

/**
 * Leaves out ruled lines such as `-- -- --`, and a lone number used as a title. An empty column can look
 * like either, so such a line stays where the board needs more columns and it is written as one would be.
 */
export function withoutRuledLines(game: Game, draft: Draft): Draft {
  if (liesInRows(game)) return draft;
  const { lines, linesAre, countedAcross } = draft;
  const hasCards = (line: Line) => cardsIn(line).length > 0;
  const numbersEveryPile = lines.filter(hasCards).every(isNumbered);
  const isPile = (line: Line) => hasCards(line) || line.heading || (numbersEveryPile && isNumbered(line));
  const piles = lines.filter(isPile);
  const isWhole = linesAre === "rows" || piles.length === game.columns.length || hasDealtRows(game, piles);
  if (isWhole) return { ...draft, lines: piles };

  const isPadded =
    countedAcross !== game.columns.length &&
    lines.every((line) => line.words.length === lines[0]?.words.length);
  return { ...draft, lines: lines.filter((line) => isPile(line) || isPadded || line.words.length <= 1) };
}

/** The one row that is a card short or over, if the lines are otherwise a fresh deal as it looks on screen. */
export function oddRowOf(game: Game, draft: Draft): { index: number; needed: number } | undefined {
  const { lines, linesAre } = draft;
  const rows = screenRows(game);
  // Where there are as many rows as columns, a game under way could have these lengths.
  const isUnderWay =
    lines.length === game.columns.length &&
    wordsOf(draft, "foundations").length + wordsOf(draft, "waste").length > 0;
  if (liesInRows(game) || linesAre === "columns" || isUnderWay || lines.length !== rows.length)
    return undefined;
  const excesses = lines.map((line, index) => cardsIn(line).length - Number(rows[index]?.length));
  const index = excesses.findIndex(Boolean);
  const isOneOut = excesses.reduce((sum, excess) => sum + Math.abs(excess), 0) === 1;
  const marksItsGap = lines[index]?.words.length === game.columns.length;
  return isOneOut && !marksItsGap ? { index, needed: Number(rows[index]?.length) } : undefined;
}

export function refuseOddRow(game: Game, draft: Draft): void {
  const odd = oddRowOf(game, draft);
  const line = odd && draft.lines[odd.index];
  if (!line) return;
  throw new OpenhandError(
    `These lines look like rows, but row ${odd.index + 1}, ${line.where}, has ${counted(cardsIn(line).length, "card")} where ${game.name} deals ${odd.needed}.`,
  );
}

/** Whether a game of columns has been typed row by row, as it looks on screen. */
export function isTypedInRows(game: Game, draft: Draft): boolean {
  const { lines, linesAre } = draft;
  if (liesInRows(game)) return false;
  if (linesAre) return linesAre === "rows";
  const [isFresh, isHeaded] = [hasDealtRows(game, lines), hangsFromHeading(game, draft)];
  if (!isFresh && !isHeaded) return false;
  if (lines.length !== game.columns.length) return true;
  if (!isHeaded && lines.every(isNumbered)) return false;
  // A row starts with the first column's only card, which is face up; a long column starts face down.
  const corner = lines.flatMap(cardsIn)[0] as Word;
  if (isFresh && game.family === "building" && game.rules.dealsFaceDown) return !readCard(corner).faceDown;
  throw new OpenhandError(
    'These lines could be rows or columns. Put a line "Rows:" above them, or a ":" before each column.',
  );
}

function inNumberedOrder(lines: readonly Line[]): readonly Line[] {
  const sorted = lines.every(isNumbered)
    ? lines.toSorted((a, b) => Number(a.number) - Number(b.number))
    : lines;
  const first = sorted[0]?.number === 0 ? 0 : 1;
  const stray = sorted.find((line, index) => isNumbered(line) && line.number !== first + index);
  if (!stray) return sorted;
  throw new OpenhandError(`The number ${stray.where} is out of step: count from 1, using each number once.`);
}

function placesOfRows(game: Game, lines: readonly Line[]): Word[][] {
  return lines.flatMap(({ words, where }, index) => {
    const places = game.rules.rows[index]?.length;
    if (words.length === places) return words.map((word) => (isGap(word) ? [] : [word]));
    throw new OpenhandError(
      `Row ${index + 1}, ${where}, needs ${counted(Number(places), "place")} and has ${words.length}. Write -- for a card that is gone.`,
    );
  });
}

/** Spaces do not show which columns a short row skips, so only a fresh deal's rows may be short. */
function columnsOfRows(game: Game, lines: readonly Line[]): Word[][] {
  const dealtRows = hasDealtRows(game, lines) ? screenRows(game) : [];
  const columns = game.columns.map((): Word[] => []);
  for (const [depth, line] of lines.entries()) {
    const isFull = line.words.length === columns.length;
    const targets = isFull ? columns : dealtRows[depth]?.map((column) => columns[column - 1] as Word[]);
    if (!targets) {
      throw new OpenhandError(
        `The row ${line.where} needs ${columns.length} places and has ${line.words.length}. Write -- where a column has no card.`,
      );
    }
    for (const [index, word] of (isFull ? line.words : cardsIn(line)).entries()) {
      if (isGap(word)) continue;
      const column = targets[index] as Word[];
      if (column.length < depth) {
        throw new OpenhandError(`${readCard(word).card} ${word.where} has a gap above it in its column.`);
      }
      column.push(word);
    }
  }
  return columns;
}

/** The words of each column or place, in the order of `game.columns`. */
export function tableauOf(game: Game, draft: Draft, typedInRows: boolean): Word[][] {
  const lines = inNumberedOrder(draft.lines);
  if (liesInRows(game)) return placesOfRows(game, lines);
  return typedInRows ? columnsOfRows(game, lines) : lines.map(cardsIn);
}
