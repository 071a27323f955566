import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fallibleTries, seededRandom } from "../../scripts/catalogue/difficulty.ts";
import { carelessTries, everyFirstMoveWins } from "../../scripts/catalogue/forgiveness.ts";
import { advisedGlance } from "../../scripts/catalogue/glance.ts";
import { hardness } from "../../scripts/catalogue/grading.ts";
import { censusSize, SIZES } from "../../scripts/catalogue/sizes.ts";
import { readData } from "../../test/support/coach.ts";
import { reference } from "../../test/support/fixtures.ts";
import { GRADES } from "../attempt/attempt.ts";
import { GAME_IDS } from "../games/position.ts";
import { dealPosition } from "../games/referee.ts";
import { ALL_GAMES } from "../games/registry.ts";
import { isFairGame } from "../games/view.ts";
import { solve } from "../solver/solve.ts";
import { GRADED_VARIANTS, gradedDeals, packCatalogue, unpackCatalogue } from "./catalogue.ts";
import { dailyDeal } from "./daily.ts";
import { playFairly } from "./fair/game.ts";
import { winnableShare } from "./share.ts";

/** A digest of each whole list, and the deal for 25 December 2026. These must never change. */
const FROZEN = {
  somerset: ["552b952ddee4fa39", 1000049],
  morehead: ["b1926eafd28d8232", 1000037],
  "king-albert": ["cd6e744636d31c09", 1000037],
  raglan: ["e4602e415124f0d3", 1000032],
  freecell: ["1251e3233221d8bc", 1000031],
  klondike: ["995ffef1cb5ec093", 1000034],
  "klondike-3": ["c9885019207d2516", 1000034],
  golf: ["c2827e5fd18376c7", 1000070],
  tripeaks: ["edb4b262bab515b5", 1000028],
  pyramid: ["0310f721cef1cb27", 1000043],
  spider: ["c9032b0ad5e5e313", 1000034],
};

/** Blake and Gent, "The Winnability of Klondike Solitaire and Many Other Patience Games". */
const PUBLISHED = {
  somerset: 0.53725,
  golf: 0.45109,
  "king-albert": 0.68542,
  raglan: 0.81226,
  "klondike-3": 0.81945,
  klondike: 0.9048,
  freecell: 0.999989,
  "freecell:cells=0": 0.002137,
  "freecell:cells=2": 0.79544,
  "freecell:cells=3": 0.993583,
  "freecell:build=suit": 0.75053,
};
const PUBLISHED_FOR_ONE_CELL = 0.19348;

const FORGIVING = ["somerset", "morehead", "king-albert", "raglan", "freecell"];

const sampleOf = (deals, count) => fc.sample(fc.noBias(fc.constantFrom(...deals)), count);

test("a catalogue gives each grade's deals in order", () => {
  const catalogue = { grades: "h-em-e", gentle: [2, 9] };
  expect(GRADES.map((grade) => gradedDeals(catalogue, grade))).toEqual([[2, 9], [3, 6], [4], [1]]);
});

describe.each(GAME_IDS)("%s", (game) => {
  const catalogue = readData(`catalogue/${game}`);
  const [gentle, ...grades] = GRADES.map((grade) => gradedDeals(catalogue, grade));
  const daily = readData(`daily/${game}`);

  test("the catalogue is big enough, in every grade", () => {
    const least = game === "somerset" || game === "golf" ? 5000 : isFairGame(game) ? 900 : 2000;
    const all = [...gentle, ...grades.flat()];
    expect(all.length).toBeGreaterThanOrEqual(least);
    expect(new Set(all).size).toBe(all.length);
    expect(gentle).toHaveLength([...FORGIVING, "golf"].includes(game) ? 300 : 0);
    for (const deals of grades) expect(deals.length).toBeGreaterThan(least / 4);
  });

  test("a sample of graded and daily deals can be won", () => {
    for (const deal of [...grades, daily.deals].flatMap((deals) => sampleOf(deals, 2))) {
      expect(solve(dealPosition(game, deal)).verdict, `deal ${deal}`).toBe("winnable");
    }
  });

  test("a sample's difficulties rise with its grades", () => {
    const [easy, medium, hard] = grades
      .map((deals) => sampleOf(deals, 1)[0])
      .map((deal) => hardness(dealPosition(game, deal), deal));
    expect(easy).toBeLessThan(medium);
    expect(medium).toBeLessThan(hard);
  });

  test("each grade has a figure to describe it, and they run in order", () => {
    const { measure, means } = readData("grades")[game];
    expect(Object.keys(means)).toEqual(GRADES.filter((grade) => gradedDeals(catalogue, grade).length > 0));
    const rising = Object.values(means).map((mean) => (measure === "left" ? mean : -mean));
    expect(rising).toEqual(rising.toSorted((a, b) => a - b));
  });

  test("the daily list is frozen, and shares no deal with the catalogue", () => {
    const digest = createHash("sha256").update(JSON.stringify(daily)).digest("hex").slice(0, 16);
    expect([digest, dailyDeal(daily, "2026-12-25")]).toEqual(FROZEN[game]);
    expect(new Set(daily.deals).size).toBe(731);
    expect(Math.min(...daily.deals)).toBeGreaterThan(Math.max(catalogue.grades.length, ...gentle));
  });
});

test.each(GAME_IDS.filter((game) => !["freecell", "spider"].includes(game)))(
  "%s lists no deal known to be lost",
  (game) => {
    const { grades, gentle } = readData(`catalogue/${game}`);
    const lost = reference(game).filter(({ verdict }) => verdict === "unwinnable");
    expect(lost.length).toBeGreaterThan(0);
    expect(lost.filter(({ deal }) => grades[deal - 1] !== "-" || gentle.includes(deal))).toEqual([]);
  },
);

test.each([
  ["klondike", "klondike"],
  ["klondike-3", "klondike-3"],
  ["tripeaks", "tripeaks"],
  ["pyramid", "pyramid"],
  ["golf-face-down", "golf"],
])("%s has 200 deals or more in each grade, and the fair player wins a sample", (name, game) => {
  for (const grade of ["easy", "medium", "hard"]) {
    const deals = gradedDeals(readData(`catalogue/${name}`), grade);
    expect(deals.length).toBeGreaterThanOrEqual(200);
    for (const deal of sampleOf(deals, 1))
      expect(playFairly(dealPosition(game, deal)).score, `deal ${deal}`).toBe(0);
  }
});

test.each(FORGIVING)(
  "a sample of Gentle deals of %s forgives any first move, and most careless starts",
  (game) => {
    const starts = sampleOf(readData(`catalogue/${game}`).gentle, 4).map((deal) => dealPosition(game, deal));
    expect(starts.every(everyFirstMoveWins)).toBe(true);
    const random = seededRandom(20261225);
    const tries = starts.flatMap((start) => Array.from({ length: 5 }, carelessTries(start, random)));
    expect(tries.filter(Boolean).length / tries.length).toBeGreaterThanOrEqual(0.85);
  },
);

test("a sample of Gentle deals of Golf has par 0, and is usually nearly cleared by following the advice", () => {
  const starts = sampleOf(readData("catalogue/golf").gentle, 6).map((deal) => dealPosition("golf", deal));
  expect(starts.map((start) => solve(start).par)).toEqual(starts.map(() => 0));
  const random = seededRandom(20261225);
  const left = starts.flatMap((start) =>
    Array.from({ length: 5 }, fallibleTries(start, random, advisedGlance)),
  );
  expect(left.filter((cards) => cards <= 2).length).toBeGreaterThan(left.length / 2);
});

test.each(Object.entries(PUBLISHED))("our interval for %s holds the published share", (game, published) => {
  const { low, high } = winnableShare(readData("figures").shares[game]);
  expect(published).toBeGreaterThan(low);
  expect(published).toBeLessThan(high);
});

test("our interval for one cell lies above the published share, as docs/performance.md reports", () => {
  const { low } = winnableShare(readData("figures").shares["freecell:cells=1"]);
  expect(100 * (low - PUBLISHED_FOR_ONE_CELL)).toBeCloseTo(0.27, 2);
});

test.each(ALL_GAMES)("the share of $variant counts every deal of its sample", (game) => {
  const { deals, winnable, unwinnable, unknown } = readData("figures").shares[game.variant];
  expect([deals, winnable + unwinnable + unknown]).toEqual([censusSize(game).deals, deals]);
});

test.each(GAME_IDS)("the catalogue of %s is the same once packed into its page", (game) => {
  const catalogue = readData(`catalogue/${game}`);
  expect(packCatalogue(catalogue)).not.toMatch(/[<&]/);
  for (const grade of GRADES)
    expect(gradedDeals(unpackCatalogue(packCatalogue(catalogue)), grade)).toEqual(
      gradedDeals(catalogue, grade),
    );
});

test.each([["spider", "spider"], ...Object.entries(GRADED_VARIANTS)])(
  "a sample of the graded deals in %s is won on a small budget, so no line is shipped",
  (name, variant) => {
    const budget = { nodes: SIZES[name].gradedNodes, memoryBytes: 64 * 2 ** 20 };
    for (const grade of ["easy", "medium", "hard"]) {
      const deals = gradedDeals(readData(`catalogue/${name}`), grade);
      expect(deals.length).toBeGreaterThan(500);
      expect(solve(dealPosition(variant, sampleOf(deals, 1)[0]), budget).verdict).toBe("winnable");
    }
  },
);
