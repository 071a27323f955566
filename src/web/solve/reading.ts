import type { Card } from "../../cards/card.ts";
import { cardsOfSuit, type Piece } from "../../cards/card.ts";
import { cardSign, counted } from "../../cards/names.ts";
import { OpenhandError } from "../../error.ts";
import { markOf } from "../../games/game.ts";
import { isColumn, type PileName, type Position, piecesIn } from "../../games/position.ts";
import type { Game } from "../../games/registry.ts";
import { gameFor } from "../../games/registry.ts";
import { numbered } from "../../games/spider/pieces.ts";
import { checkPossible } from "../../notation/board/possible.ts";
import { runsIn, without } from "../../notation/copies.ts";
import { marksFaceDown } from "../../notation/screen-rows.ts";
import { writeBoard } from "../../notation/write-board.ts";
import { list } from "../../words.ts";
import {
  cardsAt,
  cardsLeft,
  cardsNamed,
  type Entry,
  emptySpots,
  pilesOf,
  placeAt,
  placesIn,
  type Spot,
  withPile,
} from "./entry.ts";

/** What an entry comes to. It has a board once it can be solved, and always a few words. */
export interface Reading {
  readonly board?: string;
  readonly text: string;
  readonly isProblem?: boolean;
}

const MOST_NAMED = 4;

const named = (cards: readonly Card[]) =>
  cards.length > MOST_NAMED ? counted(cards.length, "card") : `the ${list(cards.map(cardSign))}`;

export function repeatedCards(entry: Entry): Card[] {
  return [...new Set(without(cardsNamed(entry), gameFor(entry.game).pack))];
}

/** Empty places go once every card has one. So do the blanks of a stock that has more than there are cards left. */
function withoutSpare(entry: Entry): Entry {
  const empty = emptySpots(entry);
  const left = cardsLeft(entry).length;
  const isFlexible = empty.every((spot) => placeAt(entry, spot)?.isDown);
  const inStock = empty.filter(({ pile }) => pile === "s");
  const spare =
    left === 0 ? empty : isFlexible ? inStock.slice(Math.max(0, inStock.length - empty.length + left)) : [];
  const drop = (from: Entry, { pile, index }: Spot) =>
    withPile(from, pile, placesIn(from, pile).toSpliced(index, 1));
  return spare.reduceRight(drop, entry);
}

/** The cards that are left stand in for the blanks, or if there are none, were played. */
function positionOf(entry: Entry, unknown: readonly Card[], played: readonly Card[]): Position {
  const game = gameFor(entry.game);
  const standIns = [...unknown];
  const cardsIn = (pile: PileName) =>
    placesIn(entry, pile).flatMap(({ card }, index) =>
      card ? cardsAt(entry, { pile, index }) : (standIns.shift() as Card),
    );
  const { f = [], ...piles } = Object.fromEntries(pilesOf(game).map((name) => [name, cardsIn(name)]));
  piles.s?.reverse();
  if (game.family === "run") piles.w = [...played, ...f, ...(piles.w ?? [])];
  if (game.family === "pairing" || game.family === "spider") piles.f = [...played, ...f];
  const faceDown = game.piles
    .filter((name) => marksFaceDown(game) && isColumn(name))
    .map((name) => [name, placesIn(entry, name).filter(({ isDown }) => isDown).length]);
  const position = { ...markOf(game), piles, faceDown: Object.fromEntries(faceDown), redeals: entry.redeals };
  return game.family === "spider" ? numbered(position) : position;
}

/** The cards that stand in for an entry's blanks. */
function standInsIn(position: Position, blanks: readonly Spot[]): Piece[] {
  return blanks.map(
    ({ pile, index }) => piecesIn(position, pile).at(pile === "s" ? -1 - index : index) as Piece,
  );
}

/** In Spider, only whole runs can have left the table. */
function playedOf(game: Game, left: readonly Card[]): readonly Card[] {
  return game.family === "spider" ? runsIn(left).flatMap(cardsOfSuit) : left;
}

function faultOf(entry: Entry, left: readonly Card[], blanks: number): string | undefined {
  const game = gameFor(entry.game);
  if (game.family === "run" && placesIn(entry, "w").length === 0) return "The tray needs its card.";
  if (blanks > left.length)
    return `${counted(blanks, "place")} are blank, with only ${counted(left.length, "card")} left. Remove the spare places.`;
  if (blanks === left.length) return undefined;
  if (game.family === "building")
    return `No place yet for ${blanks > 0 ? counted(left.length - blanks, "card") : named(left)}: tap a foundation, or a +.`;
  if (game.family === "spider" && (blanks > 0 || playedOf(game, left).length < left.length))
    return `No place yet for ${counted(left.length - blanks, "card")}: tap a +, in a column or for a finished run.`;
  return blanks > 0
    ? "Blanks need the played cards named too, at the foot of the layout. If the stock has no more cards, use End pile on it."
    : undefined;
}

export function readEntry(asEntered: Entry): Reading {
  const repeated = repeatedCards(asEntered);
  const game = gameFor(asEntered.game);
  if (repeated.length > 0) {
    const fault = game.family === "spider" ? "Too many for this number of suits" : "Named twice";
    return { text: `${fault}: ${named(repeated)}.`, isProblem: true };
  }
  const entry = withoutSpare(asEntered);
  const [left, empty] = [cardsLeft(entry), emptySpots(entry)];
  const gaps = empty.filter((spot) => !placeAt(entry, spot)?.isDown);
  if (gaps.length > 0)
    return {
      text:
        left.length > MOST_NAMED
          ? `${counted(gaps.length, "card")} to go.`
          : `Still to place: ${named(left)}.`,
    };
  const fault = faultOf(entry, left, empty.length);
  if (fault) return { text: fault, isProblem: true };

  const [unknown, played] = empty.length > 0 ? [left, []] : [[], playedOf(game, left)];
  const position = positionOf(entry, unknown, played);
  try {
    checkPossible(position);
  } catch (error) {
    if (!(error instanceof OpenhandError)) throw error;
    return { text: error.message, isProblem: true };
  }
  const board = writeBoard(position, game.family === "spider" ? standInsIn(position, empty) : unknown);
  if (unknown.length > 0) return { board, text: `Ready, with ${counted(unknown.length, "card")} unknown.` };
  return {
    board,
    text: played.length > 0 ? `Ready. Counted as played: ${named(played)}.` : "Ready to solve.",
  };
}
