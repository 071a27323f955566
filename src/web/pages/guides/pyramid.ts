import type { Guide } from "./guide.ts";

export const pyramid: Guide = {
  tagline: "Pair cards that make 13, from the base to the tip.",
  description:
    "Play Pyramid solitaire free, with no sign-up. Pair cards that add up to 13, with three passes, deals that can be won, hints and a review.",
  introduction:
    "Pyramid looks like simple arithmetic: take away pairs of cards that add up to 13. The catch is that each card has only four possible partners, and some of those are trapped beneath it. The whole pyramid is face up, so you can see which pairs to take and which to pass by.",
  howToPlay: [
    "Remove two free cards that add up to 13, in any suits. An Ace counts 1, a Jack 11 and a Queen 12. A King is 13 already, and goes alone.",
    "A card in the pyramid is free once both of the cards that overlap it have gone. It cannot pair with a card that is covering it.",
    "The top cards of the stock and the waste are free as well. Each may pair with a card in the pyramid, or with the other.",
    "Draw to move the top card of the stock to the waste.",
    { option: "passes" },
    "Clear the pyramid to win. Cards left in the stock and the waste do not matter.",
  ],
  layout: [
    "The pyramid is 28 face-up cards in seven rows, from one at the tip to seven at the base. Each card is overlapped by two from the row below, so only the base is free at first.",
    "The other 24 cards are the stock, with its top card showing. The waste starts empty.",
  ],
  strategy: [
    {
      title: "Learn the six pairs",
      text: "Ace and Queen, 2 and Jack, 3 and 10, 4 and 9, 5 and 8, 6 and 7. Kings need no partner, so there is rarely a reason to keep one.",
    },
    {
      title: "Find the cards with few partners",
      text: "A card can never pair with one that it covers, directly or through others. If a 6 stands in the way of two 7s, it must have one of the other two.",
    },
    {
      title: "Pair within the pyramid when you can",
      text: "That clears two cards at once, and leaves their partners in the stock for cards higher up.",
    },
    {
      title: "Keep a partner for the tip",
      text: "The top card leaves last, when the rest of the pyramid has gone. Unless it is a King, its partner must still be in the stock or the waste.",
    },
    {
      title: "Clear both sides evenly",
      text: "A wide front keeps more cards free, which gives each stock card a better chance of finding a match as it goes by.",
    },
  ],
};
