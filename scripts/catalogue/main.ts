// npm run catalogue [-- VARIANT… --census --chances --grade --check]: writes the graded deals and their figures. See docs/grades.md.

import { parseArgs } from "node:util";
import {
  type Catalogue,
  type CatalogueId,
  catalogueIdOf,
  FACE_DOWN_GOLF,
} from "../../src/coach/catalogue.ts";
import { playOut, summarizeScores } from "../../src/coach/golf-players.ts";
import { winnableShare } from "../../src/coach/share.ts";
import { findGame } from "../../src/games/find.ts";
import { span } from "../../src/games/game.ts";
import type { GameId } from "../../src/games/position.ts";
import { dealPosition } from "../../src/games/referee.ts";
import { ALL_GAMES, type Game } from "../../src/games/registry.ts";
import { isFairGame } from "../../src/games/view.ts";
import { fitChances } from "./fair.ts";
import { readJson, writeJson } from "./files.ts";
import { checkGrades } from "./grade-check.ts";
import { grade } from "./grading.ts";
import { outcomes } from "./measures.ts";
import { censusSize, SIZES } from "./sizes.ts";

const FIGURES = "data/figures.json";
const GRADE_FIGURES = "data/grades.json";
const CALIBRATION = "src/solver/fair/instincts/calibration.json";
const PLAYED_DEALS = 4000;

const cataloguePath = (id: CatalogueId) => `data/catalogue/${id}.json`;
const isStandard = ({ id, variant }: Game) => variant === id;

function cataloguesOf(game: Game): CatalogueId[] {
  const id = catalogueIdOf(game);
  return id === "golf" ? [id, FACE_DOWN_GOLF] : id ? [id] : [];
}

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

function writeCensus(game: Game): void {
  const { id, variant } = game;
  const { deals, nodes } = censusSize(game);
  const outcomeOf = outcomes(variant, nodes);
  const tally = { deals, winnable: 0, unwinnable: 0, unknown: 0 };
  for (const deal of span(1, deals)) tally[outcomeOf(deal).verdict]++;
  const [share, low, high] = Object.values(winnableShare(tally)).map((part) => (100 * part).toFixed(2));
  console.log(`${variant}: ${share}% winnable (${low} to ${high}), ${tally.unknown} of ${deals} undecided`);

  const figures = readJson<{ shares: object }>(FIGURES);
  const scores = game.hasPar && isStandard(game) && { [id]: playerFigures(id) };
  writeJson(FIGURES, { ...figures, shares: { ...figures?.shares, [variant]: tally }, ...scores });
}

function writeChances(game: Game, isAskedFor: boolean): void {
  const calibration = () => readJson<object>(CALIBRATION) ?? {};
  // House rules share their game's weights until they are first given their own.
  if (!isFairGame(game.id) || !(isStandard(game) || isAskedFor || game.variant in calibration())) return;
  const weights = fitChances(game);
  writeJson(CALIBRATION, { ...calibration(), [game.variant]: weights });
}

function writeGrades(game: Game): void {
  for (const id of cataloguesOf(game)) writeJson(cataloguePath(id), grade(id));
}

function writeCheck(game: Game): void {
  for (const id of cataloguesOf(game)) {
    const { figures, report } = checkGrades(game.variant, readJson(cataloguePath(id)) as Catalogue);
    console.log([id, ...report].join("\n  "));
    writeJson(GRADE_FIGURES, { ...readJson<object>(GRADE_FIGURES), [id]: figures });
  }
}

const STEPS = { census: writeCensus, chances: writeChances, grade: writeGrades, check: writeCheck };

const { values, positionals } = parseArgs({
  options: Object.fromEntries(Object.keys(STEPS).map((name) => [name, { type: "boolean" }])),
  allowPositionals: true,
});
const named = positionals.map((name) => findGame(name));
const asked = Object.entries(STEPS).filter(([name]) => name in values);
for (const game of named.length > 0 ? named : ALL_GAMES) {
  for (const [, step] of asked.length > 0 ? asked : Object.entries(STEPS))
    step(game, named.length > 0 && asked.length > 0);
}
