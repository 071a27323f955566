import { faceOf, KING, type Piece, RANKS, rankOf, type Suit } from "../cards/card.ts";
import { type PileName, type Position, piecesIn, pile, topCard } from "../games/position.ts";
import { dealtRedeals, type Game, gameOf } from "../games/registry.ts";
import { UNSEEN } from "../games/view.ts";
import { couldBeRows, liesInRows } from "./screen-rows.ts";

/** The order in which fc-solve lists them. */
const FOUNDATION_ORDER: readonly Suit[] = ["H", "C", "D", "S"];

/** A pile's cards as they are written, deepest first. */
type Names = (name: PileName) => string[];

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
function linesAfterStock(game: Game, position: Position, names: Names, namesPlayed: boolean): string[] {
  if (game.family === "spider") {
    const kings = pile(position, "f").filter((card) => rankOf(card) === KING);
    return labelled("Foundations", namesPlayed ? kings : []);
  }
  const waste = names("w");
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

function rowLines(game: Game, names: Names): string[] {
  return game.rules.rows.map((row) => row.map((place) => names(`t${place}`).at(-1) ?? "--").join(" "));
}

function columnLines(game: Game, position: Position, names: Names): string[] {
  const columns = game.columns.map((name) =>
    names(name).map((card, index) => (index < (position.faceDown[name] ?? 0) ? `<${card}>` : card)),
  );
  const needsColons = couldBeRows(
    game,
    columns.map((cards) => cards.length),
  );
  return columns.map((cards) => (needsColons || cards.length === 0 ? [":", ...cards] : cards).join(" "));
}

/** A position as text, ending in a line break. `readBoard` reads it back. */
export function writeBoard(position: Position, unknown: readonly Piece[] = []): string {
  const game = gameOf(position);
  const names: Names = (name) =>
    piecesIn(position, name).map((piece) => (unknown.includes(piece) ? UNSEEN : faceOf(piece)));
  const lines = [
    ...labelled("Talon", names("s").reverse()),
    ...linesAfterStock(game, position, names, unknown.length > 0),
    ...(liesInRows(game) ? rowLines(game, names) : columnLines(game, position, names)),
  ];
  return `${lines.join("\n")}\n`;
}
