import type { Card } from "../../cards/card.ts";
import type { Move } from "../../games/move.ts";
import { isColumn, type Position, pile, pileNumber, pileOf } from "../../games/position.ts";
import { play, replay } from "../../games/referee.ts";
import { gameOf } from "../../games/registry.ts";
import { unseenAlong, withSwap } from "../../games/view.ts";
import { solve } from "../../solver/solve.ts";
import { inWords } from "../../words.ts";
import { capital, the } from "../why/phrases.ts";

/** The unseen card that made a sound move lose. */
export interface BadLuck {
  readonly card: Card;
  readonly reason: string;
}

/** Of each line, the cards that it shows first. */
const SUSPECTS_A_LINE = 2;
/** The other cards that are tried in a suspect's place. */
const SWAPS = 6;
const LIMITS = { nodes: 10_000, memoryBytes: 16 * 2 ** 20 };
const WINNING_LINE_NODES = 300_000;

/** In the order that some moves show them. */
function shownAlong(start: Position, moves: readonly Move[], unseen: readonly Card[]): Card[] {
  const along = unseenAlong(replay(start, moves), unseen);
  const shownAt = (card: Card) => along.findIndex((cards) => !cards.includes(card));
  return unseen.filter((card) => shownAt(card) > 0).sort((a, b) => shownAt(a) - shownAt(b));
}

function costsNothing(from: Position, move: Move): boolean {
  const { verdict, par } = solve(play(from, move), { ...LIMITS, line: false });
  if (!gameOf(from).hasPar) return verdict === "winnable";
  return par !== undefined && par === solve(from, { ...LIMITS, line: false }).par;
}

function whereItLay(from: Position, card: Card): string {
  const name = pileOf(from, card);
  const above = pile(from, name).slice(pile(from, name).indexOf(card) + 1);
  const { family } = gameOf(from);
  if (isColumn(name)) return `lay face down${family === "building" ? ` in column ${pileNumber(name)}` : ""}`;
  if (name === "w") return "lay in the waste";
  const before = above.length - Number(family === "pairing");
  return before === 0 ? "was next in the stock" : `lay ${inWords(before + 1)} cards down the stock`;
}

/**
 * Of the cards that a move and the winning line would show first, the one whose place matters most: the move
 * costs nothing most often when another unseen card is put there. `rest` is what was played after it.
 */
export function* badLuckOf(
  from: Position,
  [move, ...rest]: readonly [Move, ...Move[]],
  unseen: readonly Card[],
): Generator<undefined, BadLuck> {
  const winning = solve(from, { ...LIMITS, nodes: WINNING_LINE_NODES }).moves;
  // Klondike's stock comes round again, so the cards that decide it are mostly on the table.
  const isTelling = (card: Card) => gameOf(from).family !== "building" || isColumn(pileOf(from, card));
  const firstOf = (moves: readonly Move[]) =>
    shownAlong(from, moves, unseen).filter(isTelling).slice(0, SUSPECTS_A_LINE);
  const suspects = new Set([
    ...firstOf(winning),
    ...firstOf([move, ...rest]),
    ...shownAlong(from, winning, unseen).slice(0, 1),
  ]);
  let decider = { card: [...suspects][0] ?? (unseen[0] as Card), rescues: 0 };
  for (const card of suspects) {
    yield;
    const others = unseen.filter((other) => other !== card);
    const swaps = others.filter((_, index) => index % Math.ceil(others.length / SWAPS) === 0);
    let rescues = 0;
    for (const [tried, other] of swaps.entries()) {
      // Each swap takes a search, so a suspect is dropped as soon as it cannot lead.
      if (rescues + swaps.length - tried <= decider.rescues) break;
      const swapped = withSwap(from, card, other);
      if (costsNothing(swapped, move)) rescues++;
    }
    if (rescues > decider.rescues) decider = { card, rescues };
  }
  const { card, rescues } = decider;
  const outcome = gameOf(from).hasPar ? "cost nothing" : "kept the win";
  const moral =
    rescues > 0 ? `With another card there, the move could have ${outcome}.` : "You could not have known.";
  return { card, reason: `${capital(the(card))} ${whereItLay(from, card)}. ${moral}` };
}
