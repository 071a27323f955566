import type { Guide } from "./guide.ts";
import { KLONDIKE_COLUMN_RULES, klondike } from "./klondike.ts";

export const klondikeDrawThree: Guide = {
  tagline: "The classic Solitaire, with the stock turned in threes.",
  description:
    "Play draw-three Klondike Solitaire free, with no sign-up. Deals that can be won, hints, unlimited undo and a review of your game.",
  introduction:
    "This is Klondike with a stock that fights back. Cards turn three at a time and only the top one can be played, so each pass offers about a third of them. Every card that you take changes which ones the next pass offers, and steering that is the skill of the game.",
  howToPlay: [...KLONDIKE_COLUMN_RULES, { option: "draw" }, { option: "passes" }],
  layout: klondike.layout,
  strategy: [
    {
      title: "Look through the stock first",
      text: "A pass in which you take nothing costs nothing, and the same cards come round again. Use one to learn what is there and what lies just out of reach.",
    },
    {
      title: "Take one card to reach another",
      text: "Removing a card regroups all the threes after it on the next pass. If the card that you want is stuck in the middle of its three, take two from earlier in the stock; if it is at the bottom, take one.",
    },
    {
      title: "Work from the end of the stock",
      text: "Taking a late card leaves the earlier threes as they were. When you want two cards, take the later one on this pass and the earlier one on the next.",
    },
    {
      title: "Uncover the columns",
      text: "The 21 face-down cards still decide the game. Favour moves that turn one up, and have a King ready before you go out of your way to empty a column.",
    },
  ],
};
