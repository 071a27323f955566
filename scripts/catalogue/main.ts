// npm run catalogue [-- GAME…]: writes data/catalogue/ and data/figures.json. See docs/coach.md.
import { playOut, summarizeScores } from "../../src/coach/golf-players.ts";
import { winnableShare } from "../../src/coach/share.ts";
import { span } from "../../src/games/game.ts";
import { GAME_IDS, type GameId } from "../../src/games/position.ts";
import { dealPosition } from "../../src/games/referee.ts";
import { findGame, GAMES } from "../../src/games/registry.ts";
import { readJson, writeJson } from "./files.ts";
import { checkGrades, grade } from "./grading.ts";
import { outcomes } from "./measures.ts";
import { SIZES } from "./sizes.ts";

const FIGURES = "data/figures.json";
const PLAYED_DEALS = 4000;

/** How simple and perfect players score in a game with a par. */
function playerFigures(game: GameId) {
  const summary = (scoreOf: (deal: number) => number) => {
    const counts: number[] = [];
    for (const cards of span(1, PLAYED_DEALS).map(scoreOf)) counts[cards] = (counts[cards] ?? 0) + 1;
    return summarizeScores(counts);
  };
  const outcomeOf = outcomes(game, SIZES[game].nodes);
  const players = {
    leftmost: summary((deal) => playOut(dealPosition(game, deal), "leftmost")),
    deepest: summary((deal) => playOut(dealPosition(game, deal), "deepest")),
    perfect: summary((deal) => outcomeOf(deal).par as number),
  };
  return { deals: PLAYED_DEALS, players };
}

function census(game: GameId) {
  const { deals, nodes } = SIZES[game];
  const outcomeOf = outcomes(game, nodes);
  const tally = { deals, winnable: 0, unwinnable: 0, unknown: 0 };
  for (const deal of span(1, deals)) tally[outcomeOf(deal).verdict]++;
  return { tally, winnable: span(1, deals).filter((deal) => outcomeOf(deal).verdict === "winnable") };
}

function build(game: GameId): void {
  const { tally, winnable } = census(game);
  const [share, low, high] = Object.values(winnableShare(tally)).map((part) => (100 * part).toFixed(2));
  console.log(
    `${game}: ${share}% winnable (${low} to ${high}), ${tally.unknown} of ${tally.deals} undecided`,
  );

  const catalogue = grade(game, winnable.slice(0, SIZES[game].graded));
  writeJson(`data/catalogue/${game}.json`, catalogue);
  console.log(`  simple player: ${checkGrades(game, catalogue)}`);

  const figures = readJson<{ shares: object }>(FIGURES);
  const scores = GAMES[game].hasPar && { [game]: playerFigures(game) };
  writeJson(FIGURES, { ...figures, shares: { ...figures?.shares, [game]: tally }, ...scores });
}

const named = process.argv.slice(2).map((name) => findGame(name).id);
for (const game of named.length > 0 ? named : GAME_IDS) build(game);
