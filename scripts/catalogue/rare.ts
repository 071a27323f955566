// npx tsx scripts/catalogue/rare.ts. See "Deals under house rules" in docs/grades.md.
import figures from "../../data/figures.json" with { type: "json" };
import type { Variant } from "../../src/games/position.ts";
import { firstWinnable } from "../../src/solver/first-winnable.ts";
import { writeJson } from "./files.ts";

const DEALS = 100;

/** Below this share of winnable deals, a search would keep the player waiting. */
const LEAST_SHARE = 0.001;

function firstDeals(game: Variant): number[] {
  const deals: number[] = [];
  while (deals.length < DEALS) deals.push(firstWinnable(game, (deals.at(-1) ?? 0) + 1));
  return deals;
}

const rare = Object.entries(figures.shares).filter(
  ([, { winnable, deals }]) => winnable / deals < LEAST_SHARE,
);
const lists = rare.map(([game]) => [game, firstDeals(game as Variant)]);
writeJson("data/rare-deals.json", Object.fromEntries(lists));
