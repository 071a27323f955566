import { type Card, isRed, rankOf, SUITS, suitOf } from "../../cards/card.ts";
import { type Position, pile, topCard } from "../position.ts";
import type { BuildingGame } from "./rules.ts";

/** Whether sending a card home, once that is legal, can never lose the game. */
export function isSafeHome({ rules }: BuildingGame, position: Position, card: Card): boolean {
  // Taking a card out of the waste regroups the threes that later passes turn.
  if (rules.draw === 3 && topCard(position, "w") === card) return false;

  // Only the lower cards of its own suit could lie on this one, and they are all home.
  if (rules.buildsOn === "same-suit") return true;

  const suit = suitOf(card);
  const others = SUITS.filter((other) => other !== suit);
  const opposite = others.filter((other) => isRed(other) !== isRed(suit));
  const within = (suits: typeof others, ranks: number) =>
    suits.every((other) => pile(position, `f${other}`).length >= rankOf(card) - ranks);

  if (rules.buildsOn === "other-suit") return within(others, 2);
  // With take-backs, a card that is home may still come down and need this one as its parent.
  if (!rules.takeBack && within(opposite, 1)) return true;
  return within(opposite, 2) && within(others, 3);
}
