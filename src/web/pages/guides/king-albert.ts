import type { Guide } from "./guide.ts";

export const kingAlbert: Guide = {
  tagline: "Nine open columns, and seven cards held in reserve.",
  description:
    "Play King Albert solitaire free, with no sign-up. Nine face-up columns and a reserve of seven. Deals that can be won, hints and a review.",
  introduction:
    "King Albert lays the whole pack face up and sets seven cards aside for you to play whenever you like. Each of the seven can be spent only once, and choosing the moment is the heart of the game.",
  howToPlay: [
    "Send all 52 cards home to the four foundations. Each holds one suit, from its Ace up to its King.",
    "Move one card at a time: the card at the foot of a column, or any card of the reserve. Runs never move together.",
    "A card may go on a column whose last card is one rank higher and of the opposite colour.",
    "An empty column takes any one card.",
    "Nothing can be put into the reserve, so a place that you empty there stays empty.",
    "The top card of a foundation may come back to any column that will take it.",
  ],
  layout: [
    "Nine face-up columns rise like stairs, from one card on the left to nine on the right: 45 cards in all.",
    "The other seven are the reserve, all face up and all free to play. The four foundations start empty.",
  ],
  strategy: [
    {
      title: "Leave the reserve until it earns its place",
      text: "A reserve card blocks nothing where it is. Bringing it down often loses, even when it gives another card a place to rest, and most of all into a space. Look for a move among the columns first.",
    },
    {
      title: "Win a space, and keep it",
      text: "The first column is a single card, and the second only two. Try to use a space in a way that hands it back, or wins you another.",
    },
    {
      title: "Plan for the deepest Ace",
      text: "An Ace at the bottom of a long column sets the shape of the whole game. Work out which card each one above it can be built on. Digging with your spaces alone is a common way to lose.",
    },
    {
      title: "Watch for Kings in the way",
      text: "Until its suit is finished, a King can move only to an empty column. Count the Kings that lie on low cards, but don't hurry to move one: it seldom gives the space back.",
    },
  ],
};
