import { type Card, RANKS, type Suit } from "../cards/card.ts";
import { type PileName, type Position, pile, topCard } from "../games/position.ts";
import { dealtRedeals, type Game, gameOf } from "../games/registry.ts";
import { UNSEEN } from "../games/view.ts";
import { couldBeRows, liesInRows } from "./screen-rows.ts";

/** The order in which fc-solve lists them. */
const FOUNDATION_ORDER: readonly Suit[] = ["H", "C", "D", "S"];

function labelled(label: string, words: readonly string[]): string[] {
  return words.length > 0 ? [`${label}: ${words.join(" ")}`] : [];
}

function places(position: Position, names: readonly PileName[]): string[] {
  const cards = names.map((name) => topCard(position, name));
  return cards.some(Boolean) ? cards.map((card) => card ?? "-") : [];
}

function foundations(position: Position): string[] {
  const heights = FOUNDATION_ORDER.map((suit) => pile(position, `f${suit}`).length);
  if (!heights.some(Boolean)) return [];
  return heights.map((height, index) => `${FOUNDATION_ORDER[index]}-${RANKS[height - 1] ?? 0}`);
}

/** Unknown cards cannot be told from played ones unless those are named. */
function linesAfterStock(game: Game, position: Position, namesPlayed: boolean): string[] {
  const waste = pile(position, "w");
  const played = labelled(
    "Played",
    !namesPlayed ? [] : game.family === "run" ? waste.slice(0, -1) : pile(position, "f"),
  );
  if (game.family === "run") return [...labelled("Foundations", waste.slice(-1)), ...played];
  const hasTurned = position.redeals < dealtRedeals(game);
  const redeals = labelled("Redeals", hasTurned ? [String(position.redeals)] : []);
  if (game.family === "pairing") return [...labelled("Waste", waste), ...redeals, ...played];
  return [
    ...labelled("Waste", waste),
    ...labelled("Foundations", foundations(position)),
    ...labelled("Freecells", places(position, game.cells)),
    ...labelled("Reserve", places(position, game.reserve)),
    ...redeals,
  ];
}

function rowLines(game: Game, position: Position): string[] {
  return game.rules.rows.map((row) => row.map((place) => topCard(position, `t${place}`) ?? "--").join(" "));
}

function columnLines(game: Game, position: Position): string[] {
  const columns = game.columns.map((name) =>
    pile(position, name).map((card, index) => (index < (position.faceDown[name] ?? 0) ? `<${card}>` : card)),
  );
  const needsColons = couldBeRows(
    game,
    columns.map((cards) => cards.length),
  );
  return columns.map((cards) => (needsColons || cards.length === 0 ? [":", ...cards] : cards).join(" "));
}

/** A position as text, ending in a line break. `readBoard` reads it back. */
export function writeBoard(position: Position, unknown: readonly Card[] = []): string {
  const game = gameOf(position);
  const lines = [
    ...labelled("Talon", pile(position, "s").toReversed()),
    ...linesAfterStock(game, position, unknown.length > 0),
    ...(liesInRows(game) ? rowLines : columnLines)(game, position),
  ];
  return unknown.reduce((text, card) => text.replace(card, UNSEEN), `${lines.join("\n")}\n`);
}
