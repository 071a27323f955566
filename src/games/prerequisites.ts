import { type Move, movedCard, targetOf } from "./move.ts";
import { foundationOf, type PileName, type Position, pile, pileOf, topCard } from "./position.ts";
import { gameOf } from "./registry.ts";

/** The piles that a move of a building game changes, and the spaces that its run may pass through. */
function pilesUsed(position: Position, move: Move): PileName[] {
  if (move === "draw") return ["s", "w"];
  const game = gameOf(position);
  const card = movedCard(move);
  const from = pileOf(position, card);
  const to = targetOf(move) === "f" ? foundationOf(card) : (targetOf(move) as PileName);
  const needsSpace = game.family === "building" && game.rules.runs === "through-free-space";
  if (!needsSpace || topCard(position, from) === card) return [from, to];
  return [from, to, ...[...game.cells, ...game.columns].filter((name) => pile(position, name).length === 0)];
}

/**
 * For each move of a building game, the indexes of the last moves before it that used the same piles.
 * Any order that keeps each move after these is legal, and ends in the same position.
 */
export function prerequisites(line: readonly { readonly from: Position; readonly move: Move }[]): number[][] {
  const lastUse = new Map<PileName, number>();
  return line.map(({ from, move }, index) => {
    const piles = pilesUsed(from, move);
    const earlier = new Set(piles.flatMap((name) => lastUse.get(name) ?? []));
    for (const name of piles) lastUse.set(name, index);
    return [...earlier];
  });
}

/** These moves and all that they wait for, earliest first, without those that are made already. */
export function withPrerequisites(
  needs: readonly (readonly number[])[],
  indexes: readonly number[],
  isMade: (index: number) => boolean,
): number[] {
  const found = new Set<number>();
  const visit = (index: number) => {
    if (found.has(index) || isMade(index)) return;
    for (const earlier of needs[index] ?? []) visit(earlier);
    found.add(index);
  };
  for (const index of indexes) visit(index);
  return [...found];
}
