import type { Guide } from "./guide.ts";

export const spider: Guide = {
  tagline: "Two packs, ten columns, and eight runs to finish.",
  description:
    "Play Spider solitaire free, with no sign-up. One, two or four suits, with deals that can be won, hints and unlimited undo.",
  introduction:
    "Spider is the long game: two packs, and nowhere to put a card but on another. Any suit may be built on, yet only cards of one suit move together, so each handy move leaves a tangle to sort out later. One suit is the way to learn it, two is a fair fight, and four is for a free evening.",
  howToPlay: [
    "Build eight runs, each of one suit from King down to Ace. A finished run leaves the table by itself, and you win when all eight have gone.",
    "A card may go on a column whose last card is one rank higher, of any suit. A run at the end of a column moves as one, whole or in part.",
    { option: "suits" },
    "A face-down card turns up as soon as you uncover it.",
    "Any card or run may fill an empty column.",
    "Draw from the stock to put one card face up on every column. You cannot draw while a column is empty.",
  ],
  layout: [
    "There are ten columns: four of six cards, then six of five. Only the last card of each is face up, which leaves 44 to discover.",
    "The other 50 cards are the stock, which is enough for five draws.",
  ],
  strategy: [
    {
      title: "Turn cards up",
      text: "Each card that you turn up is a new card to move, a new place to build, and a step towards an empty column.",
    },
    {
      title: "Build in suit",
      text: "A 7 on an 8 of its own suit travels with it. A 7 on any other 8 pins that 8 down until the 7 has somewhere else to go.",
    },
    {
      title: "Work from the top down",
      text: "With a 9, an 8 and a 7 of different suits free, move the 8 first. Once the 7 is on it, the 8 cannot move.",
    },
    {
      title: "Win an empty column",
      text: "It holds any run while you move what lay beneath, so you can sort mixed cards into their suits and have it empty again afterwards. A King that goes there can only leave for another empty column, or in a finished run.",
    },
    {
      title: "Tidy up before you draw",
      text: "A draw covers all ten columns, whether the cards fit or not. Make the joins that you can first, and fill empty columns last.",
    },
  ],
};
