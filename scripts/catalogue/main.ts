// npm run catalogue [-- GAME… --census --chances --grade --check]: writes the graded deals and their figures. See docs/grades.md.

import { parseArgs } from "node:util";
import { type Catalogue, type CatalogueId, FACE_DOWN_GOLF } from "../../src/coach/catalogue.ts";
import { playOut, summarizeScores } from "../../src/coach/golf-players.ts";
import { winnableShare } from "../../src/coach/share.ts";
import { findGame } from "../../src/games/find.ts";
import { span } from "../../src/games/game.ts";
import { GAME_IDS, type GameId } from "../../src/games/position.ts";
import { dealPosition } from "../../src/games/referee.ts";
import { GAMES } from "../../src/games/registry.ts";
import { isFairGame } from "../../src/games/view.ts";
import { fitChances } from "./fair.ts";
import { readJson, writeJson } from "./files.ts";
import { checkGrades } from "./grade-check.ts";
import { grade } from "./grading.ts";
import { outcomes } from "./measures.ts";
import { SIZES } from "./sizes.ts";

const FIGURES = "data/figures.json";
const GRADE_FIGURES = "data/grades.json";
const CALIBRATION = "src/solver/fair/instincts/calibration.json";
const PLAYED_DEALS = 4000;

const cataloguePath = (id: CatalogueId) => `data/catalogue/${id}.json`;
const cataloguesOf = (game: GameId): CatalogueId[] => (game === "golf" ? [game, FACE_DOWN_GOLF] : [game]);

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

function writeCensus(game: GameId): void {
  const { deals, nodes } = SIZES[game];
  const outcomeOf = outcomes(game, nodes);
  const tally = { deals, winnable: 0, unwinnable: 0, unknown: 0 };
  for (const deal of span(1, deals)) tally[outcomeOf(deal).verdict]++;
  const [share, low, high] = Object.values(winnableShare(tally)).map((part) => (100 * part).toFixed(2));
  console.log(`${game}: ${share}% winnable (${low} to ${high}), ${tally.unknown} of ${deals} undecided`);

  const figures = readJson<{ shares: object }>(FIGURES);
  const scores = GAMES[game].hasPar && { [game]: playerFigures(game) };
  writeJson(FIGURES, { ...figures, shares: { ...figures?.shares, [game]: tally }, ...scores });
}

function writeChances(game: GameId): void {
  if (!isFairGame(game)) return;
  const weights = fitChances(game);
  writeJson(CALIBRATION, { ...readJson<object>(CALIBRATION), [game]: weights });
}

function writeGrades(game: GameId): void {
  for (const id of cataloguesOf(game)) writeJson(cataloguePath(id), grade(id));
}

function writeCheck(game: GameId): void {
  for (const id of cataloguesOf(game)) {
    const { figures, report } = checkGrades(game, readJson(cataloguePath(id)) as Catalogue);
    console.log([id, ...report].join("\n  "));
    writeJson(GRADE_FIGURES, { ...readJson<object>(GRADE_FIGURES), [id]: figures });
  }
}

const STEPS = { census: writeCensus, chances: writeChances, grade: writeGrades, check: writeCheck };

const { values, positionals } = parseArgs({
  options: Object.fromEntries(Object.keys(STEPS).map((name) => [name, { type: "boolean" }])),
  allowPositionals: true,
});
const named = positionals.map((name) => findGame(name).id);
const asked = Object.entries(STEPS).filter(([name]) => name in values);
for (const game of named.length > 0 ? named : GAME_IDS) {
  for (const [, step] of asked.length > 0 ? asked : Object.entries(STEPS)) step(game);
}
