import { readFileSync } from "node:fs";
import { gradedDeals } from "../../src/coach/catalogue.ts";
import type { Move } from "../../src/games/move.ts";
import { GAME_IDS, type GameId } from "../../src/games/position.ts";
import { deal, legalMoves, play, solve } from "../../src/index.ts";
import { PHONE, test } from "../../test/browser/support/test.ts";
import { reportTimes, slowDown, timeUntil } from "./measuring.ts";

const LOOKING_MS = 1000;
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
    const first: number[] = [];
    const later: number[] = [];
    for (const number of sampleOf(game)) {
      await player.open(`${game}/?deal=${number}`);
      for (const times of [first, later]) {
        await page.waitForTimeout(LOOKING_MS);
        times.push(await timeUntil(page, { button: "Hint" }, ".arrows .advice"));
        await timeUntil(page, { button: "Hint" }, ".arrows:empty");
      }
    }
    reportTimes(`${game}, first hint`, first, 200);
    reportTimes(`${game}, next hint`, later, 100);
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
      times.push(
        await timeUntil(page, { fragment: `moves=${strayRecord(game, number).join("+")}` }, ".verdict p"),
      );
    }
    reportTimes(`${game}, review`, times, target);
  });
}
