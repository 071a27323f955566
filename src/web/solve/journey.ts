import { type Card, faceOf, isCard, type Piece } from "../../cards/card.ts";
import { OpenhandError, quote } from "../../error.ts";
import type { Move } from "../../games/move.ts";
import type { Position, Variant } from "../../games/position.ts";
import { play } from "../../games/referee.ts";
import { faceDownPieces, isGuesswork, shownBetween, withSwap } from "../../games/view.ts";
import { readBoardWithBlanks } from "../../notation/read-board.ts";
import { parseRecord, writeRecord } from "../../notation/record.ts";

/** How far someone has come with a board. The address holds all of it, so that a reload or a link loses nothing. */
export interface Journey {
  readonly game: Variant;
  readonly board: string;
  /** The moves before the solution begins: those made while cards were unknown, or of the player's own. */
  readonly played: readonly Move[];
  /** What the unknown cards turned out to be, in the order in which they were shown. */
  readonly told: readonly Card[];
  /** The solution, once it has been found, and how many of its moves have been made. */
  readonly solution: readonly Move[];
  readonly step: number;
}

/** Where the moves played lead. */
export interface Standing {
  /** While a card is asked for, it is the one before the move that shows it. */
  readonly position: Position;
  /** Stand-ins. None once the rest can be worked out. */
  readonly unknown: readonly Piece[];
  /** The last move shows `count` cards. So many have been named, and `standIn` is in the place of the next. */
  readonly asking?: { readonly standIn: Piece; readonly count: number; readonly answered: number };
  /** How many cards had been named before the last move. */
  readonly toldBefore: number;
}

export const setOut = (game: Variant, board: string): Journey => ({
  game,
  board,
  played: [],
  told: [],
  solution: [],
  step: 0,
});

/** Throws if the board, a move or a card is not possible. */
export function standingOf({ game, board, played, told }: Journey): Standing {
  let { position, unknown } = readBoardWithBlanks(game, board);
  let [named, toldBefore] = [0, 0];
  for (const [index, move] of played.entries()) {
    toldBefore = named;
    const shownNow = () => (isGuesswork(unknown) ? inOrderShown(position, move, unknown) : []);
    const count = shownNow().length;
    for (let [standIn] = shownNow(); standIn; [standIn] = shownNow()) {
      const [card, was] = [told[named], standIn];
      if (!card && index < played.length - 1)
        throw new OpenhandError(`No card is named for move ${index + 1}.`);
      if (!card)
        return {
          position,
          unknown,
          asking: { standIn: was, count, answered: named - toldBefore },
          toldBefore,
        };
      const found = [was, ...unknown].find((piece) => faceOf(piece) === card);
      if (!found) throw new OpenhandError(`${card} cannot turn up, since it is somewhere else.`);
      position = withSwap(position, was, found);
      unknown = unknown.filter((each) => each !== found);
      named++;
    }
    position = play(position, move);
  }
  return { position, unknown: isGuesswork(unknown) ? unknown : [], toldBefore };
}

/** A stock's cards are shown from its top, and others from the left. */
function inOrderShown(position: Position, move: Move, unknown: readonly Piece[]): Piece[] {
  const down = faceDownPieces(position);
  const shown = shownBetween(position, play(position, move), unknown).sort(
    (a, b) => down.indexOf(a) - down.indexOf(b),
  );
  return move === "draw" ? shown.reverse() : shown;
}

export function playing(journey: Journey, moves: readonly Move[]): Journey {
  return { ...journey, played: [...journey.played, ...moves], solution: [], step: 0 };
}

/** Takes back the last card named while more are asked for, and otherwise the last move with the cards that it showed. */
export function takingBack(journey: Journey, { asking, toldBefore }: Standing): Journey {
  if (asking?.answered) return { ...journey, told: journey.told.slice(0, -1) };
  return {
    ...journey,
    played: journey.played.slice(0, -1),
    told: journey.told.slice(0, toldBefore),
    solution: [],
    step: 0,
  };
}

export function writeFragment({ board, played, told, solution, step }: Journey): string {
  const parts = {
    board,
    played: writeRecord(played),
    told: told.join(" "),
    moves: writeRecord(solution),
    step: step ? `${step}` : "",
  };
  return String(new URLSearchParams(Object.entries(parts).filter(([, text]) => text)));
}

/** Nothing for a fragment with no board. Throws if it cannot be followed. */
export function readFragment(game: Variant, text: string): Journey | undefined {
  const fragment = new URLSearchParams(text);
  const board = fragment.get("board");
  if (board === null) return undefined;
  const told = (fragment.get("told")?.split(" ") ?? []).map((word) => {
    if (isCard(word)) return word;
    throw new OpenhandError(`${quote(word)} is not a card.`);
  });
  const [played = [], solution = []] = ["played", "moves"].map((name) =>
    parseRecord(fragment.get(name) ?? ""),
  );
  const step = Math.min(Number(fragment.get("step")?.match(/^\d+$/) ?? 0), solution.length);
  const journey = { game, board, played, told, solution, step };
  solution.reduce((position, move) => play(position, move), standingOf(journey).position);
  return journey;
}
