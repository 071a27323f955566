import { describe, expect, test } from "vitest";
import { fallibleGame } from "../../../scripts/catalogue/difficulty.ts";
import { lineOf } from "../../../test/support/coach.ts";
import { KLONDIKE_30 } from "../../../test/support/fixtures.ts";
import { truncate } from "../../attempt/line.ts";
import { FAIR_GAME_IDS, withCards } from "../../games/view.ts";
import { deal, legalMoves, play, review } from "../../index.ts";
import { toEnd } from "../../solver/solve.ts";
import { cardsIn } from "../why/phrases.ts";
import { examine, reviewFairly } from "./review.ts";
import { unseenAtEnd } from "./unseen.ts";

const LIMITS = { nodes: 200_000, stockFaceDown: true };

test("in Klondike 30, 3C-t7 loses the deal, and is bad luck", () => {
  const moves = [...KLONDIKE_30, "3C-t7"];
  const { mistakes, chances } = review(deal("klondike", 30), moves);
  expect(mistakes).toMatchObject([{ index: 71, move: "3C-t7", better: "3S-t7", luck: true }]);
  const { card, reason, chanceBefore, chanceAfter } = mistakes[0].fair;
  expect(unseenAtEnd(lineOf("klondike", 30, KLONDIKE_30))).toContain(card);
  expect(cardsIn(reason)).toEqual([card]);
  expect(chanceBefore - chanceAfter).toBeLessThan(0.05);
  expect(chances).toHaveLength(moves.length + 1);
});

test("a King that takes the only space from one that would turn a card up is a mistake", () => {
  const start = deal("klondike", 5002);
  const [mistake] = review(start, fallibleGame(start, 5002).slice(0, 75), LIMITS).mistakes;
  expect(mistake).toMatchObject({
    move: "KC-t6",
    luck: false,
    fair: { reason: "It fills the empty column that the K♥ needed." },
  });
  expect(mistake.fair.chanceBefore - mistake.fair.chanceAfter).toBeGreaterThan(0.2);
});

test("in TriPeaks 12, the choice between two Kings is explained by the cards that wait on each", () => {
  const opening =
    "draw 3D-w 2D-w 3H-w draw 8H-w draw 8D-w draw draw QH-w JH-w draw AS-w 2C-w 3S-w 2H-w draw JS-w QC-w";
  const [{ luck, fair }] = review(deal("tripeaks", 12), `${opening} KS-w`).mistakes;
  expect([luck, fair.better]).toEqual([false, "KC-w"]);
  expect(fair.reason).toBe("It takes the K♠, with two cards waiting on it, and leaves the K♣, with five.");
});

test("games that hide nothing get no fair review, and nor does Golf unless its stock is face down", () => {
  const draws = ["draw", "draw", "draw", "draw"];
  const found = review(deal("golf", 4), draws);
  expect(found.mistakes.length).toBeGreaterThan(0);
  expect(JSON.stringify(found)).not.toMatch(/luck|fair|chances|misjudged/);
  expect(review(deal("golf", 4), draws, LIMITS).mistakes[0]).toHaveProperty("luck");
});

describe.each(FAIR_GAME_IDS)("reviews of careless games of %s", (game) => {
  const reviews = (game === "pyramid" ? [5003, 5008] : [5001, 5002]).map((number) => {
    const moves = fallibleGame(deal(game, number), number);
    return { line: lineOf(game, number, moves), moves, ...review(deal(game, number), moves, LIMITS) };
  });
  const misjudgements = reviews.flatMap(({ line, mistakes, misjudged }) =>
    [
      ...misjudged,
      ...mistakes.flatMap(({ index, fair, luck }) => (fair && !luck ? { index, ...fair } : [])),
    ].map((found) => ({ ...found, line, unseen: unseenAtEnd(truncate(line, found.index - 1)) })),
  );

  test("find mistakes, each with a legal better move, a real fall, and words that name no unseen card", () => {
    expect(misjudgements.length).toBeGreaterThan(0);
    for (const { line, index, better, reason, purpose, unseen, ...odds } of misjudgements) {
      const before = play(
        line.start,
        line.steps.slice(0, index - 1).map(({ move }) => move),
      );
      expect(legalMoves(before)).toContain(better);
      expect(odds.chanceBefore - odds.chanceAfter >= 0.079 || odds.leftAfter - odds.leftBefore >= 0.65).toBe(
        true,
      );
      expect(
        cardsIn(reason + purpose).filter((card) => unseen.includes(card)),
        reason,
      ).toEqual([]);
    }
  });

  test("judge a move alike however the unseen cards lie", () => {
    const [{ line, index, unseen }] = misjudgements;
    const reversed = (card) => unseen.toReversed()[unseen.indexOf(card)] ?? card;
    const steps = line.steps.map((step) => ({ ...step, position: withCards(step.position, reversed) }));
    const twin = { start: withCards(line.start, reversed), steps };
    expect(toEnd(examine({ line: twin, index }, false))).toEqual(toEnd(examine({ line, index }, false)));
  });

  test("list a move that lost the deal once only", () => {
    for (const { mistakes, misjudged } of reviews) {
      const indexes = [...mistakes, ...misjudged].map(({ index }) => index);
      expect(new Set(indexes).size).toBe(indexes.length);
    }
  });
});

test("a fair review judges the blamed move first, and its progress only rises", () => {
  const line = lineOf("tripeaks", 5002, fallibleGame(deal("tripeaks", 5002), 5002).slice(0, 12));
  const states = [...reviewFairly(line, [{ line, index: 1 }])].filter(Boolean);
  expect(states[0]).toMatchObject({ blamed: [{ index: 1 }], chances: [] });
  const shares = states.map(({ done }) => done);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeLessThan(1);
});
