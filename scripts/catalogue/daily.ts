// npx tsx scripts/catalogue/daily.ts: gives each new game its list in data/daily/. It never rewrites one.
import type { DailyList } from "../../src/coach/daily.ts";
import { GAME_IDS, type GameId } from "../../src/games/position.ts";
import { readJson, writeJson } from "./files.ts";
import { difficulties, outcomes, quantile } from "./measures.ts";

const START = "2026-12-01";
const DAYS = 731;
/** Far past the catalogues, so that nobody has met a daily deal before its day. */
const FIRST_DEAL = 1_000_001;
/** The hardest fifth of winnable deals is left out. */
const KEPT = 0.8;
/** So is any deal that would keep a player waiting for a hint. */
const NODES = 100_000;

function dailyList(game: GameId): DailyList {
  const outcomeOf = outcomes(game, NODES);
  const winnable: number[] = [];
  for (let deal = FIRST_DEAL; winnable.length < DAYS / KEPT; deal++) {
    if (outcomeOf(deal).verdict === "winnable") winnable.push(deal);
  }
  const difficultyOf = difficulties(game);
  const hardest = quantile(winnable.map(difficultyOf), KEPT);
  return { start: START, deals: winnable.filter((deal) => difficultyOf(deal) <= hardest).slice(0, DAYS) };
}

for (const game of GAME_IDS) {
  const path = `data/daily/${game}.json`;
  if (!readJson(path)) writeJson(path, dailyList(game));
}
