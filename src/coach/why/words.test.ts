import { expect, test } from "vitest";
import { mistakesIn } from "../../../bench/coach/mistakes.ts";
import { explain } from "./why.ts";

test.each([
  [
    "a twin that would have made a second place",
    "king-albert",
    1_800_000_002,
    /one more place for a red 10, on the way to an empty column\. Now you can never get the two empty columns/,
  ],
  ["a card that uncovers the stuck one's parent", "morehead", 1_900_010_012, /the K♦, a place for the Q♣\./],
  ["the parent before the stock", "klondike-3", 1_700_001_046, /red King.+ face-down Q♣ needed/],
  [
    "the one partner that is left",
    "pyramid",
    1_700_001_005,
    /the 7♥, lies under two 3s, which cannot both get a 10 until the 6♦ has gone/,
  ],
  [
    "the stock, where a twin has other partners",
    "pyramid",
    1_700_001_255,
    /the 9♣ will lie over the 10♠ in the waste .+ you run out of passes/,
  ],
  [
    "the head of a run that moves as one",
    "freecell",
    1_810_000_003,
    /a cell short of moving the 4♥ with its run,/,
  ],
  ["the stock before a covered card", "klondike-3", 1_810_000_002, /^Taking the 2♦ so soon shifts the stock/],
  [
    "a card under another in the waste",
    "klondike-3",
    1_820_000_005,
    /the K♣ .+ to get at the A♥ behind it in the stock.+ so no hearts can go home/,
  ],
  [
    "a covered card, where the threes alone do not lose",
    "klondike-3",
    1_800_030_004,
    /^That covered the 4♦ with a card that could have waited in the waste/,
  ],
  [
    "a run that only a long search finds",
    "golf",
    1_800_020_001,
    /it was a link in a run of three on the stock's 6♦\. Now that run takes only one card/,
  ],
  [
    "no card as lying before one that covers it",
    "raglan",
    1_800_060_004,
    /to uncover the K♥\. Now you can move the Q♣ by putting it in an empty column, but then the K♥ under it has nowhere to go/,
  ],
  [
    "the run that a twin would have begun",
    "golf",
    1_810_000_001,
    /^That took the wrong 3: the 3♣'s run would have uncovered the 6♣ in time for a run of ten/,
  ],
  [
    "a run begun at the wrong place",
    "tripeaks",
    1_800_000_004,
    /starting with the J♠, the run J-10-9-8-7-8 takes both the 10♣ and 8♠, but this way you must choose/,
  ],
  [
    "the waste card on a partner",
    "pyramid",
    1_810_000_015,
    /to remove the 2♦\. Now the 2♦ will lie over the 5♣ in the waste when the 8♦ needs/,
  ],
  [
    "two pairs that wait for each other",
    "pyramid",
    1_700_000_086,
    /the J♠ has to pair with the 2♠, but the 3♣ must go first, and the only 10 to spare for that lies under the J♠/,
  ],
  [
    "a partner that comes a pass too late",
    "pyramid",
    1_700_000_006,
    /the 8♣, .+ cannot be uncovered in time for a 5 until the last pass/,
  ],
  [
    "a King left on the waste",
    "pyramid",
    1_700_000_049,
    /the K♦ could have been removed\. Now the K♦ gets covered, and will bury the A♥ in the waste/,
  ],
  [
    "a cover that waits for the last pass",
    "pyramid",
    1_900_145_010,
    /the J♦ cannot go until the stock's 2 comes round on the last pass, and by then the stock's 7s, which the 6♦ beneath needs/,
  ],
  [
    "a next chance that another card needs",
    "tripeaks",
    1_900_122_017,
    /the first chance left for the K♦ is the stock's first Ace, which the face-down K♥ needs too/,
  ],
  ["a run made too long to move", "freecell", 1_900_167_005, /^That made the run on the 10♥ a card longer/],
  [
    "a parent that is shut in the stock",
    "klondike",
    1_900_147_001,
    /the other black Jack \(shut in the stock, as every red Queen lies under this pile\)/,
  ],
  [
    "a column, where the stuck card lies far off",
    "klondike",
    1_900_010_046,
    /Now any other way into column 7 jams, and the face-down A♣ there stays buried for good\.$/,
  ],
  [
    "a take-back for a card that seems free to go home",
    "klondike",
    1_900_010_038,
    /the 5♣ can never move \(you can uncover it only by taking clubs back from home\)/,
  ],
  [
    "the digging for a parent that lies free",
    "klondike-3",
    1_900_125_027,
    /\(the K♥ is used up before you get down to it\)/,
  ],
  [
    "a parent that never leaves the reserve",
    "raglan",
    1_900_010_012,
    /\(the other black 9 can never be brought down\)/,
  ],
  [
    "no such thing where a parent can come down",
    "raglan",
    1_900_108_004,
    /for good: it needs a red 8, and you cannot dig one out without parking another card on the 7♣\./,
  ],
  [
    "the other way, and the card that it pins",
    "somerset",
    1_900_010_099,
    /Now you can move the 7♦ by putting it on the 8♠, but that pins the 8♠, so the 3♥ beneath/,
  ],
  [
    "a card that every way to a column pins",
    "somerset",
    1_900_010_158,
    /Now every way to get an empty column puts a card on the J♠ and pins it/,
  ],
  [
    "parents that stay in the reserve",
    "raglan",
    1_900_010_007,
    /a red Queen to move on to \(there is no way to bring one down from the reserve\)/,
  ],
  [
    "the last cell, where a run needed it",
    "freecell",
    1_900_010_029,
    /when it was needed to move the J♥ and its run together, to empty a column\./,
  ],
  [
    "no run that is yet to be built",
    "freecell",
    1_900_405_003,
    /to move the 6♣ later, with a run built on it, to uncover the A♠\. Now (?!.*its run)/,
  ],
  [
    "one partner as one",
    "pyramid",
    1_900_401_007,
    /is left with the A♠, which comes round earlier in each pass/,
  ],
  [
    "a near gain that a far column needed",
    "klondike",
    1_900_010_045,
    /to empty a column for the K♦\. Now you cannot do that and still dig out column 7,/,
  ],
  [
    "the card at which a suit stops",
    "klondike",
    1_900_361_512,
    /free the 3♠ by taking the 2♥ off it\. Now the 3♠ can never go home, nor any higher spade\./,
  ],
  [
    "a near stuck card before a far one",
    "klondike",
    1_900_364_009,
    /Now the 3♠ can never move, so column 3 can never be emptied for a King\./,
  ],
  [
    "no take-back where the card is simply covered",
    "klondike",
    1_900_323_523,
    /Now the 5♣ can never go home or move, so/,
  ],
  [
    "the card that would have brought up the one locked out",
    "klondike-3",
    1_900_361_511,
    /skips the 6♥, and playing that was the way to the 2♣\. Now nothing that you can play brings the 2♣/,
  ],
  [
    "partners that lie on or under a card",
    "pyramid",
    1_900_010_122,
    /have only the 7♠ between them, as the other two 7s lie on or under both/,
  ],
])("the text blames %s", (_, game, deal, words) => {
  const [mistake] = mistakesIn(game, deal, 100_000);
  expect(explain(mistake.position, mistake).text).toMatch(words);
});

test.each([
  [
    "never starts",
    "golf",
    1_900_010_028,
    14,
    /start of a run of six on the stock's 9♣\. Now that run never starts \(the other 10s are out of reach\)/,
  ],
  [
    "cannot be reached",
    "golf",
    1_900_010_008,
    24,
    /run of four from the stock's 5♥\. Now the 4♥ cannot be reached by then, so that run is lost/,
  ],
  [
    "is missed by a card that waits",
    "tripeaks",
    1_900_010_067,
    24,
    /the 4♣ cannot go until the stock's 3 is turned, so the face-down 5♥ beneath misses the run 7-6-5/,
  ],
])("the text tells of a run that %s", (_, game, deal, move, words) => {
  const mistake = mistakesIn(game, deal, 100_000).find(({ index }) => index === move);
  expect(explain(mistake.position, mistake).text).toMatch(words);
});

test("a card that is played to get at another is not said to be skipped", () => {
  const [mistake] = mistakesIn("klondike-3", 1_900_411_005, 100_000);
  expect(explain(mistake.position, mistake).text).toMatch(/gave the last free black 6 to the 5♥/);
});

test("a card that can still go at once is not said to wait", () => {
  const [mistake] = mistakesIn("tripeaks", 1_900_410_010, 100_000);
  expect(explain(mistake.position, mistake).text).toMatch(
    /the J♥, with three cards under it, must go some other way/,
  );
});
