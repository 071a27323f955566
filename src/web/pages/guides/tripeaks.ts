import type { Guide } from "./guide.ts";

export const tripeaks: Guide = {
  tagline: "Bring down three peaks in long, rolling runs.",
  description:
    "Play TriPeaks solitaire free, with no sign-up. Clear three peaks one rank up or down, with deals that can be won, hints and undo.",
  introduction:
    "TriPeaks is Golf's livelier relative. You still play one rank up or down, but the ranks wrap round from King to Ace and fresh cards turn up as you climb, so a run can go much further than you expected. It is quick, forgiving and hard to put down.",
  howToPlay: [
    "Move any uncovered card to the tray if it is one rank above or below the card there. Suits do not matter.",
    "Kings and Aces are neighbours, so Queen, King, Ace, 2 is a run.",
    "A face-down card turns up once both of the cards that overlap it have gone.",
    "Turn the next stock card on to the tray whenever you like. You go through the stock only once.",
    "Clear all three peaks to win. If the stock is gone and nothing can move, your score is the number of cards left.",
  ],
  layout: [
    "The three peaks are made of 28 cards: face-down rows of three, six and nine, overlapped at the foot by a face-up row of ten.",
    "One card starts the tray, and the other 23 are the face-down stock.",
  ],
  strategy: [
    {
      title: "Take the card that reveals most",
      text: "Given two cards of a rank, choose the one that turns something up. Each new card is another chance to keep the run going.",
    },
    {
      title: "Trace the run before you start",
      text: "With a 7 on the tray and both a 6 and an 8 free, follow each as far as it goes. Doubling back, as in 8, 9, 8, 7, 6, often collects both.",
    },
    {
      title: "Bring the peaks down together",
      text: "A lone peak offers only a card or two at a time, and waiting for those eats the stock. Keep all three open for as long as you can.",
    },
    {
      title: "Count what has gone",
      text: "If a Jack is left and most of the 10s and Queens have been played, the next one may be your last chance to take it.",
    },
  ],
};
