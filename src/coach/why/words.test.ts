import { expect, test } from "vitest";
import { explanationOf } from "../../../test/support/explanations.ts";

test.each([
  [
    "a twin that would have made a second place",
    "king-albert",
    1_800_000_002,
    /this one could already take a red 10 where it lay, .+ a red 10 as well\. Now bringing the J♠ down will cost you an empty column,/,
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
    /the 9♣ cannot meet a spare 4 in time, so it clogs the waste and buries the 10♠ .+ you run out of passes/,
  ],
  [
    "the head of a run that moves as one",
    "freecell",
    1_900_600_038,
    /a cell short of moving the 10♦ with its run,/,
  ],
  [
    "the stock before a covered card",
    "klondike-3",
    1_810_000_002,
    /^Taking this 2 so soon shifts the stock, so the next pass skips the 3♦, the place for the 2♣,/,
  ],
  [
    "a card under another in the waste",
    "klondike-3",
    1_820_000_005,
    /the K♣ .+ to get at the A♥ under it in the waste.+ so no hearts can go home/,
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
    /the run 5-6-5 from the stock's 6♦ to the 5♦\. Now that 6 from the stock can lead to the 5♦ or to the 5♠, but not to both, as no other 6 can be spared/,
  ],
  [
    "no card as lying before one that covers it",
    "raglan",
    1_800_060_004,
    /to uncover the K♥\. Now you can win an empty column and park the Q♣ there, but then the K♥ under it has nowhere to go/,
  ],
  [
    "the run that a twin would have left whole",
    "golf",
    1_810_000_001,
    /^That began the run with the wrong 3: the 3♣, which covers the 9♣, should go first, .+ a link in a long run .+ the 2♣ is stranded/,
  ],
  [
    "a run begun at the wrong place",
    "tripeaks",
    1_800_000_004,
    /starting with the J♠, the run J-10-9-8-7 takes both the 10♣ and 7♣, but this way you must choose .+ whichever you leave behind/,
  ],
  [
    "the waste card on a partner",
    "pyramid",
    1_810_000_015,
    /to take the 2♦ out of the way\. Now the 2♦ cannot meet a spare Jack in time, so it clogs the waste and buries the 5♣ when the 8♦ needs/,
  ],
  [
    "two pairs that wait for each other",
    "pyramid",
    1_700_000_086,
    /needed for another Jack, so the J♠ is left with the 2♠, and digging down to that pair uses up the one 3 that the 10♥ beneath needs/,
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
    /the J♦ has to wait for another 2 on the last pass, and by then the stock's 7s, which the 6♦ beneath needs/,
  ],
  [
    "a next chance that another card needs",
    "tripeaks",
    1_900_122_017,
    /you can still clear the K♦ with the stock's A♣, but you need that Ace to clear the face-down K♥ in time/,
  ],
  ["a run made too long to move", "freecell", 1_900_167_005, /^That made the run on the 10♥ longer,/],
  [
    "a parent that is shut in the stock",
    "klondike",
    1_900_147_001,
    /cannot get off it in time \(the other black Jack is shut in the stock, as every red Queen lies under this pile,/,
  ],
  [
    "a take-back for a card that seems free to go home",
    "klondike",
    1_900_010_038,
    /the 5♣ can never move \(you can uncover it only by taking clubs back from home\)/,
  ],
  [
    "the digging for a parent that lies free",
    "king-albert",
    1_900_800_102,
    /\(the Q♠ is used up before you get down to it\)/,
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
    /for good: it needs a red 8, and you can get one into a column only by building on the 7♣ first,/,
  ],
  [
    "the other way, and the card that it pins",
    "somerset",
    1_900_010_099,
    /Now you can move the 7♦ by putting it on the 8♠, but that pins the 8♠, so the 3♥ beneath/,
  ],
  [
    "too little room, where the stuck card lies far off",
    "somerset",
    1_900_010_158,
    /Now you stay a column short, and never have the room to dig out the A♠ in column 5\./,
  ],
  [
    "a second column, where the win needs one",
    "somerset",
    1_900_600_036,
    /when you needed both, for the 9♣ and the 10♥, .+ Now you stay a column short: you never get two empty columns at once, so you cannot dig out the A♣/,
  ],
  [
    "the column that it takes to lift the card played off again",
    "somerset",
    1_900_600_010,
    /Now moving the 3♣ means parking the 2♥ in an empty column, which leaves too little room to dig out the A♣/,
  ],
  [
    "the card covered, where that never moves again",
    "somerset",
    1_900_600_073,
    /to uncover the 10♦ for the 9♣\. Now there is never room to move both the 8♠ and the 9♦, so the 10♦ beneath/,
  ],
  [
    "both cards, where the one covered could go home",
    "raglan",
    1_902_113_001,
    /more than one empty column, and getting the 3♦ and the 4♣ out of the way ties it up for good,/,
  ],
  [
    "the half of a pair whose loss does the harm",
    "pyramid",
    1_900_600_159,
    /^That spent the J♠ on the stock's 2♠ instead of the 2♥\./,
  ],
  [
    "the blockers that outnumber their partners",
    "pyramid",
    1_900_600_188,
    /the Q♣ \(the other Queens are never free with it\), which cannot be dug out until the A♦ has gone: the 2s in the way need the J♣/,
  ],
  [
    "no digging for a partner that the move has freed",
    "pyramid",
    1_902_006_005,
    /the 8♥, with seven cards under it, has to compete for the 5s inside the pyramid/,
  ],
  [
    "the depth of the waste, where a pair was passed",
    "pyramid",
    1_900_600_042,
    /Now too many cards lie over the 10♥ in the waste to dig it out/,
  ],
  [
    "the second link of a long way",
    "klondike",
    1_900_600_478,
    /for the 10♣\. That would have let you dig out the face-down 2♥ in column 5, and in the end get a black 7 for the 6♦,/,
  ],
  [
    "the column that a long way ends in",
    "klondike",
    1_900_600_043,
    /to empty a column for the K♠\. That would have let you dig out the face-down 5♦ in column 3 to build on, .+ without which column 6 can never be dug out\./,
  ],
  [
    "the run built down from a card uncovered",
    "somerset",
    1_900_800_494,
    /to uncover the 7♦ and build down from there to a black 6 for the 5♦\./,
  ],
  [
    "a second column, where one is empty already",
    "klondike",
    1_902_117_001,
    /to empty a second column for the K♥/,
  ],
  [
    "a card that comes back from home, and its guest only once",
    "klondike",
    1_902_101_003,
    /to let the 4♦ come back down too, a place for the 3♠\./,
  ],
  [
    "the lack of a place for a parent that is in the stock",
    "klondike",
    1_900_600_322,
    /the 6♣ can never move \(by the time you get down to it, there is no way to bring down the other red 7\)/,
  ],
  [
    "the twin that takes a free parent first",
    "klondike",
    1_902_106_003,
    /\(the K♣ is needed for the other Queen, which lies on it\)/,
  ],
  [
    "the card put in a cell, where a run had to land on it",
    "freecell",
    1_900_600_133,
    /^That put the Q♠ in the last free cell for good, when the J♥ could have gone on the Q♠/,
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
    /when that cell was needed to move the J♥ and its run together, to empty a column\./,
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
    /needs an extra pass to meet the A♠, which comes round before it is uncovered/,
  ],
  [
    "the suit that a freed card leads home",
    "klondike",
    1_900_361_512,
    /free the 3♠ by taking the 2♥ off it, and so build the spades up to the face-down 9♠\. Now the 9♠ can never go home/,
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
    /Now the 5♣ can never go home, nor get a red 6 to move to, so/,
  ],
  [
    "the card that would have brought up the one locked out",
    "klondike-3",
    1_900_361_511,
    /skips the 6♥, the card that lies on the 2♣\. Now nothing that you can play brings the 2♣/,
  ],
  [
    "partners that lie on or under a card",
    "pyramid",
    1_900_010_122,
    /have only the 7♠ between them, as the other two 7s lie on or under both/,
  ],
])("the text blames %s", (_, game, deal, words) => {
  expect(explanationOf(game, deal).text).toMatch(words);
});

test.each([
  [
    "a card that only its run could reach",
    "golf",
    1_900_010_028,
    14,
    /Now even the best play leaves the K♦, with all that lies under it: the stock has no Queen, and any other run to it strands an 8 or a 4\./,
  ],
  [
    "a card that cannot be dug out in time",
    "golf",
    1_900_600_090,
    24,
    /you cannot dig down to the 2♠ beneath before the stock's last Ace goes by, and it is stranded/,
  ],
  [
    "a wait that outlasts the stock's other cards",
    "golf",
    1_900_600_010,
    22,
    /the stock's 2♥, ten cards down, and by then the stock has no Queen left, so the K♦ beneath is stranded/,
  ],
  [
    "a column that opens too late",
    "golf",
    1_900_600_058,
    20,
    /so column 5 opens too late: the stock's last 6 or 8 goes by before you get down to the 7♠\./,
  ],
  [
    "a card that the run can still reach, and the link which that spends",
    "golf",
    1_902_013_004,
    28,
    /Now you can still reach the J♣, by 9-8-7-8-9-10-J, but that uses up the 8♦, which you need later for the run 8-9-8-9/,
  ],
  [
    "the first card of the stock that would do, though the best play left passes it",
    "golf",
    1_900_600_091,
    32,
    /Now you can still clear the 10♠ with the stock's 9♥, but you need that 9 to clear the 10♣ in time\./,
  ],
  [
    "no more stranded cards than the move cost",
    "golf",
    1_902_006_002,
    22,
    /Now the K♥ is stranded: it needs a Queen/,
  ],
  [
    "a run of which no card goes late",
    "golf",
    1_900_600_104,
    7,
    /a link in the run 4-3-2-A from the stock's 5♦ to the A♦\. Now the A♦ needs a 2 from elsewhere/,
  ],
  [
    "two cards that each wait for the other",
    "klondike",
    1_900_600_203,
    58,
    /to build the clubs up to the 7♣\. Now the 5♦ needs the other black 6 .+ the face-down 4♦ to go home, and both lie under the 7♣, the very card that is waiting\./,
  ],
  [
    "a parent that lies under the card which waits",
    "klondike",
    1_900_600_045,
    68,
    /needs the other red 5 to get off again, and that lies under the 7♦/,
  ],
  [
    "the column that a parent would be built on",
    "klondike",
    1_900_600_137,
    26,
    /\(the other red 4 is in the stock, and bringing it down buries column 7\)/,
  ],
  [
    "a far card by its column",
    "klondike",
    1_900_800_364,
    24,
    /on the way to digging out column 7\. .+ lies deep in column 7, the very one that you need to open\./,
  ],
  [
    "a parent that has to go home too",
    "klondike",
    1_900_800_391,
    41,
    /\(the other black 5 has to go home too,/,
  ],
  [
    "the King that wins its column back",
    "klondike",
    1_900_600_117,
    90,
    /the K♣ would win it back, since the face-down 4♥ under it can move on\./,
  ],
  [
    "a spare parent in the stock",
    "klondike",
    1_900_600_156,
    44,
    /\(the other black 9 is in the stock, with no red 10 to go on\)/,
  ],
  [
    "the card that would pin the twin played",
    "klondike",
    1_900_600_197,
    23,
    /to take the face-down 3♠, which would otherwise pin the 4♦/,
  ],
  [
    "the card at which a suit stops",
    "klondike",
    1_900_600_014,
    91,
    /a place for the card on the 3♠\. Now the 3♠ can never go home, nor any higher spade\./,
  ],
  [
    "a card of the waste that is uncovered too soon",
    "klondike-3",
    1_900_600_125,
    88,
    /uncovers the J♦ while there is no place for it, and later passes skip that Jack, the card that lies on the 2♠\./,
  ],
  [
    "the later card that an earlier one waits for",
    "klondike-3",
    1_900_600_179,
    45,
    /skips the Q♣, which you need to make places for the cards that block the 4♣/,
  ],
  [
    "a card that is skipped once its place is made",
    "klondike-3",
    1_900_600_136,
    22,
    /once the 10♠ is played, the draw skips the card that goes on it, the 9♦/,
  ],
  [
    "a card that is left in its cell",
    "freecell",
    1_900_600_001,
    36,
    /the 5♣ stays in its cell until you can spare an empty column/,
  ],
  [
    "a partner that cannot wait",
    "pyramid",
    1_900_600_175,
    19,
    /the 7♣ \(the other 7 is under it\), and that cannot wait so long: it covers the 2♠/,
  ],
  [
    "partners that lie under the cards which need them",
    "pyramid",
    1_900_600_092,
    9,
    /those inside are trapped under these very Aces/,
  ],
  [
    "a host that the card beneath needed",
    "golf",
    1_900_600_076,
    14,
    /clear the 6♠ with the stock's last 7, but that leaves no 7 or 9 to spare for the 8♦ beneath/,
  ],
  [
    "the run that a covered card misses",
    "golf",
    1_900_600_003,
    28,
    /the 7♥ beneath is still covered when the stock's 9♥ offers the run 8-7-8-7/,
  ],
  [
    "the later card that a covered one has to take",
    "golf",
    1_900_600_072,
    1,
    /goes by, and has to take the 10 that a Jack needs\./,
  ],
  [
    "later cards that cannot be spared",
    "golf",
    1_900_600_017,
    8,
    /goes by, and no later Queen can be spared for it\./,
  ],
  [
    "the cards that are stranded in place of one",
    "golf",
    1_900_600_104,
    7,
    /however you get it one, another Ace or a King is stranded instead\./,
  ],
  [
    "a free twin that cannot be the link",
    "golf",
    1_900_600_057,
    20,
    /\(the other free 5 is needed before then\)\. .+ strands the 2♦\./,
  ],
  [
    "a card of the stock that two now want",
    "tripeaks",
    1_900_600_377,
    22,
    /the J♦ has to take the stock's Q♥ instead, which the K♥ needs\./,
  ],
  [
    "a card played that could have waited",
    "golf",
    1_900_600_005,
    30,
    /on a Jack that could have waited, when the 9♣ would have uncovered the Q♥/,
  ],
  [
    "the column under an uncovered card",
    "somerset",
    1_900_600_135,
    3,
    /to uncover the 8♣ and empty column 2\./,
  ],
  [
    "the better use of a cell",
    "freecell",
    1_900_600_008,
    4,
    /; the 5♥ could have used that cell to uncover the 7♣ for the 6♥\./,
  ],
  [
    "a card that shifts the draw by leaving",
    "klondike-3",
    1_900_600_002,
    73,
    /shifts the draw so that the Q♠ comes up when you need it for the J♦\./,
  ],
  [
    "a card that lies under the pin, and not under its other parent",
    "klondike",
    1_900_600_234,
    43,
    /covered in column 2, and the 5 cannot go home before the face-down A♣, under this pile\), so the 7♠ never moves/,
  ],
  [
    "a card that a pin keeps from its one way out",
    "klondike",
    1_900_600_090,
    16,
    /the 4♦ never gets a black 5 to move to, so it had to stay free to go home\./,
  ],
  [
    "a cell that can be won back",
    "freecell",
    1_900_600_012,
    6,
    /you can still win a cell back, but never two free cells at once,/,
  ],
  [
    "the first card to need the last cell",
    "freecell",
    1_900_600_016,
    19,
    /so the 8♠ has nowhere to go to empty column 5\./,
  ],
  [
    "the column that a stuck card keeps",
    "somerset",
    1_900_600_135,
    3,
    /to move both the 6♠ and the 7♥, so column 2 can never be emptied\./,
  ],
  [
    "a run that is missed",
    "golf",
    1_900_600_003,
    28,
    /the 7♥ beneath is still covered when the stock's 9♥ offers the run 8-7-8-7\./,
  ],
  [
    "a card of the stock that is missed",
    "golf",
    1_900_600_004,
    5,
    /the 9♦ beneath is still covered when the stock's 10♣ goes by\.$/,
  ],
  [
    "the cards of the stock that come too soon",
    "golf",
    1_900_600_184,
    7,
    /the stock's first 2 or 4 that it can reach is twelve cards down/,
  ],
  [
    "the run between two cards of a rank",
    "tripeaks",
    1_900_600_029,
    25,
    /would have turned up one card and run 2-A-2, clearing the 2♦\./,
  ],
  ["a run that is too long to spell", "golf", 1_907_012_001, 6, /offers a run of 18 cards\./],
  [
    "no later card, when all go by too soon",
    "golf",
    1_907_013_004,
    16,
    /and by then the stock has no Ace or 3 left for the 2♦ beneath\.$/,
  ],
])("the text tells of %s", (_, game, deal, move, words) => {
  expect(explanationOf(game, deal, move).text).toMatch(words);
});

test("a card that is played to get at another is not said to be skipped", () => {
  expect(explanationOf("klondike-3", 1_900_411_005).text).toMatch(
    /gave the last free black 6 to the 5♥, which could have waited in the waste/,
  );
});

test("a card that can still go at once is not said to wait", () => {
  expect(explanationOf("tripeaks", 1_900_410_010).text).toMatch(
    /^(?!.*(has to|must) wait).* Now the Q♦ needs a Jack or a King from elsewhere,/,
  );
});

test("a card that can still go home is not said to lack the room to be dug out", () => {
  expect(explanationOf("somerset", 1_902_015_009).text).toMatch(/^(?!.*out the A♥).*the 6♠ .* Now /);
});

test.each([
  ["a parent that is in a column already", "raglan", 1_903_015_002, /and so have the 5♦ ready for the 4♣\./],
  ["colour, where suits build", "morehead", 1_903_004_001, /could later have moved to a Jack,/],
  [
    "a card of the table that could take a waiting one",
    "tripeaks",
    1_903_006_006,
    /the 5♣ has to wait for a later run \(the stock's next 4 or 6 is 21 cards down\)/,
  ],
  [
    "a parent that lies on the card which needs it",
    "klondike",
    1_900_800_216,
    /K♠, which could move on and then take the face-down Q♥ from under it\./,
  ],
  [
    "plays that would still bring a card up",
    "klondike-3",
    1_907_015_002,
    /shifts the stock, so you can no longer get at the 2♥\./,
  ],
  [
    "a card that is covered, as a place for the one beneath",
    "raglan",
    1_907_001_004,
    /had to be moved to uncover the 6♦\. Now/,
  ],
  ["a rival of the same rank", "tripeaks", 1_907_014_002, /has to take the 2 that another Ace needs\./],
  [
    "a run that needed the card played",
    "tripeaks",
    1_907_012_005,
    /still covered when the stock's A♠ goes by, and with it the run 2-A-2\./,
  ],
  [
    "partners inside the pyramid, when one will serve",
    "pyramid",
    1_907_015_007,
    /too few of those inside can be freed/,
  ],
  [
    "which card of a pair was the wrong one",
    "pyramid",
    1_907_004_002,
    /^That used the wrong 9: the 9♦ was needed/,
  ],
])("the text does not mislead about %s", (_, game, deal, words) => {
  expect(explanationOf(game, deal).text).toMatch(words);
});

test("the better move names cards that bring another up only if they are enough to", () => {
  expect(explanationOf("klondike-3", 1_900_800_302).better.purpose).toMatch(
    /so that the 4♠ comes up in time/,
  );
  expect(explanationOf("klondike-3", 1_900_600_015).better.purpose).toMatch(
    /playing the Q♠ brings up the A♥/,
  );
});
