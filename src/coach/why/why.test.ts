import { describe, expect, test } from "vitest";
import { mistakesIn } from "../../../bench/coach/mistakes.ts";
import { EXPLAINED_GAMES, falseClaims, reachable } from "../../../test/support/claims.ts";
import { lineOf, solveOnce } from "../../../test/support/coach.ts";
import { PACK } from "../../cards/card.ts";
import { cardSign } from "../../cards/names.ts";
import { span } from "../../games/game.ts";
import { topCard } from "../../games/position.ts";
import { dealPosition, legalMoves, play, positionAfter } from "../../games/referee.ts";
import { readBoard } from "../../notation/read-board.ts";
import { answer } from "../inquiry.ts";
import { keepsResult, review } from "../review.ts";
import { cardsMoved, tableauOf } from "./layout.ts";
import { explain } from "./why.ts";

const REVIEW_NODES = 1000;
const MOST_POSITIONS = 600;

/** Under these rules few deals can be won, and so few have a mistake. These are the first that do. */
const RARE_DEALS = {
  "freecell:cells=0": [1081, 1150],
  "pyramid:passes=1": [39, 83],
  "pyramid:passes=2": [2, 32],
};

/** Explains the first of the fallible player's mistakes that brute force can follow to the end. */
function firstMistakes(game) {
  const mistakes = [];
  for (const deal of RARE_DEALS[game] ?? span(1, 100)) {
    if (mistakes.length === 2) break;
    // Of the many in a Golf deal, the last has the least play after it.
    for (const mistake of mistakesIn(game, deal, REVIEW_NODES).slice(-1)) {
      const { positions, isComplete } = reachable(mistake.position, MOST_POSITIONS);
      if (isComplete) mistakes.push({ ...mistake, positions, why: explain(mistake.position, mistake) });
    }
  }
  return mistakes;
}

function explainMove(game, board, move) {
  const from = readBoard(game, board).position;
  return explain(play(from, move), { from, move });
}

describe.each(EXPLAINED_GAMES)("mistakes in %s", (game) => {
  const explained = firstMistakes(game);

  test("get claims that brute force cannot break", () => {
    expect(explained).toHaveLength(2);
    for (const { position, positions, why } of explained) {
      expect(falseClaims(why.claims, position, positions)).toEqual([]);
      expect(why.claims).not.toEqual([]);
    }
  });

  test("are told in two sentences, with four cards at most and a legal attempt", () => {
    for (const { position, from, why } of explained) {
      expect(why.text).toMatch(/^[A-Z][^.]+\. Now [^.]+\.$/);
      expect(why.ending).toMatch(/^[A-Z][^.]+\.$/);
      expect(why.better.purpose).toMatch(/^(still )?[a-z]+s [^.]+$/);
      expect(answer(keepsResult(from, play(from, why.better.move)), solveOnce)).toBe("kept");
      expect(why.cards).toEqual(
        expect.arrayContaining(PACK.filter((card) => why.text.includes(cardSign(card)))),
      );
      expect(why.cards.length).toBeLessThanOrEqual(4);
      expect(() => positionAfter(position, why.attempt)).not.toThrow();
      expect(why.attempt.length > 0).toBe(legalMoves(position).length > 0);
      expect(structuredClone(why)).toEqual(why);
    }
  });
});

test.each([
  ["freecell:build=suit,cells=0", /can never get the \S+[♠♥♦♣] or an empty column/, /\b(red|black|cell)/],
  ["freecell:cells=0", /can never get a (red|black) \S+ or an empty column/, /\bcell/],
])("a lost deal of %s is told by its own rules", (game, wanted, unwanted) => {
  const texts = span(1, 12).map((deal) => {
    const position = dealPosition(game, deal);
    const { text, ending, claims } = explain(position);
    expect(falseClaims(claims, position, reachable(position, MOST_POSITIONS).positions)).toEqual([]);
    return `${text} ${ending}`;
  });
  expect(texts.join()).toMatch(wanted);
  expect(texts.filter((text) => unwanted.test(text))).toEqual([]);
});

test("where Kings stop, a King is no host for a Queen", () => {
  const board = "Foundations: JH\nQS\n:\n:\n:\n:\n:\n:\nTalon: KC";
  expect(explainMove("golf:kings=stop", board, "draw").text).toMatch(
    /the Q♠ is stranded: it needs a Jack, and none is left/,
  );
});

test("brute force does break false claims", () => {
  const position = play(dealPosition("somerset", 10), "5S-t8");
  const claims = [
    { kind: "stays", card: "QC" },
    { kind: "never-home", card: "AH" },
    { kind: "no-space" },
    { kind: "toll", card: "QC", count: -1 },
    { kind: "at-most", cards: ["AH", "KS"], count: 0 },
  ];
  expect(falseClaims(claims, position, reachable(position, 20).positions)).toEqual(claims);
});

test("a move that takes another card's last parent is told from the move that should have had it", () => {
  const line = lineOf("somerset", 10, ["5C-t8"]);
  const [mistake] = answer(review(line), solveOnce).mistakes;
  expect(explain(line.steps[0].position, { ...mistake, from: line.start })).toMatchObject({
    text: "That took the last free red 6. Now the 5♠ can never move, and no column can ever be emptied.",
    claims: [{ kind: "stays", card: "5S" }, { kind: "stays", card: "5C" }, { kind: "no-space" }],
    cards: ["5S", "6D"],
    better: { move: "5S-t8", purpose: "empties a column" },
  });
});

test.each([
  [
    "a column that can no longer be emptied",
    "somerset",
    7_000_006,
    "no-space",
    /Now there is never room to move both the 5♥ and the 6♣, and no column can ever be emptied/,
  ],
  [
    "a cell that never comes back",
    "freecell",
    7_000_004,
    "no-cell",
    /Now no cell or column can ever be freed again/,
  ],
])("the text points out %s", (_, game, deal, kind, words) => {
  const [mistake] = mistakesIn(game, deal);
  const { text, claims } = explain(mistake.position, mistake);
  const { positions, isComplete } = reachable(mistake.position, 5 * MOST_POSITIONS);
  expect(text).toMatch(words);
  expect(claims).toContainEqual(expect.objectContaining({ kind }));
  expect({ isComplete, broken: falseClaims(claims, mistake.position, positions) }).toEqual({
    isComplete: true,
    broken: [],
  });
});

test("a plan that needed more room than there ever is claims just how much there is", () => {
  const [{ position, ...mistake }] = mistakesIn("king-albert", 1_800_000_002, 100_000);
  const { positions } = reachable(position, 5 * MOST_POSITIONS);
  const [most, fewer] = [1, 0].map((count) => ({ kind: "room", count }));
  expect(explain(position, mistake).claims).toContainEqual(most);
  expect(falseClaims([most, fewer], position, positions)).toEqual([fewer]);
});

test("a card that can be moved only by spending the last column claims just that", () => {
  const [{ position, ...mistake }] = mistakesIn("somerset", 1_900_010_183, 100_000);
  const { positions, isComplete } = reachable(position, 5 * MOST_POSITIONS);
  const toll = { kind: "toll", card: "6D", count: 0 };
  const room = { kind: "room", count: 1 };
  expect(explain(position, mistake)).toMatchObject({
    text: expect.stringMatching(
      /the 6♦ needed it to dig towards the 2♦\. Now you can never have more than one empty column, and getting the 6♦ off the 3♠ ties it up for good,/,
    ),
    claims: [toll, room],
    ending: "The 6♦ is out of the way, but while it is there can never be an empty place.",
  });
  const stronger = [{ kind: "stays", card: "6D" }, { kind: "no-space" }];
  expect([isComplete, falseClaims([toll, room, ...stronger], position, positions)]).toEqual([true, stronger]);
});

test("a card that there is too little room to dig out is claimed, and brute force agrees", () => {
  const [{ position, ...mistake }] = mistakesIn("somerset", 1_900_010_158, 100_000);
  const { positions, isComplete } = reachable(position, 5 * MOST_POSITIONS);
  const { claims } = explain(position, mistake);
  expect(claims).toEqual(
    expect.arrayContaining([
      { kind: "never-home", card: "AS" },
      { kind: "room", count: 1 },
    ]),
  );
  expect([isComplete, falseClaims(claims, position, positions)]).toEqual([true, []]);
});

test("the better move does more than swap two cards that are alike", () => {
  const [mistake] = mistakesIn("freecell", 1_900_128_006, 100_000);
  expect(explain(mistake.position, mistake).better.purpose).toMatch(
    /A♦ home and 2♦ home, winning a cell back$/,
  );
});

test.each([
  ["a count is not given as one where it is none", 1_900_161_001, 23, /Now the A♠ is stranded/],
  [
    "a large cost is told by what lies under the card left",
    1_900_143_003,
    32,
    /the 5♥ is stranded, with all that lies under it/,
  ],
])("%s", (_, deal, move, words) => {
  const mistake = mistakesIn("golf", deal, 100_000).find(({ index }) => index === move);
  expect(explain(mistake.position, mistake).text).toMatch(words);
});

test("the card just played is no rival for a later chance", () => {
  const mistakes = mistakesIn("tripeaks", 1_900_182_004);
  const mistake = mistakes[1_900_182_004 % mistakes.length];
  expect(explain(mistake.position, mistake).text).toMatch(/^(?!.*A♥ needs too).*Now /);
});

test("a card that only some best lines leave is not said to be the one", () => {
  const mistake = mistakesIn("golf", 1_900_202_001).find(({ index }) => index === 31);
  expect(explain(mistake.position, mistake).text).toMatch(
    /Now that 6 from the stock can lead to the 7♦ or to the 5♣, but not to both\.$/,
  );
});

test("a card is not said to carry a run that an untold move put on it", () => {
  const [mistake] = mistakesIn("freecell", 1_900_104_002);
  expect(explain(mistake.position, mistake).better.purpose).toMatch(/for Q♠ on K♦ and/);
});

test("a space is told by the card that would have won it back", () => {
  const [mistake] = mistakesIn("somerset", 7_000_019);
  const { text, better } = explain(mistake.position, mistake);
  expect(better.purpose).toBe("opens the way for 3♣ on 4♦ and 2♥ on 3♣, winning a column back");
  expect(text).toBe(
    "That filled the last empty column with the 4♦ for good: it can never get a black 5 to move on to. Now no column can ever be emptied again.",
  );
});

test("the better move begins the shortest way to move the stuck card", () => {
  const [mistake] = mistakesIn("king-albert", 9_800_001);
  expect(explain(mistake.position, mistake).better).toEqual({
    move: "AC-f",
    purpose: "opens the way for 3♥ on 4♣ and 6♦ on 7♠, emptying column 1",
  });
});

test("a wasted Queen strands a King", () => {
  const board = "Foundations: QH\nKC KD\nKS\nQD JS\n:\n:\n:\n:\nTalon: QS TC";
  expect(explainMove("golf", board, "JS-w")).toMatchObject({
    text: "That spent the tray's Queen on the J♠ instead of the K♦. Now only two of the three Kings can be cleared: each needs a Queen, and only two are left.",
    claims: [{ kind: "at-most", cards: expect.arrayContaining(["KC", "KD", "KS"]), count: 2 }],
  });
});

test("a turn of the stock can strand a card", () => {
  expect(explainMove("golf", "Foundations: 2H\nAS\n:\n:\n:\n:\n:\n:\nTalon: 9C 5D", "draw")).toMatchObject({
    text: "That turned the stock when the A♠ could have gone on the 2♥. Now the A♠ is stranded: it needs a 2, and none is left.",
    claims: [{ kind: "never-home", card: "AS" }],
    cards: ["AS", "2H"],
  });
});

test("a card played too soon is told by the later run that needed it", () => {
  const board = "Foundations: 9H\nTS\nJC 5D\n:\n:\n:\n:\n:\nTalon: 4C 9S";
  expect(explainMove("golf", board, "TS-w")).toMatchObject({
    text: "That played the table's last 10 too soon: it was the link from the stock's 9♠ to the J♣. Now the J♣ is stranded: it needs a 10 or a Queen, and none is left.",
    better: { move: "draw", purpose: "saves the 10♠ for the run 10-J on the stock's 9♠" },
  });
});

test("a choice between cards of one rank is told by what the other uncovers", () => {
  const board = "Foundations: QH\nKC\n5C KS\n:\n:\n:\n:\n:\nTalon: 6D";
  expect(explainMove("golf", board, "KC-w").text).toBe(
    "That took the wrong King: this one covers nothing and could have stayed behind, but the K♠ had to go now, to get at the 5♣ in time for the stock's 6♦. Now the K♠ is stranded: it needs a Queen, and none is left.",
  );
});

test.each([
  [
    "a card that would have held the stuck one",
    6_041_401,
    /the 10♦ could have used it to make a place for the 9♣\. Now the 9♣ /,
  ],
  [
    "a card that could not be seen",
    6_041_413,
    /^You could not have known, but .+ could have waited in the waste: the face-down 7♠ needed it\./,
  ],
])("in Klondike the text points out %s", (_, deal, words) => {
  const [mistake] = mistakesIn("klondike", deal, 100_000);
  expect(explain(mistake.position, mistake).text).toMatch(words);
});

test("drawing three, a card taken from the waste is blamed for how the stock falls", () => {
  const [mistake] = mistakesIn("klondike-3", 7_000_126);
  const { text, better } = explain(mistake.position, mistake);
  expect(text).toMatch(
    /^Taking the 6♥ so soon shifts the stock, so the next pass skips the A♥\. Now none of the cards that come up can be played/,
  );
  expect(better.purpose).toBe("leaves the 6♥ in the waste, so that the A♥ comes up in time");
});

test("drawing three, a card that never comes up is claimed, and brute force agrees", () => {
  const [{ position, ...mistake }] = mistakesIn("klondike-3", 1_900_010_055, 100_000);
  const { positions, isComplete } = reachable(position, 5 * MOST_POSITIONS);
  expect(explain(position, mistake).claims).toEqual([{ kind: "never-home", card: "2C" }]);
  expect([isComplete, positions.some((at) => topCard(at, "w") === "2C")]).toEqual([true, false]);
});

test("a trade-off is told by the run that it spoilt and the card held up, and still claims its clash", () => {
  const [mistake] = mistakesIn("golf", 1_700_000_007);
  const { text, claims, cards } = explain(mistake.position, mistake);
  expect(text).toMatch(
    /^That played the 5 too soon: it was the link .+ to the 4♥\. Now the 4♥ has to wait .+ the 8♥ beneath is still covered /,
  );
  expect(claims).toMatchObject([
    { cards: expect.arrayContaining(["8H"]), count: 3 },
    { cards: tableauOf(mistake.position) },
  ]);
  expect(cards).toEqual(["4H", "5C", "8H"]);
});

test("a card that is uncovered too late is told by the chance that its cover missed", () => {
  const mistake = mistakesIn("golf", 1_900_010_005, 100_000).find(({ index }) => index === 27);
  expect(explain(mistake.position, mistake)).toMatchObject({
    text: expect.stringMatching(
      /Now the A♦ has to wait for the stock's 2♥, five cards down, and by then the stock has no 4 or 6 left for the 5♠ beneath/,
    ),
    claims: [
      { kind: "never-home", card: "KD" },
      { cards: tableauOf(mistake.position), count: 8 },
    ],
    ending: "This run wanted the 5♠, but it is still under the A♦.",
  });
});

test("a Klondike line is told from the place that was taken to the card that is stuck", () => {
  const [mistake] = mistakesIn("klondike", 1_700_000_315);
  expect(explain(mistake.position, mistake).better.purpose).toBe(
    "keeps the way open for K♥ to an empty column, Q♠ on K♥ and J♥ on Q♠, turning up a card",
  );
});

test("in Pyramid the better move is the other partner, not a King that could go at any time", () => {
  const [mistake] = mistakesIn("pyramid", 1_700_000_010);
  expect(cardsMoved(explain(mistake.position, mistake).better.move).toSorted()).toEqual(["2H", "JS"]);
});

test("a run that can go on at once is not called broken", () => {
  const mistake = mistakesIn("golf", 1_800_060_004).find(({ index }) => index === 10);
  expect(explain(mistake.position, mistake).text).toMatch(
    /instead of the 6♣, which could not\. Now you can still clear the 6♣ with the stock's 7♥, but you need that 7 to clear the 6♦ in time/,
  );
});

test("a spoilt run is shown as far as it goes", () => {
  const board = "Foundations: 2S\nAH\n5H AD\n4C\n:\n:\n:\n:\nTalon: 6H 2C 9D";
  expect(explainMove("golf", board, "AH-w")).toMatchObject({
    attempt: ["draw"],
    ending: "This run wanted the 5♥, but it is still under the A♦.",
  });
});

test("a deal that could never be won is explained with no move to blame", () => {
  const position = dealPosition("somerset", 1);
  const { text, claims } = explain(position);
  const { positions, isComplete } = reachable(position, MOST_POSITIONS);
  expect(text).toMatch(/^The .+ can never get .+ to move to, /);
  expect(claims).toContainEqual(expect.objectContaining({ kind: "stays" }));
  expect({ isComplete, broken: falseClaims(claims, position, positions) }).toEqual({
    isComplete: true,
    broken: [],
  });
});

test("the solver's line, if it is to hand, gives the explanation that a search would", () => {
  const [mistake] = mistakesIn("somerset", 1_900_600_135);
  const { moves: solution } = solveOnce(mistake.from);
  expect(explain(mistake.position, { ...mistake, solution })).toEqual(explain(mistake.position, mistake));
});
