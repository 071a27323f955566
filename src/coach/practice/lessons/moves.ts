import type { Lesson } from "../lesson.ts";

const KLONDIKE_HOME = "Foundations: H-9 C-9 D-9 S-9";
const KLONDIKE_TABLE = "<TC> <TD> QH JS / <TH> <TS> JD / KH QS JH / KC QD JC";

/** How to move, in each game that has no course of its own. */
export const MOVES_LESSONS: readonly Lesson[] = [
  {
    id: "morehead-moves",
    game: "morehead",
    title: "How to move in Morehead",
    task: "Move one card at a time, onto the next rank up in any other suit or into an empty column. Put the Q♥ on the K♦, then move the K♥.",
    closing:
      "Red may go on red and black on black, so a card has three places to go where Somerset gives it two.",
    piles: "Foundations: H-T C-K D-J S-K",
    table: "JH QD KH QH / KD",
    solution: "QH-t2 KH-t3",
  },
  {
    id: "king-albert-moves",
    game: "king-albert",
    title: "How to move in King Albert",
    task: "Build down in alternate colours, one card at a time, from the columns or the reserve. Bring the Q♠ out of the reserve to hold the J♦.",
    closing:
      "Every reserve card is free to play, but none can go back, so keep each until it unlocks something.",
    piles: "Foundations: H-K C-K D-0 S-T / Reserve: 9D QS TD - - - -",
    table: "5D / KD / 7D / AD JD / 6D / JS 2D / 8D / KS 3D / QD 4D",
    solution: "QS-t2 JD-t2",
  },
  {
    id: "raglan-moves",
    game: "raglan",
    title: "How to move in Raglan",
    task: "The Aces start at home, and you build down in alternate colours, one card at a time. Bring the J♥ out of the reserve to hold the 10♣.",
    closing: "With the Aces already home, the 2s are the cards to dig for.",
    piles: "Foundations: H-9 C-A D-K S-K / Reserve: JH 9C - - - -",
    table: "7C / QC / JC / 2C TC / 8C / TH 3C / QH 4C / KH 5C / KC 6C",
    solution: "JH-t2 TC-t2",
  },
  {
    id: "freecell-moves",
    game: "freecell",
    title: "How to move in FreeCell",
    task: "Build down in alternate colours; a cell holds any one card. Move the Q♠ and its run onto the K♥, then put the K♠ in a cell.",
    closing:
      "Each cell that you fill shortens the runs that can move, so know how its card will get out again.",
    piles: "Foundations: H-9 C-K D-K S-9",
    table: "TS TH KS QS JH / KH / QH JS",
    solution: "QS-t2 KS-c1",
  },
  {
    id: "klondike-moves",
    game: "klondike",
    title: "How to move in Klondike",
    task: "Build down in alternate colours; only a King fills an empty column. Turn the stock, put its King in a column, and move the Q♥ and its run onto it.",
    closing: "Moving a run turns up the card under it, and turning cards up is how Klondike is won.",
    piles: `Talon: KS / ${KLONDIKE_HOME}`,
    table: `${KLONDIKE_TABLE} / KD QC`,
    solution: "draw KS-t6 QH-t6",
  },
  {
    id: "klondike-3-moves",
    game: "klondike-3",
    title: "How to move in Klondike, draw three",
    task: "The stock turns three cards at a time, and only the top one plays. Turn it, put the K♠ in an empty column, and move the Q♥ and its run onto it.",
    closing:
      "Each card that you take from the waste frees the one under it, and changes what the next pass turns up.",
    piles: `Talon: KD QC KS / ${KLONDIKE_HOME}`,
    table: KLONDIKE_TABLE,
    solution: "draw KS-t5 QH-t5",
  },
  {
    id: "tripeaks-moves",
    game: "tripeaks",
    title: "How to move in TriPeaks",
    task: "Play an uncovered card one rank above or below the tray's; Kings and Aces are neighbours. Start with the K♦, and turn the stock when nothing fits.",
    closing: "A card turns up once both cards on it have gone, and clearing all three peaks wins.",
    piles: "Talon: 8S / Foundations: QC",
    table: "2D -- 9H / AS KD",
    solution: "KD-w AS-w 2D-w draw 9H-w",
  },
  {
    id: "pyramid-moves",
    game: "pyramid",
    title: "How to move in Pyramid",
    task: "Remove uncovered cards in pairs that add up to 13; a King goes alone. Start with the K♠, and turn the stock to find the last partner.",
    closing: "An Ace counts 1, a Jack 11 and a Queen 12, and only the pyramid has to be cleared.",
    piles: "Talon: 2S 9C",
    table: "4D / 6H 7C / -- -- KS",
    solution: "KS-f 6H-7C draw 4D-9C",
  },
  {
    id: "spider-moves",
    game: "spider",
    title: "How to move in Spider",
    task: "A run from King down to Ace leaves the table, and seven of the eight have gone. Build the last, starting with the 6♠ and its run onto the 7♠.",
    closing:
      "In a full game each draw adds a card to every column, and with more suits only cards of one suit move together.",
    piles: "",
    table: "KS QS JS / <TS> 6S 5S 4S / 9S 8S 7S / <AS> 3S 2S",
    solution: "6S@t2-t3 3S@t4-t3 AS@t4-t3 TS@t2-t1 9S@t3-t1",
  },
];
