// FreeCell's standard notation: a move is its source and its target, among columns 1 to 8, cells from a, and h for home.

import { type Card, isRed, rankOf, SUITS, suitOf } from "../cards/card.ts";
import { OpenhandError, quote } from "../error.ts";
import { isNextHome } from "../games/building/legality.ts";
import { type CardMove, type Move, movedCard, moveOf, type Target, targetOf } from "../games/move.ts";
import {
  type GameId,
  isCell,
  isColumn,
  type PileName,
  type Position,
  pile,
  pileNumber,
  pileOf,
  topCard,
} from "../games/position.ts";
import { isWon, play, refusal, replay } from "../games/referee.ts";
import { gameOf } from "../games/registry.ts";

/** `v` and a count in hexadecimal is fc-solve's way to move fewer cards than would fit. */
const STANDARD_MOVE = /^([1-8a-f])([1-8a-fh])(?:v([1-9a-d]))?$/i;
const CELLS = "abcdef";

export const hasStandardNotation = (game: GameId) => game === "freecell";

export function checkStandardNotation(game: GameId): void {
  if (!hasStandardNotation(game)) throw new OpenhandError("Standard notation is for FreeCell alone.");
}

/** With the usual cells or fewer, `1f` is more likely a slip for `1h` than a move to a sixth. */
export function isStandardMove(start: Position, word: string): boolean {
  return STANDARD_MOVE.test(word) && ("c5" in start.piles || !/[ef]/i.test(word));
}

function pileNamed(sign: string): PileName & Target {
  if (sign === "h") return "f";
  return CELLS.includes(sign) ? `c${CELLS.indexOf(sign) + 1}` : `t${Number(sign)}`;
}

/** The move of the longest run that can go, or why none can. */
function meaningOf(position: Position, word: string): CardMove | { readonly refusal: string } {
  const [, from = "", to = "", count] = STANDARD_MOVE.exec(word.toLowerCase()) ?? [];
  const moves = pile(position, pileNamed(from)).map((card) => moveOf(card, pileNamed(to)));
  const choices = count ? moves.slice(-Number.parseInt(count, 16)).slice(0, 1) : moves;
  const last = choices.at(-1);
  const legal = choices.find((move) => !refusal(position, move));
  return legal ?? { refusal: (last && refusal(position, last)) ?? "There is no card there" };
}

/** The next card that Microsoft FreeCell would send home by itself. */
function automaticMove(position: Position): Move | undefined {
  const goes = (card: Card) =>
    rankOf(card) <= 2 ||
    SUITS.every(
      (suit) => isRed(suit) === isRed(suitOf(card)) || pile(position, `f${suit}`).length >= rankOf(card) - 1,
    );
  const free = gameOf(position).piles.flatMap(
    (name) => ((isColumn(name) || isCell(name)) && topCard(position, name)) || [],
  );
  const card = free.find((each) => isNextHome(position, each) && goes(each));
  return card && moveOf(card, "f");
}

/** As far as the words are legal. */
function follow(start: Position, words: readonly string[], addsAutomatic: boolean) {
  const moves: Move[] = [];
  let position = start;
  for (const [count, word] of words.entries()) {
    const meaning = meaningOf(position, word);
    if (typeof meaning !== "string") return { moves, count, fault: meaning.refusal, wins: false };
    for (
      let move: Move | undefined = meaning;
      move;
      move = addsAutomatic ? automaticMove(position) : undefined
    ) {
      moves.push(move);
      position = play(position, move);
    }
  }
  return { moves, count: words.length, wins: isWon(position) };
}

/** Published solutions leave out the automatic moves. They are put back if the record then gets further, or wins. */
export function readStandard(start: Position, words: readonly string[]): Move[] {
  const [whole, abridged] = [follow(start, words, false), follow(start, words, true)];
  const { moves, count, fault } =
    abridged.count > whole.count || (abridged.wins && !whole.wins) ? abridged : whole;
  if (!fault) return moves;
  throw new OpenhandError(
    `Move ${count + 1}, ${quote(words[count] as string)}, is illegal. ${fault}.`,
    "illegal-move",
  );
}

/** Every move is written, the automatic ones too. */
export function writeStandard(start: Position, moves: readonly Move[]): string {
  checkStandardNotation(start.game);
  const signOf = (name: string) =>
    name === "f" ? "h" : isCell(name) ? CELLS[pileNumber(name) - 1] : pileNumber(name);
  const positions = replay(start, moves);
  return (moves as readonly CardMove[])
    .map((move, index) => {
      const position = positions[index] as Position;
      const source = pileOf(position, movedCard(move));
      const word = `${signOf(source)}${signOf(targetOf(move))}`;
      const count = pile(position, source).length - pile(position, source).indexOf(movedCard(move));
      return meaningOf(position, word) === move ? word : `${word}v${count.toString(16)}`;
    })
    .join(" ");
}
