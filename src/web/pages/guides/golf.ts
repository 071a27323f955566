import type { Guide } from "./guide.ts";

export const golf: Guide = {
  tagline: "One up or one down. Clear the columns, or match par.",
  description:
    "Play Golf solitaire free, with no sign-up. Every card on show, an exact par for each deal, hints, and a review of the moves that cost you.",
  introduction:
    "Golf takes a minute to learn and a few more to play: move cards to the tray, each one rank above or below the last. As on the course, the lowest score wins. Not every deal can be cleared, so each has a par, the fewest cards that the best possible play leaves behind.",
  howToPlay: [
    "Move the card at the foot of any column to the tray if it is one rank above or below the card there. Suits do not matter.",
    "That card becomes the one to match, so a run can wander up and down: 7, 8, 9, 8, 7, 6.",
    { option: "wrap" },
    { option: "kings" },
    "Turn the next stock card on to the tray whenever you like, even if a column could move. There are sixteen turns, and no second pass.",
    "The deal ends when the columns are clear, or when the stock is gone and nothing can move. Your score is the number of cards left in the columns, and 0 is a win.",
  ],
  layout: [
    "Seven columns of five cards lie face up. Cards only ever leave them: an empty column stays empty.",
    "One more card starts the tray. The last sixteen are the stock, spread face up so that you can see what is coming.",
  ],
  strategy: [
    {
      title: "Take Aces and Kings when you can",
      text: "Every other rank has two neighbours, but these have one each, so they get half as many chances to leave. When one can go, it is usually the card to play.",
    },
    {
      title: "Save 2s and Queens for them",
      text: "A 2 is the only way to an Ace, and a Queen the only way to a King. Before you play one, count the Aces or Kings that still need it.",
    },
    {
      title: "Keep many columns alive",
      text: "Seven columns offer seven cards to choose from, and three offer only three. Given a choice, leave a column its last card. But don't turn the stock just to save it: the turn is usually worth more.",
    },
    {
      title: "Dig the deepest",
      text: "When two cards would do equally well, take the one from the longer column. The last turns go much better with several short columns than with one tall one.",
    },
    {
      title: "Look at all seven before you turn",
      text: "You have 35 cards to clear and only sixteen turns to spend. Check every column, and trace a run both upwards and downwards, before you use one.",
    },
  ],
};
