// npm run bench:advice [-- --help]. See "The guides' advice" in docs/grades.md.

import { Command } from "commander";
import { fallibleGame } from "../../scripts/catalogue/difficulty.ts";
import { meanOverDeals } from "../../scripts/catalogue/measures.ts";
import { LAST_DEAL } from "../../src/cards/shuffle.ts";
import { wholeNumber } from "../../src/cli/options.ts";
import { figure, print, table } from "../../src/cli/terminal.ts";
import { analyze, type Judgement } from "../../src/coach/analysis.ts";
import { answer } from "../../src/coach/inquiry.ts";
import type { Leg } from "../../src/coach/route.ts";
import { findGame } from "../../src/games/find.ts";
import { span } from "../../src/games/game.ts";
import { GAME_IDS, type GameId, type Position } from "../../src/games/position.ts";
import { dealPosition, isWon, replay } from "../../src/games/referee.ts";
import { gameOf } from "../../src/games/registry.ts";
import { solve } from "../../src/solver/solve.ts";
import { BUILDING_CHECKS } from "./building.ts";
import type { Check } from "./check.ts";
import { CLEARING_CHECKS } from "./clearing.ts";

/** Spider has none: the solver can seldom prove that a move of it loses. */
const CHECKS: Readonly<Record<GameId, readonly Check[]>> = {
  ...BUILDING_CHECKS,
  ...CLEARING_CHECKS,
  spider: [],
};

/** The advice was corrected on deals from 1, so these test it afresh. */
const FIRST_DEAL = 1_700_000_001;
const DEALS = 400;
const MOST_DEALS = 100_000;
const NODES = 50_000;
/** One position in this many is judged, as neighbours pose much the same choice. */
const STRIDE = 4;
/** Later choices in a game that can still be won are mostly easy. */
const MOST_MOVES = 60;

interface Options {
  readonly first: number;
  readonly count: number;
}

interface JudgedLeg extends Leg {
  readonly loses: boolean;
}

/** Lower is better; nothing if it is undecided. */
function costOf(position: Position, { verdict, par }: Judgement): number | undefined {
  if (gameOf(position).hasPar) return par;
  return verdict === "unknown" ? undefined : Number(verdict === "unwinnable");
}

/** The decided moves of positions from the fallible player's game, for as long as there is something to lose. */
function* choicesIn(game: GameId, deal: number): Generator<JudgedLeg[]> {
  const start = dealPosition(game, deal);
  const positions = replay(start, fallibleGame(start, deal).slice(0, MOST_MOVES));
  for (const from of positions.filter((each, index) => (index + deal) % STRIDE === 0 && !isWon(each))) {
    const analysis = answer(analyze(from), (position, { line }) => solve(position, { nodes: NODES, line }));
    if (!gameOf(from).hasPar && analysis.verdict !== "winnable") return;
    const best = costOf(from, analysis);
    yield analysis.moves.flatMap((judged) => {
      const cost = costOf(from, judged);
      return cost === undefined || best === undefined ? [] : { from, move: judged.move, loses: cost > best };
    });
  }
}

/** The share of each kind of move that loses, in a position that has both. */
function compare({ follows, ignores = () => true }: Check, legs: readonly JudgedLeg[]) {
  const following = legs.filter(follows);
  const ignoring = legs.filter((leg) => !following.includes(leg) && ignores(leg));
  const losing = (some: readonly JudgedLeg[]) => some.filter(({ loses }) => loses).length / some.length;
  if (following.length === 0 || ignoring.length === 0) return [];
  return [{ followed: losing(following), ignored: losing(ignoring) }];
}

function rowsFor(game: GameId, { first, count }: Options): string[][] {
  if (CHECKS[game].length === 0) return [[game, "No advice is checked"]];
  const deals = span(first, first + count - 1).map((deal) => [...choicesIn(game, deal)]);
  const percent = (share: number) => (100 * share).toFixed(0);
  return CHECKS[game].map((check) => {
    const compared = deals.map((choices) => choices.flatMap((legs) => compare(check, legs)));
    const names = [game, check.title, check.choice, figure(compared.flat().length)];
    if (compared.flat().length === 0) return names;
    const over = (pick: (pair: { followed: number; ignored: number }) => number) =>
      meanOverDeals(compared.map((pairs) => pairs.map(pick)));
    const gain = over(({ followed, ignored }) => ignored - followed);
    return [
      ...names,
      percent(over(({ followed }) => followed).mean),
      percent(over(({ ignored }) => ignored).mean),
      `${percent(gain.mean)} ± ${percent(gain.margin)}`,
    ];
  });
}

async function bench(names: readonly string[], options: Options): Promise<void> {
  const heading = [
    "Game",
    "Advice",
    "Followed / ignored",
    "Positions",
    "Followed loses %",
    "Ignored",
    "Gain",
  ];
  for (const game of names.length > 0 ? names.map((name) => findGame(name).id) : GAME_IDS) {
    await print(...table("lllrrrr", [heading, ...rowsFor(game, options)]), "");
  }
}

await new Command("npm run bench:advice --")
  .description(
    "Asks the solver how often the moves that each guide advises lose, beside those that it warns of.",
  )
  .argument("[games...]", "the games to play (default: all)")
  .option("--first <deal>", "the deal to start from", wholeNumber(1, LAST_DEAL - MOST_DEALS), FIRST_DEAL)
  .option("--count <deals>", "how many deals of each game", wholeNumber(1, MOST_DEALS), DEALS)
  .action(bench)
  .parseAsync();
