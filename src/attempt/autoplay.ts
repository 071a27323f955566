import { type Card, rankOf } from "../cards/card.ts";
import { isNextHome } from "../games/building/legality.ts";
import type { BuildingGame } from "../games/building/rules.ts";
import { isSafeHome } from "../games/building/safety.ts";
import { type Move, moveOf } from "../games/move.ts";
import { countCards, isFoundation, type Position, topCard } from "../games/position.ts";
import { isWon } from "../games/referee.ts";
import { gameOf } from "../games/registry.ts";

export const AUTO_PLAY_MODES = ["safe", "always", "off"] as const;
export type AutoPlay = (typeof AUTO_PLAY_MODES)[number];

/** For moves that the player has not set off: `always` can lose a game by itself. */
export const atMostSafe = (mode: AutoPlay): AutoPlay => (mode === "always" ? "safe" : mode);

/** Sends home every card that can go and is wanted there, lowest first. */
function sendHome(start: Position, wanted: (position: Position, card: Card) => boolean) {
  const game = gameOf(start);
  const sources = game.piles.filter((name) => name !== "s" && !isFoundation(name));
  const moves: Move[] = [];
  for (let position = start; ; ) {
    const [card] = sources
      .flatMap((name) => topCard(position, name) ?? [])
      .filter((free) => isNextHome(position, free) && wanted(position, free))
      .sort((a, b) => rankOf(a) - rankOf(b));
    if (!card) return { moves, position };
    moves.push(moveOf(card, "f"));
    position = game.apply(position, moveOf(card, "f"));
  }
}

/** Whether draws alone reach every card of the stock and waste, and no column hides any. */
function isAllInReach(game: BuildingGame, position: Position): boolean {
  return game.rules.draw === 1 && game.columns.every((column) => !position.faceDown[column]);
}

/** The rest of a building game that has no choice left to make; otherwise nothing. */
export function finishingMoves(start: Position): Move[] | undefined {
  const game = gameOf(start);
  if (game.family !== "building") return undefined;
  const moves: Move[] = [];
  for (let position = start, idleDraws = 0; ; idleDraws++) {
    const sent = sendHome(position, () => true);
    moves.push(...sent.moves);
    if (isWon(sent.position)) return moves;
    if (sent.moves.length > 0) idleDraws = 0;
    const inStock = countCards(sent.position, ["s", "w"]);
    if (!isAllInReach(game, start) || idleDraws > inStock || game.refusal(sent.position, "draw"))
      return undefined;
    moves.push("draw");
    position = game.apply(sent.position, "draw");
  }
}

/** What the table plays by itself. A game finishes itself in every mode, `held` cards included. */
export function automaticMoves(position: Position, held: ReadonlySet<Card>, mode: AutoPlay): Move[] {
  const game = gameOf(position);
  if (game.family !== "building") return [];
  const wanted = (at: Position, card: Card) =>
    mode !== "off" && !held.has(card) && (mode === "always" || isSafeHome(game, at, card));
  // A card sent home may turn up the last that was face down.
  const sent = sendHome(position, wanted);
  return finishingMoves(position) ?? [...sent.moves, ...(finishingMoves(sent.position) ?? [])];
}
