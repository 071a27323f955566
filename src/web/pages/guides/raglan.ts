import type { Guide } from "./guide.ts";

export const raglan: Guide = {
  tagline: "A kinder King Albert: the Aces start at home.",
  description:
    "Play Raglan solitaire free, with no sign-up. Every card face up, the Aces already home and a reserve of six. Hints and a review of your game.",
  introduction:
    "Raglan plays like King Albert with a head start. The four Aces begin on the foundations and no column is deeper than seven cards, so you can get to work at once. Everything is face up, and careful play is well rewarded.",
  howToPlay: [
    "Build each foundation up in suit, from the Ace that is already there to its King.",
    "Move one card at a time: the card at the foot of a column, or any card of the reserve. Runs never move together.",
    "A card may go on a column whose last card is one rank higher and of the opposite colour.",
    "An empty column takes any one card.",
    "Cards leave the reserve and never enter it.",
    "The top card of a foundation may come back to any column that will take it.",
  ],
  layout: [
    "Nine face-up columns hold 42 cards. They grow from one card on the left to seven in each of the last three.",
    "Six more cards make the reserve, every one free to play, and the Aces sit on the foundations.",
  ],
  strategy: [
    {
      title: "Hunt the 2s and 3s",
      text: "With the Aces home, these are the cards that hold everything up. Find all eight, and start with those that you can reach by building, without spending a space.",
    },
    {
      title: "Use the reserve as stepping stones",
      text: "A black 9 in the reserve can join a red 8 to a red 10. But it can never go back, and one more move is seldom worth it. Try the columns first, and let it wait unless it leads to a space.",
    },
    {
      title: "Make two spaces from one",
      text: "One empty column lets you shift a card or two, while two let you take a whole run apart. Spend your first space only where you can see another column come empty: shortening one is not enough.",
    },
    {
      title: "Build where nothing is buried",
      text: "A high card alone in a column is the best base for a long run, since it covers nothing that you will want later.",
    },
  ],
};
