import type { Guide } from "./guide.ts";

/** The rules that do not depend on how many cards a draw turns. */
export const KLONDIKE_COLUMN_RULES: readonly string[] = [
  "Send all 52 cards home to the four foundations. Each holds one suit, from its Ace up to its King.",
  "A card may go on a column whose last card is one rank higher and of the opposite colour. A face-up run moves as one, whole or in part.",
  "A face-down card turns up as soon as you uncover it.",
  "Only a King, with any run that is on it, may fill an empty column.",
  "The top card of a foundation may come back to any column that will take it.",
];

export const klondike: Guide = {
  tagline: "The classic Solitaire, one card at a time.",
  description:
    "Play Klondike, the classic Solitaire, free and with no sign-up. Draw one, with deals that can be won, hints and unlimited undo.",
  introduction:
    "Klondike is the game that most people mean by Solitaire, or Patience. Much of the pack starts face down, so it mixes judgement with the pleasure of turning up just the card that you wanted. Drawing one card at a time is the gentler way to play: everything in the stock is within reach.",
  howToPlay: [...KLONDIKE_COLUMN_RULES, { option: "draw" }, { option: "passes" }],
  layout: [
    "Seven columns hold one to seven cards, from left to right. Only the last card of each is face up, which leaves 21 to discover.",
    "The other 24 cards are the stock, with the waste beside it. The four foundations start empty.",
  ],
  strategy: [
    {
      title: "Turn cards up",
      text: "The face-down cards are what stands between you and a win. Prefer a move that reveals one, and given a choice, dig where most are hidden.",
    },
    {
      title: "The stock can wait",
      text: "Every card in it will come round again. If a column and the waste both offer a red 6, play the one from the column, and take from the waste when that helps you uncover something.",
    },
    {
      title: "Choose your King",
      text: "An empty column is no use without one. With a red King and a black King to choose from, look at which Queens and Jacks are sitting on hidden cards.",
    },
    {
      title: "Keep middling cards in play",
      text: "Aces and 2s can go home at once. A 5 or a 6 may be more useful in a column, holding a card that you need to move.",
    },
  ],
};
