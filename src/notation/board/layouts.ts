// Other solvers and forum posts set a board out in ways of their own. Each is rewritten as the usual draft.
import { ACE, type Card, PACK, rankOf } from "../../cards/card.ts";
import { OpenhandError } from "../../error.ts";
import { FOUNDATIONS, type PileName, pile } from "../../games/position.ts";
import type { Game } from "../../games/registry.ts";
import { liesInRows } from "../screen-rows.ts";
import type { Draft, Label, Line, Word } from "./draft.ts";
import { linesNeeded, wordsOf } from "./shape.ts";
import { cardsIn, hasDealtRows } from "./tableau.ts";
import { cardNamedBy, readFoundation } from "./words.ts";

/** Gives nothing if the draft is not in its layout. */
type Layout = (game: Game, draft: Draft) => Draft | undefined;

function fits(game: Game, { lines }: Draft): boolean {
  return lines.length === linesNeeded(game) || (!liesInRows(game) && hasDealtRows(game, lines));
}

function withLabel(draft: Draft, label: Label, words: readonly Word[], lines = draft.lines): Draft {
  return { ...draft, labelled: { ...draft.labelled, [label]: words }, lines };
}

const emptyColumn = (where: string): Line => ({ words: [], where, heading: "columns" });

/** KlondikeSolver's: pile 0 is the waste, 8 the stock and 9 to 12 the foundations, top card first, `-` for face down. */
const numberedPiles: Layout = (game, draft) => {
  const { lines } = draft;
  const count = game.columns.length;
  const isNumbered = lines.length > count + 1 && lines.every(({ number }, index) => number === index);
  if (game.family !== "building" || game.rules.draw === 0 || !isNumbered) return undefined;
  const split = ({ text, where }: Word) =>
    (text.match(/-?[^-]+/g) ?? []).map((card) => ({ text: card.replace(/^-(.*)/, "<$1>"), where }));
  const piles = lines.map(({ words }) => words.flatMap(split));
  const [waste = [], stock = []] = [piles[0], piles[count + 1]];
  return {
    labelled: {
      ...draft.labelled,
      waste: waste.toReversed(),
      stock,
      foundations: piles.slice(count + 2).flatMap((cards) => cards[0] ?? []),
    },
    lines: lines
      .slice(1, count + 1)
      .map((line, index) => ({ ...line, words: piles[index + 1]?.toReversed() ?? [] })),
    linesAre: "columns",
  };
};

const markedFaceDown = (word: Word): Word => ({ ...word, text: `<${word.text.replace(/[<>]/g, "")}>` });

/** Spider deals straight across, so the last card for each column is among the last ten. */
function dealtAcross(game: Game, words: readonly Word[], where: string): Draft {
  const [count, across] = [game.rules.rows.flat().length, game.columns.length];
  const dealt = words
    .slice(0, count)
    .map((word, index) => (index < count - across ? markedFaceDown(word) : word));
  return {
    labelled: { stock: words.slice(count) },
    lines: game.columns.map((_, column) => ({
      words: dealt.filter((_, index) => index % across === column),
      where,
    })),
    linesAre: "columns",
  };
}

/** The whole pack on one line, in the order of dealing. */
const wholePack: Layout = (game, draft) => {
  const [line, ...others] = draft.lines;
  if (
    !line ||
    others.length > 0 ||
    Object.keys(draft.labelled).length > 0 ||
    line.words.length <= game.pack.length / 2
  )
    return undefined;
  const { words, where } = line;
  if (words.length !== game.pack.length)
    throw new OpenhandError(
      `A single line is read as the whole pack in the order of dealing, but there are ${words.length} cards ${where}.`,
    );
  if (game.family === "spider") return dealtAcross(game, words, where);
  // Stand-ins are dealt, so that a card which is repeated or mistyped is reported as in any board. Raglan minds the Aces.
  const isAce = (word: Word) => rankOf(cardNamedBy(word) ?? "KS") === ACE;
  const acesFirst = [...words.filter(isAce), ...words.filter((word) => !isAce(word))];
  const dealt = game.deal(words.map((word) => PACK[acesFirst.indexOf(word)] as Card));
  const wordsIn = (name: PileName) =>
    pile(dealt, name).map((card, depth) => {
      const word = acesFirst[PACK.indexOf(card)] as Word;
      return depth < (dealt.faceDown[name] ?? 0) ? markedFaceDown(word) : word;
    });
  const rows = liesInRows(game)
    ? game.rules.rows.map((row) => row.flatMap((place) => wordsIn(`t${place}`)))
    : game.columns.map(wordsIn);
  const reserve = game.family === "building" ? game.reserve.flatMap(wordsIn) : [];
  return {
    labelled: {
      stock: wordsIn("s").reverse(),
      tray: wordsIn("w"),
      reserve,
      home: FOUNDATIONS.flatMap(wordsIn),
    },
    lines: rows.map((cards) => ({ words: cards, where })),
    linesAre: "columns",
  };
};

/** The cards of a label on the lines below it. They are told from the table by the number of lines that it needs. */
const labelAbove: Layout = (game, draft) => {
  const first = draft.lines.findLastIndex(({ follows }) => follows !== undefined);
  const label = draft.lines[first]?.follows;
  if (!label) return undefined;
  // Only a stock is long enough to run on.
  const lengths = draft.lines
    .slice(first, label === "stock" ? undefined : first + 1)
    .map((_, index) => index + 1);
  return lengths
    .map((length) => {
      const words = draft.lines.slice(first, first + length).flatMap((line) => line.words);
      return withLabel(draft, label, words, draft.lines.toSpliced(first, length));
    })
    .find((joined) => fits(game, joined));
};

/** What the deal leaves over, on a last or first line with no label: the tray's card and the stock, or the reserve. */
const unlabelledRest: Layout = (game, draft) => {
  const hasReserve = game.piles.includes("r1");
  const label = hasReserve ? "reserve" : "stock";
  if (draft.labelled[label] || !(hasReserve || game.piles.includes("s"))) return undefined;
  const lacksTray =
    game.family === "run" &&
    (["tray", "foundations", "waste"] as const).every((name) => wordsOf(draft, name).length === 0);
  const dealt = game.deal(game.pack);
  const size =
    game.piles.filter((name) => /^[rs]/.test(name)).flatMap((name) => pile(dealt, name)).length +
    Number(lacksTray);
  return [draft.lines.length - 1, ...(hasReserve ? [] : [0])]
    .flatMap((index) => {
      const words = cardsIn(draft.lines[index] ?? emptyColumn(""));
      const rest = withLabel(draft, label, words.slice(Number(lacksTray)), draft.lines.toSpliced(index, 1));
      // A row's length is fixed, so there a shorter line too can only be the stock.
      const isRest = words.length === size || (liesInRows(game) && index > 0 && !lacksTray);
      return !isRest ? [] : lacksTray ? withLabel(rest, "tray", words.slice(0, 1)) : rest;
    })
    .find((rest) => fits(game, rest));
};

/** fc-solve's: a blank line for an empty column. Those between columns count first, and then those at either end. */
const blankColumns: Layout = (game, draft) => {
  const { lines } = draft;
  const withBlanks = (leading: boolean, trailing: boolean) => ({
    ...draft,
    linesAre: "columns" as const,
    lines: lines.flatMap((line, index) => {
      const blanks = (count = 0) => Array<Line>(count).fill(emptyColumn(line.where));
      const isLast = index === lines.length - 1;
      return [
        ...blanks(index > 0 || leading ? line.blanksBefore : 0),
        line,
        ...blanks(isLast && trailing ? line.blanksAfter : 0),
      ];
    }),
  });
  if (liesInRows(game) || draft.linesAre === "rows") return undefined;
  return [
    withBlanks(false, false),
    withBlanks(true, false),
    withBlanks(false, true),
    withBlanks(true, true),
  ].find((spaced) => spaced.lines.length === game.columns.length);
};

/** A game that is won has no columns to list. */
const allHome: Layout = (game, draft) => {
  if (game.family !== "building" || draft.lines.some((line) => cardsIn(line).length > 0)) return undefined;
  const home = wordsOf(draft, "foundations").flatMap((word) => readFoundation(word).cards);
  return home.length === PACK.length
    ? { ...draft, linesAre: "columns", lines: game.columns.map(() => emptyColumn("")) }
    : undefined;
};

/** A draft that has the right lines as it stands is left alone, so that no board changes its meaning. */
export function inUsualLayout(game: Game, draft: Draft): Draft {
  if (fits(game, draft)) return draft;
  for (const layout of [numberedPiles, wholePack, labelAbove, unlabelledRest, blankColumns, allHome]) {
    const rewritten = layout(game, draft);
    if (rewritten) return rewritten;
  }
  return draft;
}
