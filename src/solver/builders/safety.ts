import type { Board } from "./board.ts";
import { CARDS, HOME, NEXT_RANK, NO_CARD, rankIndex, stepOf } from "./cards.ts";

const SUITS = 4;

/** The packed twin of `isSafeHome`. Suits run C, D, H, S, so `suit ^ 3` is the other of the same colour. */
export function isSafe({ home, rules }: Board, card: number): boolean {
  const suit = card & 3;
  const below = rankIndex(card);
  const opposite = Math.min(home[suit ^ 1] as number, home[suit ^ 2] as number);
  const sameColour = home[suit ^ 3] as number;
  if (opposite < below - 1) return false;
  if (rules.buildsOn === "other-suit") return sameColour >= below - 1;
  return sameColour >= below - 2 || (!rules.takeBack && opposite >= below);
}

/** Sends cards home for as long as one is safe. */
export function sendSafeCardsHome(board: Board): void {
  for (let suit = 0, idle = 0; idle < SUITS; suit = (suit + 1) % SUITS) {
    const card = (board.home[suit] as number) * NEXT_RANK + suit;
    if (card < CARDS && board.over[card] === NO_CARD && isSafe(board, card)) {
      board.play(stepOf(card, HOME));
      idle = 0;
    } else idle++;
  }
}
