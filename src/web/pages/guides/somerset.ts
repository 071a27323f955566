import type { Guide } from "./guide.ts";

export const somerset: Guide = {
  tagline: "Every card on show, one move at a time. Pure planning.",
  description:
    "Play Somerset solitaire (Usk) free, with no sign-up. All 52 cards face up, deals that can be won, hints and a review of your game.",
  introduction:
    "Somerset hides nothing. The whole pack is dealt face up, and there is no stock, cell or redeal to come to the rescue, so once the cards are down it is pure planning. It is also catalogued as Usk, though some books keep that name for a different game, which has a redeal.",
  howToPlay: [
    "Send all 52 cards home to the four foundations. Each holds one suit, from its Ace up to its King.",
    "Only the uncovered card at the foot of a column can move, and only by itself. However tidy a run looks, it never moves as one.",
    "A card may go on another that is one rank higher and of the opposite colour: a red 7 on a black 8.",
    "An empty column takes any one card.",
    "The top card of a foundation may come back to any column that will take it.",
  ],
  layout: [
    "Ten columns hold the whole pack, face up. The first has one card, the second two, and so on up to the eighth; the ninth and tenth have eight each.",
    "The four foundations start empty. The short columns on the left are your best hope of an early space.",
  ],
  strategy: [
    {
      title: "Read the board first",
      text: "There are few moves at the start, and the first of them can lose the game. Before you touch a card, find the Aces, see what lies on them, and ask where each of those cards could go.",
    },
    {
      title: "Free the Aces and low cards",
      text: "Nothing in a suit goes home until its Ace does, and a buried 2 or 3 soon stops it again. Dig towards low cards by building, and be slow to spend a space on it: an Ace is seldom worth your only empty column.",
    },
    {
      title: "Know what a space will unlock",
      text: "An empty column is the only place to put a card that fits nowhere else. Freeing just any card is not reason enough to fill one. The move that is nearly always safe is one that lets you empty a column again.",
    },
    {
      title: "Build only with a reason",
      text: "A run has to be taken apart a card at a time. Built at the bottom of a column it is harmless; built over cards that you need, it is a lid.",
    },
    {
      title: "Borrow from the foundations",
      text: "A card that has gone home can come back to give another a place to rest. A few deals can be won in no other way.",
    },
  ],
};
