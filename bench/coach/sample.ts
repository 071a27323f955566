import type { Card } from "../../src/cards/card.ts";
import { cardSign, counted } from "../../src/cards/names.ts";
import { describeMove } from "../../src/coach/describe.ts";
import { explain } from "../../src/coach/why/why.ts";
import { FOUNDATIONS, type PileName, type Position, pile, type Variant } from "../../src/games/position.ts";
import { type Game, gameFor, isClearing } from "../../src/games/registry.ts";
import { liesInRows } from "../../src/notation/screen-rows.ts";
import { mistakesIn, type PlayedMistake } from "./mistakes.ts";

/** So that a game in which the player never errs cannot hold the sample up for ever. */
const MOST_DEALS_EACH = 100;
/** A place in a row of TriPeaks or Pyramid is this many characters wide. */
const PLACE_WIDTH = 6;

const signs = (cards: readonly Card[]) => cards.map(cardSign).join(" ") || "none";

function pileInWords(game: Game, position: Position, name: PileName): string {
  const hidden = game.hiddenCount(position, name);
  const cards = pile(position, name).map((card, depth) =>
    depth < hidden ? `[${cardSign(card)}]` : cardSign(card),
  );
  return cards.join(" ") || "-";
}

/** Each card midway above the two that cover it. */
function rowsInWords(game: Game, position: Position): string[] {
  const overlaps = isClearing(game) ? game.rules.overlaps : {};
  const lowest = game.rules.rows.at(-1) ?? [];
  const indent = (place: number): number => {
    const cover = overlaps[`t${place}`]?.[0];
    return cover
      ? indent(game.columns.indexOf(cover) + 1) + PLACE_WIDTH / 2
      : lowest.indexOf(place) * PLACE_WIDTH;
  };
  return game.rules.rows.map((row) =>
    row.reduce((text, place) => text.padEnd(indent(place)) + pileInWords(game, position, `t${place}`), ""),
  );
}

function pilesBeside(game: Game, position: Position): string[] {
  const [stock, waste] = [pile(position, "s").toReversed(), pile(position, "w")];
  const turned = `Stock, next card first: ${signs(stock)}`;
  if (game.family === "spider") return [turned];
  if (game.family === "run") return [`Tray: ${signs(waste.slice(-1))}`, turned];
  const passes = game.rules.redeals < Infinity ? [`Further passes: ${position.redeals}`] : [];
  const talon = [turned, `Waste, top card last: ${signs(waste)}`, ...passes];
  if (game.family === "pairing") return talon;
  const places = (label: string, names: readonly PileName[]) =>
    names.length > 0 ? [`${label}: ${names.map((name) => pileInWords(game, position, name)).join(" ")}`] : [];
  return [
    `Home: ${signs(FOUNDATIONS.flatMap((name) => pile(position, name).slice(-1)))}`,
    ...places("Cells", game.cells),
    ...places("Reserve", game.reserve),
    ...(game.rules.draw > 0 ? talon : []),
  ];
}

function entry(game: Game, deal: number, mistake: PlayedMistake): string[] {
  const { from, move, index, cost } = mistake;
  const { text, better } = explain(mistake.position, mistake);
  const table = liesInRows(game)
    ? rowsInWords(game, from)
    : game.columns.map((name, column) => `${column + 1}: ${pileInWords(game, from, name)}`);
  return [
    `${game.name}, deal ${deal}, move ${index}`,
    ...[...pilesBeside(game, from), ...table].map((line) => `    ${line}`),
    `Played: ${describeMove(from, move, cardSign)}.${cost ? ` It cost ${counted(cost, "card")}.` : ""}`,
    text,
    ...(better ? [`Better: ${describeMove(from, better.move, cardSign)}, which ${better.purpose}.`] : []),
    "",
  ];
}

function entriesOf(variant: Variant, first: number, count: number): string[] {
  const entries: string[][] = [];
  for (let deal = first; entries.length < count && deal < first + count * MOST_DEALS_EACH; deal++) {
    const mistakes = mistakesIn(variant, deal);
    // A Golf deal has several, and the first is always early in the game.
    const mistake = mistakes[deal % mistakes.length];
    if (mistake) entries.push(entry(gameFor(variant), deal, mistake));
  }
  return entries.flat();
}

/** Explanations beside their boards, for a reader to judge: one from each of a game's first deals that have a mistake. */
export function sample(games: readonly Variant[], first: number, count: number): string[] {
  return [
    "Each board is as it stood before the move. A column's free card is its last. Cards in [brackets] lie face down.",
    "",
    ...games.flatMap((game) => entriesOf(game, first, count)),
  ];
}
