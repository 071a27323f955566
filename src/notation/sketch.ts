import { OpenhandError } from "../error.ts";
import type { PileName } from "../games/position.ts";
import type { Game } from "../games/registry.ts";
import type { Draft, Word } from "./board/draft.ts";
import { wordsOf } from "./board/shape.ts";
import { cardsIn, hasDealtRows, oddRowOf } from "./board/tableau.ts";
import { isGap } from "./board/words.ts";
import { draftOf } from "./read-board.ts";
import { liesInRows, screenRows } from "./screen-rows.ts";

/** The words that a board puts in each pile, as they were typed. A place that its row skips has none. */
export type Sketch = { [name in PileName]?: (Word | undefined)[] };

function tableOf(game: Game, draft: Draft): Sketch {
  const { lines, linesAre } = draft;
  const isFresh = hasDealtRows(game, lines) || oddRowOf(game, draft) !== undefined;
  if (!liesInRows(game) && (linesAre ? linesAre === "columns" : !isFresh)) {
    return Object.fromEntries(
      game.columns.map((name, index) => [name, lines[index] ? cardsIn(lines[index]) : []]),
    );
  }
  const everyColumn = game.columns.map((_, index) => index + 1);
  const rows = liesInRows(game) ? game.rules.rows : isFresh ? screenRows(game) : lines.map(() => everyColumn);
  const piles: Sketch = Object.fromEntries(game.columns.map((name) => [name, []]));
  for (const [index, row] of rows.entries()) {
    const line = lines[index];
    const words = line && isFresh && !liesInRows(game) ? cardsIn(line) : (line?.words ?? []);
    for (const [place, column] of row.entries()) {
      const word = words[place];
      if (!word || !isGap(word)) piles[`t${column}`]?.push(word);
    }
  }
  return piles;
}

function placesOf(draft: Draft, label: "cells" | "reserve"): Sketch {
  const words = draft.labelled[label] ?? [];
  return Object.fromEntries(
    words.map((word, index) => [`${label[0]}${index + 1}`, isGap(word) ? [] : [word]]),
  );
}

/** As much as can be made of a board that the reader refuses. The stock has its next card first. */
export function sketchOf(
  game: Game,
  text: string,
): { piles: Sketch; foundations: readonly Word[] } | undefined {
  try {
    const draft = draftOf(game, text);
    const onTop = [...wordsOf(draft, "tray"), ...wordsOf(draft, "foundations"), ...wordsOf(draft, "home")];
    const waste = wordsOf(draft, "waste");
    const isRun = game.family === "run";
    const piles = {
      ...tableOf(game, draft),
      ...placesOf(draft, "cells"),
      ...placesOf(draft, "reserve"),
      s: wordsOf(draft, "stock"),
      w: isRun ? [[...waste, ...onTop].at(-1)] : waste,
      f: wordsOf(draft, "played"),
    };
    return { piles, foundations: isRun ? [] : onTop };
  } catch (error) {
    if (error instanceof OpenhandError) return undefined;
    throw error;
  }
}
