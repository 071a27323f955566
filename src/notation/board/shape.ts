import { counted } from "../../cards/names.ts";
import { OpenhandError } from "../../error.ts";
import type { Game } from "../../games/registry.ts";
import { countsPasses, isClearing } from "../../games/registry.ts";
import { inWords, list } from "../../words.ts";
import { liesInRows } from "../screen-rows.ts";
import type { Draft, Label, Word } from "./draft.ts";
import { isGap } from "./words.ts";

/** What a labelled line names, gaps aside. */
export function wordsOf(draft: Draft, label: Label): Word[] {
  return (draft.labelled[label] ?? []).filter((word) => !isGap(word));
}

export const linesNeeded = (game: Game) => (liesInRows(game) ? game.rules.rows : game.columns).length;

function labelsOf(game: Game): Record<Label, boolean> {
  const hasStock = game.piles.includes("s");
  const clears = isClearing(game);
  return {
    stock: hasStock,
    waste: hasStock && game.family !== "spider",
    tray: game.family === "run",
    foundations: game.family !== "pairing",
    home: !clears,
    cells: game.piles.includes("c1"),
    reserve: game.piles.includes("r1"),
    played: clears,
    redeals: countsPasses(game),
  };
}

const PART_NAMES: Readonly<Record<string, string>> = {
  home: "foundations",
  played: "played cards",
  redeals: "count of redeals",
};

function surplusParts(game: Game, draft: Draft): string[] {
  return Object.entries(labelsOf(game))
    .filter(([label, belongs]) => !belongs && wordsOf(draft, label as Label).length > 0)
    .map(([label]) => `has no ${PART_NAMES[label] ?? label}`);
}

function adviceOnTooFew(game: Game, { titleWhere }: Draft): string[] {
  return [
    ...(titleWhere ? [`The text ${titleWhere} was taken for a title.`] : []),
    liesInRows(game) ? "Write -- for each card that is gone." : 'A line with only ":" is an empty column.',
  ];
}

/** Refuses a board with parts that the game lacks, or with the wrong number of lines: often another game's. */
export function checkShape(game: Game, draft: Draft, typedInRows: boolean): void {
  const [needed, noun] = [linesNeeded(game), liesInRows(game) ? "row" : "column"];
  const found = typedInRows ? needed : draft.lines.length;
  const surplus = surplusParts(game, draft);
  const faults =
    found === needed ? surplus : [...surplus, `needs ${inWords(needed)} ${noun}s, one to a line`];
  if (faults.length === 0) return;

  const sentences = [`${game.name} ${list(faults)}.`];
  if (found !== needed) sentences.push(`This board has ${counted(found, noun)}.`);
  if (surplus.length > 0) sentences.push("Is it from another game?");
  else if (found < needed) sentences.push(...adviceOnTooFew(game, draft));
  throw new OpenhandError(sentences.join(" "));
}
