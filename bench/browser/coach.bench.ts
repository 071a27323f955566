import { readFileSync } from "node:fs";
import { fallibleGame } from "../../scripts/catalogue/difficulty.ts";
import { gradedDeals } from "../../src/coach/catalogue.ts";
import type { Move } from "../../src/games/move.ts";
import { GAME_IDS, type GameId } from "../../src/games/position.ts";
import { FAIR_GAME_IDS } from "../../src/games/view.ts";
import { deal, legalMoves, play, solve } from "../../src/index.ts";
import { PHONE, test } from "../../test/browser/support/test.ts";
import { mistakesIn, UNTUNED_DEAL } from "../coach/mistakes.ts";
import { reportTail, reportTimes, slowDown, timesUntil, timeUntil } from "./measuring.ts";

const LOOKING_MS = 1500;
const LANDING_MS = 500;
const SOUND_MOVES = 20;
const RECORD_LENGTH = 60;
const SAMPLE = 9;
const EXPLANATIONS = 20;
const VERDICT = ".verdict p";

test.use({ ...PHONE, settings: { speed: "normal" } });
test.beforeEach(({ page }) => slowDown(page));

/** The first few deals of each grade. */
function sampleOf(game: GameId): number[] {
  const catalogue = JSON.parse(readFileSync(`data/catalogue/${game}.json`, "utf8"));
  const count = game === "somerset" || game === "golf" ? 5 : 3;
  return (["easy", "medium", "hard"] as const).flatMap((grade) =>
    gradedDeals(catalogue, grade).slice(0, count),
  );
}

/** A game that starts well and goes astray: the solver's opening, then moves picked without thought. */
function strayRecord(game: GameId, number: number): Move[] {
  const moves = solve(deal(game, number)).moves.slice(0, game === "golf" ? 0 : SOUND_MOVES);
  for (let position = play(deal(game, number), moves); moves.length < RECORD_LENGTH; ) {
    const choices = legalMoves(position);
    const move = choices[game === "golf" ? 0 : (moves.length * 7) % choices.length];
    if (!move) break;
    moves.push(move);
    position = play(position, [move]);
  }
  return moves;
}

const reviewOf = (moves: readonly Move[]) => ({ fragment: `moves=${moves.join("+")}` });

for (const game of GAME_IDS) {
  test(`hints in ${game}`, async ({ page, player }) => {
    const timeHint = async () => {
      const time = await timeUntil(page, { button: "Hint" }, ".tool[data-lit=true]");
      if ((await page.locator(".arrows .advice").count()) === 0)
        await timeUntil(page, { button: "Hint" }, ".arrows .advice");
      await timeUntil(page, { button: "Hint" }, ".arrows:empty");
      return time;
    };
    const times = { atDeal: [] as number[], later: [] as number[], midGame: [] as number[] };
    for (const number of sampleOf(game)) {
      await player.open(`${game}/?deal=${number}`);
      await page.waitForTimeout(LOOKING_MS);
      times.atDeal.push(await timeHint());
      await page.waitForTimeout(LANDING_MS);
      times.later.push(await timeHint());
      // After a reload the coach has no plan, and Redo reaches a position that it has not solved.
      await page.keyboard.type("uu");
      await page.reload();
      await page.waitForTimeout(LOOKING_MS);
      await page.keyboard.type("yy");
      times.midGame.push(await timeHint());
    }
    reportTimes(`${game}, first hint at the deal`, times.atDeal, 200);
    reportTimes(`${game}, first hint straight after a move`, times.midGame);
    reportTimes(`${game}, next hint on the plan`, times.later, 100);
  });
}

for (const [game, target] of [
  ["golf", 2000],
  ["somerset", 3000],
] as const) {
  test(`reviews of ${game}`, async ({ page, player }) => {
    const times: number[] = [];
    for (const number of sampleOf(game)) {
      await player.open(`${game}/?deal=${number}`);
      await page.waitForTimeout(LOOKING_MS);
      times.push(await timeUntil(page, reviewOf(strayRecord(game, number)), VERDICT));
    }
    reportTimes(`${game}, review`, times, target);
  });
}

test.describe("with hidden cards", () => {
  test.use({ settings: { speed: "normal", autoPlay: "off", noPeeking: true, stockFaceDown: true } });

  for (const game of FAIR_GAME_IDS) {
    test(`fair advice in ${game}`, async ({ page, player }) => {
      const times: number[] = [];
      for (let number = UNTUNED_DEAL; times.length < SAMPLE; number++) {
        const moves = fallibleGame(deal(game, number), number);
        const opening = moves.slice(0, moves.length / 3);
        await player.open(`${game}/?deal=${number}`);
        await page.waitForTimeout(LOOKING_MS);
        await player.play(opening);
        times.push(await timeUntil(page, { button: "Hint" }, ".tool[data-lit=true]"));
      }
      reportTimes(`${game}, fair advice a third of the way through a game`, times, 1000);
    });

    test(`fair reviews of ${game}`, async ({ page, player }) => {
      const times = { exact: [] as number[], whole: [] as number[] };
      for (let number = UNTUNED_DEAL; times.whole.length < SAMPLE; number++) {
        await player.open(`${game}/?deal=${number}`);
        await page.waitForTimeout(LOOKING_MS);
        const review = reviewOf(fallibleGame(deal(game, number), number));
        const [exact = 0, whole = 0] = await timesUntil(page, review, [
          VERDICT,
          ".verdict:not(:has(progress))",
        ]);
        times.exact.push(exact);
        times.whole.push(whole);
      }
      reportTimes(`${game}, exact verdict of a review`, times.exact);
      reportTimes(`${game}, whole fair review`, times.whole, 10_000);
    });
  }
});

// Spider's solver seldom proves a mistake.
for (const game of GAME_IDS.filter((id) => id !== "spider")) {
  test(`explanations in ${game}`, async ({ page, player }) => {
    const times: number[] = [];
    for (let number = UNTUNED_DEAL; times.length < EXPLANATIONS; number++) {
      if (mistakesIn(game, number).length === 0) continue;
      await player.open(`${game}/?deal=${number}`);
      await page.waitForTimeout(LOOKING_MS);
      const review = reviewOf(fallibleGame(deal(game, number), number));
      const [verdict = 0, explained = 0] = await timesUntil(page, review, [VERDICT, ".why:not(:empty)"]);
      times.push(explained - verdict);
    }
    reportTail(`${game}, explanation after the verdict`, times, 1000);
  });
}
