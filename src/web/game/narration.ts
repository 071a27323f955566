import type { Step } from "../../attempt/line.ts";
import { type Card, faceOf, isCard, KING, type Piece } from "../../cards/card.ts";
import { cardName, counted } from "../../cards/names.ts";
import { type Move, movedCard, targetOf } from "../../games/move.ts";
import { isCovered } from "../../games/overlap.ts";
import { isColumn, type Position, pile, pileOf, topCard, topPiece } from "../../games/position.ts";
import { isWon, score, status } from "../../games/referee.ts";
import { gameOf, isClearing } from "../../games/registry.ts";
import { pileName } from "../table/words.ts";

const MOST_NAMED = 4;

const listed = (cards: readonly Card[]) =>
  cards.length > MOST_NAMED ? counted(cards.length, "card") : cards.map(cardName).join(", ");

function tellDraw(after: Position): string {
  const left = `${pile(after, "s").length} left in the stock.`;
  if (!after.piles.w) return `Drew a card for each column, ${left}`;
  const turned = topCard(after, "w");
  return turned ? `Turned the ${cardName(turned)}, ${left}` : "Turned the waste over.";
}

function tellMove(move: Move, after: Position): string {
  if (move === "draw") return tellDraw(after);
  const card = movedCard(move);
  const target = targetOf(move);
  if (isCard(target)) return `Removed ${listed([card, target])}.`;
  return `${cardName(card)} to ${pileName(after, isColumn(target) ? target : pileOf(after, card))}.`;
}

function freeCards(position: Position): Piece[] {
  const game = gameOf(position);
  const piles = game.family === "run" ? game.columns : game.piles.filter((name) => name[0] !== "f");
  return piles.flatMap((name) => {
    const isShown = game.hiddenCount(position, name) < pile(position, name).length;
    const isPinned = isClearing(game) && isColumn(name) && isCovered(game.rules.overlaps, position, name);
    return (isShown && !isPinned && topPiece(position, name)) || [];
  });
}

export function movedCards(steps: readonly Step[]): Card[] {
  return steps.flatMap(({ move }) => (move === "draw" ? [] : movedCard(move)));
}

/** A whole turn in one announcement: the move, what went home after it, and what they uncovered. */
export function tellTurn(before: Position, steps: readonly Step[]): string {
  const [first, ...automatic] = steps as [Step, ...Step[]];
  const after = (automatic.at(-1) ?? first).position;
  const known: (Piece | false | undefined)[] = [
    ...freeCards(before),
    ...movedCards(steps),
    first.move === "draw" && topCard(after, "w"),
  ];
  const uncovered = freeCards(after).filter(
    (card) =>
      !known.includes(card) && (first.move === "draw" || pileOf(before, card) === pileOf(after, card)),
  );
  const isSpider = gameOf(after).family === "spider";
  const sentences = [
    tellMove(first.move, first.position),
    isSpider && score(after) < score(before) && `Finished a run, ${score(after) / KING} to go.`,
    automatic.length > 0 && `Went home: ${listed(movedCards(automatic))}.`,
    uncovered.length > 0 &&
      `${isSpider && first.move === "draw" ? "They are" : "Uncovered"}: ${uncovered.map(faceOf).map(cardName).join(", ")}.`,
    isWon(after) && "You won.",
    status(after) === "over" && `No moves left, with ${counted(score(after), "card")} to go.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

export function tellUndo(steps: readonly Step[]): string {
  const [first] = steps;
  if (!first) return "The game is on again.";
  return first.move === "draw"
    ? "Undid the turn of the stock."
    : `Undid the ${cardName(movedCard(first.move))}.`;
}
