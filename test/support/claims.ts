import { GAME_IDS, isColumn, isFoundation, pile, pileOf } from "../../src/games/position.ts";
import { legalMoves, positionKey } from "../../src/games/referee.ts";
import { gameOf } from "../../src/games/registry.ts";

/** Every game of one pack, and each house rule that changes what a sweep or a sentence must say. */
export const EXPLAINED_GAMES = [
  ...GAME_IDS.filter((id) => id !== "spider"),
  "golf:wrap=yes",
  "golf:kings=stop",
  "freecell:cells=0",
  "freecell:cells=1",
  "freecell:cells=5",
  "freecell:build=suit",
  "freecell:build=suit,cells=6",
  "pyramid:passes=1",
  "pyramid:passes=2",
];

function isCleared(position, card) {
  const place = pileOf(position, card);
  return gameOf(position).family === "building" ? isFoundation(place) : !isColumn(place);
}

const roomIn = (position) =>
  [...gameOf(position).columns, ...gameOf(position).cells].filter((name) => !pile(position, name).length)
    .length;

/** The cards under one of a column, as text. */
function under(position, card) {
  const name = pileOf(position, card);
  return isColumn(name) ? pile(position, name).join().split(card)[0] : undefined;
}

/** Whether a position that play has reached from `start` shows a claim to be false. */
function breaks(claim, start, position) {
  switch (claim.kind) {
    case "stays":
      return pileOf(position, claim.card) !== pileOf(start, claim.card);
    case "never-home":
      return isCleared(position, claim.card);
    case "no-space":
      return gameOf(position).columns.some((column) => pile(position, column).length === 0);
    case "no-cell":
      return gameOf(position).cells.some((cell) => pile(position, cell).length === 0);
    case "room":
      return roomIn(position) > claim.count;
    case "toll":
      return roomIn(position) > claim.count && under(position, claim.card) !== under(start, claim.card);
    case "at-most":
      return claim.cards.filter((card) => isCleared(position, card)).length > claim.count;
  }
}

/** Every position that the referee's moves reach, with nothing merged or pruned, up to a limit. */
export function reachable(start, mostPositions) {
  const positions = new Map([[positionKey(start), start]]);
  for (const position of positions.values()) {
    if (positions.size > mostPositions) return { positions: [...positions.values()], isComplete: false };
    for (const move of legalMoves(position)) {
      const next = gameOf(start).apply(position, move);
      positions.set(positionKey(next), next);
    }
  }
  return { positions: [...positions.values()], isComplete: true };
}

export const falseClaims = (claims, start, positions) =>
  claims.filter((claim) => positions.some((position) => breaks(claim, start, position)));
