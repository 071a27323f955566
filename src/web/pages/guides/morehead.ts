import type { Guide } from "./guide.ts";

export const morehead: Guide = {
  tagline: "Somerset with more room: build on any other suit.",
  description:
    "Play Morehead solitaire free, with no sign-up. Like Somerset, but cards build on any other suit. Deals that can be won, hints and a review.",
  introduction:
    "Morehead is Somerset with one rule loosened: a card may rest on any suit but its own. That gives each card three possible resting places instead of two, so there are more ways forward and more room to recover. It is a good place to learn to plan with the whole pack in view.",
  howToPlay: [
    "Send all 52 cards home to the four foundations. Each holds one suit, from its Ace up to its King.",
    "Move one card at a time, from the foot of a column. Runs never move together.",
    "A card may go on another that is one rank higher and of a different suit: the 7 of hearts goes on the 8 of diamonds, clubs or spades, but not on the 8 of hearts.",
    "An empty column takes any one card.",
    "The top card of a foundation may come back to any column that will take it.",
  ],
  layout: [
    "The deal is the same as Somerset's: ten face-up columns, growing from one card on the left to eight in each of the last three.",
    "The four foundations start empty. There is no stock and no reserve.",
  ],
  strategy: [
    {
      title: "Look at suits, not colours",
      text: "If you come from Klondike or FreeCell, your eye will skip red on red and black on black. Those are a third of your building moves here.",
    },
    {
      title: "Spend the right card",
      text: "When a card has two places to go, choose the one that no other card needs, or the one in a column that you have finished digging.",
    },
    {
      title: "Open a column early",
      text: "The three columns on the left hold just six cards between them. Clear one, and fill it only when you can see how to win a space back. Dig for the Aces and 2s by building instead.",
    },
    {
      title: "Keep the foundations level",
      text: "A suit that races ahead takes away cards that the other three could rest on. Bring the top card back down when it would give you a move.",
    },
  ],
};
