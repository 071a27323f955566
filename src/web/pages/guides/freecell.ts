import type { Guide } from "./guide.ts";

export const freecell: Guide = {
  tagline: "Four spare cells, and almost always a way to win.",
  description:
    "Play FreeCell free, with no sign-up. The classic numbered deals, hints that lead to a win, and a review that finds the move that lost.",
  introduction:
    "FreeCell shows you every card and lends you four cells to park cards in. Very nearly every deal can be won, so a loss is usually a puzzle worth another try. Deal numbers match Microsoft FreeCell's, including 11982, the only one of the first 32,000 that is impossible.",
  howToPlay: [
    "Send all 52 cards home to the four foundations. Each holds one suit, from its Ace up to its King.",
    { option: "build" },
    { option: "cells" },
    "An empty column takes any card or run.",
    "A run of cards in sequence moves as one if there is room: one card more than you have empty cells, doubled for each empty column other than the one that it is going to.",
    "A card that has gone home stays there.",
  ],
  layout: [
    "The pack is dealt face up into eight columns: seven cards in each of the first four, and six in each of the rest.",
    "The cells and the four foundations start empty.",
  ],
  strategy: [
    {
      title: "Borrow cells, don't fill them",
      text: "Each card in a cell shortens the run that you can move. Before you park a card, know how it will get out.",
    },
    {
      title: "Work towards an empty column",
      text: "It doubles the length of run that you can move, and can hold a whole run itself. That is usually worth a cell or two.",
    },
    {
      title: "Dig out the low cards",
      text: "Find the Aces and 2s before your first move, and reach them by building where you can. Filling cells to get at one is the riskier way.",
    },
    {
      title: "Don't rush cards home",
      text: "They cannot come back. A red 6 may still be needed to hold a black 5, so keep the foundations within a rank or two of each other.",
    },
  ],
};
