import { readFileSync } from "node:fs";
import { gradedDeals } from "../../src/coach/catalogue.ts";
import type { Move } from "../../src/games/move.ts";
import { GAME_IDS, type GameId } from "../../src/games/position.ts";
import { deal, legalMoves, play, solve } from "../../src/index.ts";
import { PHONE, test } from "../../test/browser/support/test.ts";
import { reportTimes, slowDown, timesUntil, timeUntil } from "./measuring.ts";

const LOOKING_MS = 1500;
const LANDING_MS = 500;
const SOUND_MOVES = 20;
const RECORD_LENGTH = 60;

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

const REVIEW_TARGETS: Partial<Record<GameId, number>> = { golf: 2000, somerset: 3000 };

for (const game of GAME_IDS) {
  test(`reviews of ${game}`, async ({ page, player }) => {
    const times = { verdict: [] as number[], explanation: [] as number[] };
    for (const number of sampleOf(game)) {
      await player.open(`${game}/?deal=${number}`);
      await page.waitForTimeout(LOOKING_MS);
      const fragment = `moves=${strayRecord(game, number).join("+")}`;
      const [verdict = 0, explained = 0] = await timesUntil(page, { fragment }, [
        ".verdict p",
        ".why:not(:empty), .review-body:not(:has(.played))",
      ]);
      times.verdict.push(verdict);
      if ((await page.locator(".played").count()) > 0) times.explanation.push(explained - verdict);
    }
    reportTimes(`${game}, review`, times.verdict, REVIEW_TARGETS[game]);
    reportTimes(`${game}, explanation after the verdict`, times.explanation, 1000);
  });
}
