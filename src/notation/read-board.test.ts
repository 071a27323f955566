import { describe, expect, it } from "vitest";
import { shuffle } from "../cards/shuffle.ts";
import { GAME_IDS } from "../games/position.ts";
import { dealPosition, isWon, positionAfter } from "../games/referee.ts";
import { gameFor } from "../games/registry.ts";
import { readBoard } from "./read-board.ts";
import { writeBoard } from "./write-board.ts";

const boardOf = (game, moves = []) => writeBoard(positionAfter(dealPosition(game, 1), moves));
const reread = (game, input) => writeBoard(readBoard(game, input).position);
const eachLine = (change) => (text) => text.trimEnd().split("\n").map(change).join("\n");
const isLabelled = (line) => /^[A-Z][a-z]+:/.test(line);

const withSuits = (symbols) => (text) =>
  text.replace(/(?<=\b[2-9ATJQK])[CDHS]\b/g, (suit) => symbols["CDHS".indexOf(suit)]);

const numbered = (prefix) => (text) => {
  let count = 0;
  return eachLine((line) => (isLabelled(line) ? line : `${prefix(++count)}${line}`))(text);
};

const WAYS_TO_WRITE = {
  "a byte-order mark": (text) => `\uFEFF${text}`,
  "UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  "UTF-16 with no mark": (text) => Buffer.from(text, "utf16le"),
  "a Windows code page": (text) => Buffer.from(`Réussite\n${text.replaceAll(" ", "\u00A0")}`, "latin1"),
  "carriage returns": (text) => text.replaceAll("\n", "\r"),
  "Unicode line ends": (text) => text.replaceAll("\n", "\u2028"),
  "lower case": (text) => text.toLowerCase(),
  "upper case": (text) => text.toUpperCase(),
  "10 for T": (text) => text.replace(/T(?=[CDHS])/g, "10"),
  "emoji suits": withSuits(["♣\uFE0F", "♦\uFE0F", "❤\uFE0F", "♠\uFE0F"]),
  "hollow suits": withSuits([..."♧♢♡♤"]),
  "odd spaces": (text) => text.replaceAll(" ", "\u3000\t\u200B"),
  "quoted and padded cells": eachLine((line) => `;"${line.split(" ").join('"; "')}";"";;`),
  "labels with no colon": (text) => text.replaceAll(":", "").replaceAll(" ", ","),
  "other labels": (text) => text.replace("Talon", "Stock").replace(/Foundations(?=: \w\w\n)/, "Tray"),
  "labels last": (text) =>
    [false, true]
      .flatMap((wanted) => text.split("\n").filter((line) => isLabelled(line) === wanted))
      .join("\n"),
  comments: eachLine((line) => `${line} # was 7H\n\n# 2C`),
  "an underlined title": (text) => `To solve\n--------\n25 December, as dealt\n${text}`,
  "a title that starts like a label": (text) => `Stock game from Sunday\n${text}`,
  "a caption": (text) =>
    `Deal: 1\nKing Albert: no, this one\nSaved at 10:30, see https://example.com/?deal=1\n${text}`,
  "a title that ends in a colon": (text) => `♠ Here is my board ♥:\n${text}`,
  "longer labels": (text) => text.replace("Talon", "Stock pile"),
  "a code fence": (text) => `\`\`\`text\n${text}\`\`\`\n`,
  "the marks of a quoted reply": eachLine((line) => `> > ${line}`),
  "a terminal's colours": (text) => text.replace(/\b[2-9ATJQK][DH]\b/g, "\u001B[1;31m$&\u001B[0m"),
  "numbers and dots": numbered((count) => `${count}. `),
  "numbers in cells": numbered((count) => `${count},`),
  "numbers from 0": numbered((count) => `${count - 1}:`),
  "1 for an Ace": (text) => text.replace(/\bA(?=[CDHS]\b)/g, "1"),
  "the suit first": (text) =>
    withSuits([..."♣♦♥♠"])(text)
      .replace(/(\w)([♣♦♥♠])/g, "$2$1")
      .replace(/(?<=[♣♦♥♠])T/g, "10"),
  "the suit's letter first": (text) => text.replace(/\b([2-9ATJQK])([CDHS])\b/g, "$2$1"),
  "a space before each suit": (text) => withSuits([" ♣", " ♦", " ♥", " ♠"])(text).replace(/\bT /g, "10 "),
  "a space after each suit": (text) => withSuits([..."♣♦♥♠"])(text).replace(/(\w)([♣♦♥♠])/g, "$2 $1"),
  "dashes for bullets": eachLine((line) => `- ${line}`),
  "stars for bullets": eachLine((line) => `* ${line}`),
  "bulleted columns": numbered((count) => `* Column #${count}: `),
  "each label on a line of its own": (text) => text.replace(/^(\w+:) /gm, "$1\n"),
  "arrows round the stock": (text) => text.replace(/Talon: (.*)/, "Talon: ==> $1 <=="),
  "fc-solve's other labels": (text) => text.replace("Foundations", "Decks"),
  "the stock last, with no label": (text) =>
    text.replace(/^([\s\S]*?)(?:Talon|Reserve): (.*\n)([\s\S]*)/, "$1$3$2"),
  "named columns": numbered((count) => `Column ${count}: `),
};

describe.each(Object.entries(WAYS_TO_WRITE))("a board with %s", (_, rewrite) => {
  it("reads as the clean one in every game", () => {
    for (const game of GAME_IDS) expect(reread(game, rewrite(boardOf(game)))).toBe(boardOf(game));
  });
});

describe("other layouts", () => {
  it.each(GAME_IDS)("a pack on one line is dealt as in %s", (game) => {
    expect(readBoard(game, shuffle(24, gameFor(game).pack).join(" "))).toEqual({
      position: dealPosition(game, 24),
      warnings: [],
    });
  });

  it.each([
    [(pack) => pack.slice(1), "there are 51 cards on line 1"],
    [(pack) => pack.with(0, pack[1]), "2D is named twice, on line 1. JD is missing."],
  ])("a faulty pack is refused", (spoil, message) => {
    expect(() => readBoard("freecell", spoil(shuffle(1)).join(" "))).toThrow(message);
  });

  it("numbered piles give a game of Klondike under way", () => {
    const position = positionAfter(dealPosition("klondike", 1), ["AH-f", "draw", "draw", "AS-f"]);
    const topFirst = (name) =>
      position.piles[name]
        .map((card, depth) => (depth < position.faceDown[name] ? `-${card}` : `${card} `))
        .reverse()
        .join("");
    const piles = ["w", "t1", "t2", "t3", "t4", "t5", "t6", "t7", "s", "fC", "fD", "fS", "fH"];
    const text = piles.map((name, number) => `${number}: ${topFirst(name)}`).join("\n");
    expect(readBoard("klondike", text).position).toEqual(position);
  });

  it("an unlabelled last line of Golf starts with the tray's card", () => {
    const text = boardOf("golf").replace(/Talon: (.*)\nFoundations: (..)\n([\s\S]*)/, "$3$2 $1");
    expect(reread("golf", text)).toBe(boardOf("golf"));
  });

  it("an empty label stays empty where the line below it is needed as a column", () => {
    expect(reread("freecell", `Freecell:\n${boardOf("freecell")}`)).toBe(boardOf("freecell"));
    expect(reread("freecell", boardOf("freecell", ["6H-c1"]).replace("Freecells", "Freecell"))).toBe(
      boardOf("freecell", ["6H-c1"]),
    );
    expect(reread("freecell", `FreeCell: 1\n${boardOf("freecell")}`)).toBe(boardOf("freecell"));
  });

  it("blank lines are no columns where that would make too many", () => {
    expect(() => readBoard("freecell", boardOf("freecell").replace(/\n.*\n/, "\n\n\n"))).toThrow(
      "This board has 7 columns",
    );
  });

  it("a won game needs no columns", () => {
    expect(isWon(readBoard("freecell", "Foundations: H-K C-K D-K S-K").position)).toBe(true);
  });
});

describe("rows", () => {
  function onScreen(game, gap = "") {
    const lines = boardOf(game).trimEnd().split("\n");
    const columns = lines.filter((line) => !isLabelled(line)).map((line) => line.split(" "));
    const rows = columns
      .reduce((a, b) => (b.length > a.length ? b : a))
      .map((_, depth) => columns.map((cards) => cards[depth] ?? gap).join(" "));
    return [...lines.filter(isLabelled), ...rows].join("\n");
  }

  it.each(["somerset", "raglan", "freecell", "klondike", "golf"])("are recognised in %s", (game) => {
    expect(reread(game, onScreen(game))).toBe(boardOf(game));
    expect(reread(game, onScreen(game, "--"))).toBe(boardOf(game));
  });

  it.each([
    "1 2 3 4 5 6 7 8\n-- -- -- -- -- -- -- --",
    "| Col 1 | Col 2 | Col 3 |\n|-|-|-|",
    "Freecells: - - - -\nA B C D E F G H",
    "-- -- -- -- -- -- -- --",
    "My game\n--",
    "1",
    "24",
  ])("are not made into columns by %j above them", (above) => {
    for (const gap of ["", "--"]) {
      expect(reread("freecell", `${above}\n${onScreen("freecell", gap)}`)).toBe(boardOf("freecell"));
    }
  });

  it("under a heading are rows, unless there are as many as there are columns", () => {
    const headed = (text) =>
      `1 2 3 4 5 6 7 8\n- - - - - - - -\n${onScreen("freecell", "--").replace(/6S 9C.*/, text)}`;
    const { piles } = readBoard("freecell", headed("6S 9C 2H -- 6H -- -- --")).position;
    expect([piles.t1.length, piles.t4.at(-1), piles.t5.at(-1)]).toEqual([7, "QS", "6H"]);
    expect(() => readBoard("freecell", headed("6S 9C 2H - - - - -\n6H - - - - - - -"))).toThrow(
      "rows or columns",
    );
    expect(reread("klondike", `1 2 3 4 5 6 7\n${boardOf("klondike")}`)).toBe(boardOf("klondike"));
  });

  it.each(["somerset", "king-albert", "freecell", "klondike", "golf"])(
    "with a card missing name the row in %s",
    (game) => {
      const lines = onScreen(game).split("\n");
      const third = lines.findIndex((line) => !isLabelled(line)) + 2;
      const text = lines.with(third, lines[third].replace(/ \S+$/, "")).join("\n");
      expect(() => readBoard(game, text)).toThrow(`but row 3, on line ${third + 1}, has`);
    },
  );

  it("are never guessed in King Albert", () => {
    const text = onScreen("king-albert");
    expect(() => readBoard("king-albert", text)).toThrow(/"Rows:".*":" before each column/);
    expect(reread("king-albert", `Rows:\n${text}`)).toBe(boardOf("king-albert"));
    const asColumns = eachLine((line) => (isLabelled(line) ? line : `: ${line.trim()}`))(text);
    expect(readBoard("king-albert", asColumns).position.piles.t1).toHaveLength(9);
  });

  const golf = (...rows) => ["Tray: 2H", "Rows:", ...rows].join("\n");

  it("of a game under way need their gaps", () => {
    const { piles } = readBoard("golf", golf("AC - 3C - - - 4C", "- - 5C - - - -")).position;
    expect([piles.t1, piles.t2, piles.t3]).toEqual([["AC"], [], ["3C", "5C"]]);
    expect(() => readBoard("golf", golf("AC - 3C - - - 4C", "5C"))).toThrow(
      "line 4 needs 7 places and has 1",
    );
    expect(() => readBoard("golf", golf("AC - 3C - - - 4C", "- 5C - - - - -"))).toThrow(
      "5C on line 4 has a gap",
    );
  });
});

describe("a line of dashes", () => {
  const golf = (first, padding = "") =>
    ["Tray: 2H", first, ...["AC", "3C", "4C", "5C", "6C", "7C"].map((card) => card + padding)].join("\n");

  it.each([["-"], ["--"], [": - -"], ["1:"], ["- - -", " - -"]])(
    "is an empty column as %j",
    (line, padding) => {
      expect(readBoard("golf", golf(line, padding)).position.piles).toMatchObject({ t1: [], t2: ["AC"] });
    },
  );

  it("does not stand in for a missing column if it is ruled across", () => {
    expect(() => readBoard("golf", golf("-- -- --"))).toThrow("This board has 6 columns");
  });
});

describe("a first line that bears on the position", () => {
  it.each(["Redeals left: 0", "redeals remaining,0"])("is read: %j", (line) => {
    expect(readBoard("pyramid", `${line}\n${boardOf("pyramid")}`).position.redeals).toBe(0);
  });

  it("is read as the stock, however short", () => {
    const text = boardOf("golf").replace(/Talon.*/, "Stock pile: 8H");
    expect(readBoard("golf", text).position.piles.s).toEqual(["8H"]);
  });

  it.each([
    ["Draw pile: 3C", '"Draw pile:" on line 1 is not a label'],
    ["* Turns to go = 0", '"Turns to go =" on line 1 is not a label'],
    ["Times the waste may be turned: 0", "on line 1 is not a label"],
    ["Deck: empty", '"Deck:" on line 1 is not a label'],
    ["Rows: bottom first", '"bottom" on line 1 is not a card'],
    ["Stock #1: 3C", '"#1:" on line 1 is not a card'],
    ["Deal: stuck on 3C", "on line 1 holds a card"],
    ["Still to draw (3c)", "on line 1 holds a card"],
    ["Still to draw as", "on line 1 holds a card"],
    ["AS is still to come", "on line 1 holds a card"],
    ["Next comes ♣3", "on line 1 holds a card"],
    ["Next comes the three of clubs", "on line 1 holds a card"],
    ["No redeals left", "on line 1 seems to set a rule"],
    ["Last pass", "on line 1 seems to set a rule"],
    ["Turns left,0", "on line 1 seems to set a rule"],
    ["With two cells", "on line 1 seems to set a rule"],
  ])("is refused: %j", (line, message) => {
    const text = boardOf("pyramid").replace(/Talon.*/, line);
    expect(() => readBoard("pyramid", text)).toThrow(message);
  });
});

it.each([
  ["- -", 1],
  ["- - - - - -", 1],
  ["- - - -", 0],
  ["", 0],
])("warns that four cells are assumed, unless %j agrees", (cells, count) => {
  const { warnings } = readBoard("freecell", `Freecells: ${cells}\n${boardOf("freecell")}`);
  expect(warnings).toEqual(Array(count).fill(expect.stringContaining("line 1, but four cells are assumed")));
});

it("puts numbered columns in the order of their numbers", () => {
  const lines = numbered((count) => `${count}: `)(boardOf("somerset")).split("\n");
  expect(reread("somerset", lines.toReversed().join("\n"))).toBe(boardOf("somerset"));
});

it("takes Raglan's Aces to be home unless they are named elsewhere", () => {
  const text = boardOf("raglan").replace(/Foundations.*\n/, "");
  expect(reread("raglan", text)).toBe(boardOf("raglan"));
  expect(reread("raglan", text.replace("JD", "JD AH"))).toContain("Foundations: H-0 C-A D-A S-A");
});

it("takes a foundation's top card for the foundation", () => {
  const text = boardOf("klondike", ["AH-f", "AS-f"]);
  expect(reread("klondike", text.replace(/Foundations.*/, "Foundations: A♥ - - as"))).toBe(text);
});

it("warns of the cards that count as played, and puts them under the tray", () => {
  const { position, warnings } = readBoard("golf", boardOf("golf").replace(" 2H 6H", ""));
  expect(warnings).toEqual(["2 cards are named nowhere and count as played: 2H 6H."]);
  expect(position.piles.w).toEqual(["2H", "6H", "TH"]);
  expect(readBoard("pyramid", boardOf("pyramid").replace(" 6H", "")).position.piles.f).toEqual(["6H"]);
});

it("warns when Klondike's cards look as if they should have been marked face down", () => {
  const { position, warnings } = readBoard("klondike", boardOf("klondike").replace("<7H>", "7h"));
  expect(position.faceDown.t2).toBe(0);
  expect(warnings).toEqual([expect.stringMatching(/^7H is read as face up.*<7H>/)]);
});

it.each([
  ["somerset", "JD", "JX", '"JX" on line 1 is not a card'],
  ["somerset", "JD", "Jack", "The text on line 1 was taken for a title"],
  ["somerset", "6S 6H", "6S 6H\nGood luck", '"Good" on line 11 is not a card'],
  ["somerset", "2D 9S", "<2D> 9S", "2D on line 2 is marked as face down"],
  ["somerset", "JD", "Cells: JD\n:", "Somerset has no cells"],
  ["somerset", "JD", "Foundations: H-A\nJD", "AH is named twice, on line 1 and on line 7"],
  ["somerset", "JD", "Foundations: H-X\nJD", '"H-X" on line 1 is not a foundation'],
  ["somerset", "JD", "Foundations: H-0 AH\nJD", "The foundation of hearts is given twice"],
  ["freecell", "JD KD 2S 4C 3S", "Cells: JD KD 2S 4C 3S\n", "FreeCell has four cells"],
  ["klondike", "<7H> TS", "<7H> <TS>", "TS is marked as face down, but a free card is always face up"],
  ["klondike", "<5D> <9S>", "5D <9S>", "9S on line 4 is marked as face down"],
  ["klondike", "6H\nQH", "6H QH\n:", "The stock and waste hold 25 cards"],
  ["golf", "Talon", "Tallon", '"Tallon:" on line 1 is not a label'],
  ["golf", "JD 5H KH AS 4H", "24", "The number on line 3 is out of step"],
  ["golf", "Foundations: TH", "Tray pile: TH", '"Tray pile:" on line 2 is not a label'],
  ["pyramid", "JD", "Redeals: -\nJD", "Redeals on line 2 must be a number"],
  ["golf", "Foundations: TH", "", "Golf needs the card on the tray"],
  ["golf", "Foundations: TH", "Tray: TH 6H", "Name only the tray's top card on line 2"],
  ["golf", "Foundations: TH", "Stock:", "The label on line 2 repeats"],
  ["golf", "4H\n2D", "4H 2D\n", "Column 1 has 6 cards"],
  ["tripeaks", "JD 2D", "-- 2D", "A card is gone from under JC"],
  ["tripeaks", "JD 2D", "2D", "Row 1, on line 3, needs 3 places and has 2"],
  ["tripeaks", "9D QD", "<9D> QD", "a free card is always face up"],
  ["pyramid", "2D 9H", "2D --", "A card is gone from under 5D"],
  ["pyramid", "JD", "Redeals: 3\nJD", "Redeals on line 2 must be a number from 0 to 2"],
])("refuses %s with %j changed to %j", (game, before, after, message) => {
  expect(() => readBoard(game, boardOf(game).replace(before, after))).toThrow(message);
});

describe("Solvitaire's JSON", () => {
  const position = positionAfter(dealPosition("freecell", 1), ["3D-c1", "2C-c2", "AC-f", "2C-f"]);
  const deal = {
    "tableau piles": [1, 2, 3, 4, 5, 6, 7, 8].map((column) => position.piles[`t${column}`]),
    cells: ["3d", ""],
    foundations: ["2C", "AC"],
  };

  it("gives a game under way, whatever is round it", () => {
    const text = `# saved\n\`\`\`json\n${JSON.stringify(deal, null, 2)}\n\`\`\``;
    expect(readBoard("freecell", text).position).toEqual(position);
  });

  it("is refused with text round it that would be lost", () => {
    const json = JSON.stringify(deal, null, 2);
    expect(() => readBoard("freecell", `Cells: 3D\n${json}`)).toThrow("line 1 is outside the JSON");
    const after = `line ${json.split("\n").length + 1} holds a card`;
    expect(() => readBoard("freecell", `${json}\nand 3D too`)).toThrow(after);
  });

  it("passes over a key that says nothing of the position", () => {
    expect(readBoard("freecell", JSON.stringify({ ...deal, seed: 1 })).position).toEqual(position);
  });

  it.each([
    [{ talon: ["3C"] }, '"talon" is no part of a Solvitaire deal'],
    [{ redeals: 0 }, '"redeals" is no part of a Solvitaire deal'],
    [{ foundations: ["2C"] }, "AC is missing"],
    [{ foundations: ["2C"], cells: ["3D", "AC"] }, "2C cannot be home before AC"],
    [{ cells: "3D" }, '"cells" must be a list of cards'],
    [{ "tableau piles": undefined }, '"tableau piles" must be a list of lists of cards'],
  ])("is refused with %j", (change, message) => {
    expect(() => readBoard("freecell", JSON.stringify({ ...deal, ...change }))).toThrow(message);
  });
});

it("takes a board of 64 KB, and refuses a larger one", () => {
  const text = boardOf("somerset").padEnd(64 * 1024);
  expect(reread("somerset", text)).toBe(boardOf("somerset"));
  expect(() => readBoard("somerset", `${text} `)).toThrow("at most 64 KB");
  expect(() => readBoard("somerset", "♠".repeat(30_000))).toThrow("at most 64 KB");
});
