import type { Step } from "../../attempt/line.ts";
import { type Card, isCard } from "../../cards/card.ts";
import { cardName, counted } from "../../cards/names.ts";
import { type Move, movedCard, targetOf } from "../../games/move.ts";
import { type Position, pile, pileOf, topCard } from "../../games/position.ts";
import { isWon, score, status } from "../../games/referee.ts";
import { gameOf } from "../../games/registry.ts";
import { controlsFor } from "../table/controls/index.ts";
import { pileName } from "../table/words.ts";

const MOST_NAMED = 4;

const listed = (cards: readonly Card[]) =>
  cards.length > MOST_NAMED ? counted(cards.length, "card") : cards.map(cardName).join(", ");

function tellMove(move: Move, after: Position): string {
  if (move === "draw") {
    const turned = topCard(after, "w");
    return turned
      ? `Turned the ${cardName(turned)}, ${pile(after, "s").length} left in the stock.`
      : "Turned the waste over.";
  }
  const card = movedCard(move);
  const target = targetOf(move);
  if (isCard(target)) return `Removed ${listed([card, target])}.`;
  return `${cardName(card)} to ${pileName(after, pileOf(after, card))}.`;
}

function freeCards(position: Position): Card[] {
  const game = gameOf(position);
  const controls = controlsFor(position);
  const piles = game.family === "run" ? game.columns : game.piles.filter((name) => name[0] !== "f");
  return piles.flatMap((name) => {
    const isShown = game.hiddenCount(position, name) < pile(position, name).length;
    return (isShown && controls.stops(name)[0]?.card) || [];
  });
}

export function movedCards(steps: readonly Step[]): Card[] {
  return steps.flatMap(({ move }) => (move === "draw" ? [] : movedCard(move)));
}

/** A whole turn in one announcement: the move, what went home after it, and what they uncovered. */
export function tellTurn(before: Position, steps: readonly Step[]): string {
  const [first, ...automatic] = steps as [Step, ...Step[]];
  const after = (automatic.at(-1) ?? first).position;
  const known = [...freeCards(before), ...movedCards(steps), first.move === "draw" && topCard(after, "w")];
  const uncovered = freeCards(after).filter(
    (card) =>
      !known.includes(card) && (first.move === "draw" || pileOf(before, card) === pileOf(after, card)),
  );
  const sentences = [
    tellMove(first.move, first.position),
    automatic.length > 0 && `Went home: ${listed(movedCards(automatic))}.`,
    uncovered.length > 0 && `Uncovered: ${uncovered.map(cardName).join(", ")}.`,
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
