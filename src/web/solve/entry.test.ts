import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { randomPlay } from "../../../test/support/random-play.ts";
import { GAME_IDS } from "../../games/position.ts";
import { dealPosition, positionAfter } from "../../games/referee.ts";
import { FAIR_GAME_IDS, unseenAlong, viewOf } from "../../games/view.ts";
import { readBoardWithBlanks } from "../../notation/read-board.ts";
import { writeBoard } from "../../notation/write-board.ts";
import { endPile, erase, put, remove, startEditing, turn } from "./editing.ts";
import { cardsLeft, emptyEntry, emptySpots, entryOf, placeAt, placesIn, underRules } from "./entry.ts";
import { readPasted } from "./pasting.ts";
import { readEntry, repeatedCards } from "./reading.ts";

const fresh = (game) => startEditing(emptyEntry(game));
const filled = (game) => startEditing(entryOf(dealPosition(game, 1)));
const at = (editing, pile, index) => ({ ...editing, spot: { pile, index } });
const cardsIn = ({ entry }, pile) => placesIn(entry, pile).map(({ card }) => card);
const boardOf = (game) => writeBoard(dealPosition(game, 1));

describe.each(GAME_IDS)("%s", (game) => {
  test("a fresh deal takes one pick a card, and the last card fills itself", () => {
    const wanted = entryOf(dealPosition(game, 1));
    let [editing, picks] = [fresh(game), 0];
    const places = emptySpots(editing.entry).length;
    for (; emptySpots(editing.entry).length > 0; picks++)
      editing = put(editing, placeAt(wanted, editing.spot).card);
    expect(picks).toBe(places - 1);
    expect(readEntry(editing.entry)).toEqual({ board: boardOf(game), text: "Ready to solve." });
  });

  test("any game under way is the same once it has been laid out and read", () => {
    fc.assert(
      fc.property(randomPlay(game), ({ positions }) => {
        const board = writeBoard(positions.at(-1));
        expect(readEntry(readPasted(game, board).entry).board).toBe(board);
      }),
      { numRuns: 15 },
    );
  });
});

test.each(FAIR_GAME_IDS)("in %s the unseen cards can be left blank", (game) => {
  fc.assert(
    fc.property(randomPlay(game, 20), ({ positions }) => {
      const [position, unseen] = [positions.at(-1), unseenAlong(positions).at(-1)];
      fc.pre(unseen.length > 0);
      const read = readBoardWithBlanks(game, readEntry(entryOf(position, unseen)).board);
      expect(viewOf(read.position, read.unknown)).toEqual(viewOf(position, unseen));
    }),
    { numRuns: 15 },
  );
});

test("Klondike asks for its seven face-up cards first, and is then ready", () => {
  const editing = ["QH", "TS", "5C", "4C", "3C", "AH", "AS"].reduce(put, fresh("klondike"));
  expect(cardsIn(editing, "t3")).toEqual([undefined, undefined, "5C"]);
  expect(readEntry(editing.entry).text).toMatch(/^Ready, with 45 cards unknown/);
});

test("Klondike under way has places turned face up, foundations, and a stock of whatever is left", () => {
  let editing = ["QH", "TS", "5C", "4C", "3C", "9H", "9S"].reduce(put, fresh("klondike"));
  editing = ["6C", "5H"].reduce(put, turn(at(editing, "t4", 1)));
  editing = ["AS", "AH"].reduce(put, at(editing, "fS", 0));
  const { board } = readEntry(editing.entry);
  expect(board).toContain("\n<??> 6C 5H 4C\n");
  expect(board).toMatch(/^Talon:( \?\?){22}\nFoundations: H-A C-0 D-0 S-A/);
});

test("in TriPeaks a place that is uncovered turns face up, and is asked for", () => {
  const uncovered = remove(remove(at(fresh("tripeaks"), "t19", 0)));
  expect([
    placeAt(uncovered.entry, { pile: "t10", index: 0 }).isDown,
    placeAt(uncovered.entry, { pile: "t11", index: 0 }).isDown,
  ]).toEqual([false, true]);
  expect(readEntry(uncovered.entry).text).toBe("10 cards to go.");
});

test("a card that is placed already changes places with the one chosen", () => {
  const swapped = put(at(filled("somerset"), "t1", 0), "9S");
  expect([cardsIn(swapped, "t1"), cardsIn(swapped, "t2")]).toEqual([["9S"], ["2D", "JD"]]);
});

test("erasing goes back to the last card entered, and the last card does not fill itself again", () => {
  const erased = erase(["7H", "8H"].reduce(put, fresh("freecell")));
  expect([cardsIn(erased, "t1").slice(0, 2), erased.spot]).toEqual([
    ["7H", undefined],
    { pile: "t1", index: 1 },
  ]);
  expect(readEntry(erase(filled("freecell")).entry).text).toBe("Still to place: the J♦.");
});

test("a game under way is entered with shorter and longer columns, a cell and foundations", () => {
  let editing = ["KS", "QH"].reduce(put, fresh("freecell"));
  editing = ["KH", "QS"].reduce(put, endPile(editing));
  editing = endPile(put(endPile(editing), "KD"));
  editing = put(at(editing, "t3", 1), "QC");
  editing = put(at(editing, "c1", 0), "KC");
  for (const top of ["JS", "JH", "QD", "JC"]) editing = put(at(editing, "fC", 0), top);
  expect(readEntry(editing.entry).board).toBe(
    "Foundations: H-J C-J D-Q S-J\nFreecells: KC - - -\nKS QH\nKH QS\nKD QC\n:\n:\n:\n:\n:\n",
  );
});

test.each([
  ["freecell", (editing) => remove(editing), "No place yet for the J♦: tap a foundation, or a +."],
  ["freecell", (editing) => put(at(editing, "fC", 0), "2C"), "Named twice: the A♣."],
  ["pyramid", (editing) => remove(editing), "A card is gone from under 2D, which is still there."],
  ["golf", (editing) => remove(at(editing, "w", 0)), "The tray needs its card."],
  [
    "golf",
    (editing) => erase(at(remove(editing), "s", 3)),
    "Blanks need the played cards named too, at the foot of the layout. If the stock has no more cards, use End pile on it.",
  ],
])("a faulty entry of %s says what is wrong", (game, spoil, text) => {
  expect(readEntry(spoil(filled(game)).entry)).toEqual({ text, isProblem: true });
});

describe("pasting", () => {
  test.each(["11,982", "#11982"])("takes the deal number %s", (text) => {
    expect(readEntry(readPasted("freecell", text).entry).board).toBe(
      writeBoard(dealPosition("freecell", 11982)),
    );
  });

  test("keeps the rest of a board with a mistyped card and a repeated one, and marks both", () => {
    const { entry, problem } = readPasted(
      "somerset",
      boardOf("somerset").replace("QD", "QX").replace("9S", "9H"),
    );
    expect(problem).toContain('"QX" on line 3 is not a card');
    expect(placeAt(entry, { pile: "t3", index: 2 })).toMatchObject({ unread: "QX" });
    expect([repeatedCards(entry), cardsLeft(entry)]).toEqual([["9H"], ["9S", "QD"]]);
  });

  test("marks an unknown card in a game that hides none", () => {
    const { entry } = readPasted("somerset", boardOf("somerset").replace("QD", "XX"));
    expect(placeAt(entry, { pile: "t3", index: 2 })).toMatchObject({ unread: "XX", isDown: false });
  });

  test("leaves an empty place for a card that is missing, in a column or in a row", () => {
    const short = readPasted("freecell", boardOf("freecell").replace(" 6S", "")).entry;
    expect(emptySpots(short)).toEqual([{ pile: "t1", index: 6 }]);
    const row = readPasted("pyramid", boardOf("pyramid").replace("2D 9H", "2D")).entry;
    expect(emptySpots(row)).toEqual([{ pile: "t3", index: 0 }]);
  });

  test("keeps the stock, waste and foundations of a faulty game under way", () => {
    const board = writeBoard(positionAfter(dealPosition("klondike", 1), ["AH-f", "draw"]));
    const { entry } = readPasted("klondike", board.replace("QH", "Q?"));
    expect(readEntry(put(startEditing(entry), "QH").entry).board).toBe(board);
  });

  test.each(["", "Good morning", "0", "7H ".repeat(30_000)])(
    "fills nothing from text that is no board",
    (text) => {
      expect(readPasted("golf", text)).toEqual({ entry: undefined, problem: expect.any(String) });
    },
  );
});

test("a change of house rules keeps the cards that still have a place, and the passes used", () => {
  const parked = entryOf(positionAfter(dealPosition("freecell", 1), ["6S-c1", "9C-c4"]));
  expect(cardsLeft(underRules(parked, "freecell:cells=2"))).toEqual(["9C"]);
  expect(readEntry(underRules(parked, "freecell:cells=5")).board).toMatch(/^Freecells: 6S - - 9C -\n/);
  const turned = { ...emptyEntry("pyramid"), redeals: 1 };
  expect(underRules(turned, "pyramid:passes=2").redeals).toBe(0);
  expect(underRules(emptyEntry("klondike"), "klondike:passes=3").redeals).toBe(2);
});

describe("in Spider", () => {
  test("ten face-up cards are enough, with repeats", () => {
    const editing = Array(10)
      .fill(["7S", "7H"])
      .map((pair, index) => pair[index % 2])
      .with(8, "2S")
      .with(9, "2S")
      .reduce(put, fresh("spider:suits=2"));
    expect(cardsIn(editing, "t10").at(-1)).toBe("2S");
    expect(readEntry(editing.entry).text).toMatch(/^Ready, with 94 cards unknown/);
  });

  test("any card stands for a finished run of its suit", () => {
    const editing = put(at(fresh("spider:suits=2"), "f", 0), "5H");
    expect([cardsIn(editing, "f"), cardsLeft(editing.entry).length]).toEqual([["KH"], 91]);
  });

  test("cards of a suit that is not in play are pointed out", () => {
    expect(readEntry(underRules(filled("spider:suits=4").entry, "spider")).text).toMatch(
      /^Too many for this number of suits/,
    );
  });
});
