import { readFileSync } from "node:fs";
import { extend } from "../../src/attempt/line.ts";
import { dealPosition, positionKey } from "../../src/games/referee.ts";
import { variantOf } from "../../src/games/registry.ts";
import { solve } from "../../src/solver/solve.ts";

export const readData = (name) =>
  JSON.parse(readFileSync(new URL(`../../data/${name}.json`, import.meta.url)));

export function lineOf(game, deal, moves) {
  const start = { start: dealPosition(game, deal), steps: [] };
  return moves.reduce((line, move) => extend(line, move, "player"), start);
}

/** For house rules, which have no catalogue. */
export function firstQuickWin(variant) {
  let deal = 1;
  while (solve(dealPosition(variant, deal), { nodes: 1000, line: false }).verdict !== "winnable") deal++;
  return deal;
}

const solutions = new Map();

/** The real solver, remembering its answers. */
export function solveOnce(position, { line = true } = {}) {
  const key = variantOf(position) + positionKey(position);
  if (!solutions.has(key)) solutions.set(key, solve(position));
  return line ? solutions.get(key) : { ...solutions.get(key), moves: [] };
}

export const giveUp = () => ({ verdict: "unknown", moves: [], nodes: 0 });

export function neverAsked() {
  throw new Error("The solver was asked");
}

const quickVerdicts = new Map();

function isQuick(game, deal) {
  const key = `${game} ${deal}`;
  if (!quickVerdicts.has(key))
    quickVerdicts.set(key, solve(dealPosition(game, deal), { nodes: 10_000 }).verdict);
  return quickVerdicts.get(key) === "winnable";
}

/** The first deals that the solver wins with little work. */
export function quickDeals(game, count) {
  const deals = [];
  for (let deal = 1; deals.length < count; deal++) {
    if (deal > 100) throw new Error(`Too few quick deals of ${game}`);
    if (isQuick(game, deal)) deals.push(deal);
  }
  return deals;
}
