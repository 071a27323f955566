import { describe, expect, test } from "vitest";
import {
  firstQuickWin,
  giveUp,
  lineOf,
  neverAsked,
  quickDeals,
  solveOnce,
} from "../../test/support/coach.ts";
import { LIMITED_KLONDIKES, reference, winOf } from "../../test/support/fixtures.ts";
import { expectGoalMet } from "../../test/support/goals.ts";
import { AUTO_PLAY_MODES, automaticMoves, finishingMoves } from "../attempt/autoplay.ts";
import { endOf, extend, heldCards, movesOf, truncate } from "../attempt/line.ts";
import { isSafeHome } from "../games/building/safety.ts";
import { movedCard } from "../games/move.ts";
import { GAME_IDS, topCard } from "../games/position.ts";
import { dealPosition, isWon, positionKey, score, status } from "../games/referee.ts";
import { gameOf } from "../games/registry.ts";
import { solve } from "../solver/solve.ts";
import { advise, lastAtBest, withShorterLine } from "./hint.ts";
import { answer } from "./inquiry.ts";
import { describeGoal, stagesOf } from "./stages.ts";

const withAutomatic = (line, moves) => moves.reduce((longer, move) => extend(longer, move, "auto"), line);
const usualMoves = (line, mode) => automaticMoves(endOf(line), heldCards(line), mode);

function opening(game, deal, mode) {
  const line = lineOf(game, deal, []);
  return withAutomatic(line, usualMoves(line, mode));
}

function expectFairFollowers(start, followers, mode) {
  const isWonAfter = isWon(endOf(withAutomatic(start, followers)));
  if (finishingMoves(endOf(start))) return expect(isWonAfter).toBe(true);
  if (mode === "off") return expect(followers).toEqual([]);
  let line = start;
  for (const move of followers) {
    if (finishingMoves(endOf(line))) return expect(isWonAfter).toBe(true);
    expect(move).toMatch(/-f$/);
    expect(isSafeHome(gameOf(line.start), endOf(line), movedCard(move))).toBe(true);
    expect(heldCards(line).has(movedCard(move))).toBe(false);
    line = extend(line, move, "auto");
  }
}

/** A stage keeps its goal from its first hint to its last, and has met it when the next one opens. */
function expectSteadyStages(given, end) {
  const openers = given.filter((advice, index) => index === 0 || advice.goal !== given[index - 1].goal);
  expect(given.slice(1).filter(({ opensStage }) => opensStage)).toEqual(openers.slice(1));
  for (const [index, { goal, line, opensStage }] of openers.entries()) {
    const moves = movesOf(openers[index + 1]?.line ?? end).slice(line.steps.length);
    // The table may finish the game its own way.
    if (opensStage && openers[index + 1]) expectGoalMet(goal, endOf(line), moves);
  }
}

/** Takes every hint. Only the first may ask the solver, and only if there is no plan. */
function followHints(start, mode, solvePosition = solveOnce, firstPlan = undefined) {
  const given = [];
  let line = start;
  while (status(endOf(line)) === "playing") {
    expect(line.steps.length, "going round in circles").toBeLessThan(1000);
    const plan = given.at(-1)?.plan ?? firstPlan;
    const advice = answer(advise(line, mode, plan), plan ? neverAsked : solvePosition);
    expect(advice.kind).toBe("move");
    given.push({ ...advice, line });
    line = extend(line, advice.move, "hint");
    expectFairFollowers(line, advice.followers, mode);
    line = withAutomatic(line, advice.followers);
  }
  const keys = [line.start, ...line.steps.map((step) => step.position)].map(positionKey);
  expect(new Set(keys).size).toBe(keys.length);
  expectSteadyStages(given, line);
  return { line, given };
}

describe.each(GAME_IDS)("%s", (game) => {
  test.each(AUTO_PLAY_MODES)(
    "hints alone win and never revisit a position, with automatic play %s",
    (mode) => {
      for (const deal of quickDeals(game, 3)) {
        // "Always" may throw the game away before the first hint, which is the player's choice.
        const { line, given } = followHints(opening(game, deal, mode === "off" ? "off" : "safe"), mode);
        expect(isWon(endOf(line))).toBe(true);
        for (const { reason, best } of given) {
          expect(reason).toMatch(/^[a-z]+s /);
          expect(reason).not.toMatch(/undefined|NaN/);
          expect(best).toBe(0);
        }
      }
    },
  );

  test("hints follow a win that takes no account of automatic play", () => {
    const { deal, moves } = winOf(game);
    const { line } = followHints(lineOf(game, deal, []), "safe", () => ({ verdict: "winnable", moves }));
    expect(isWon(endOf(line))).toBe(true);
  });

  test("every position that Undo reaches is still on the plan", () => {
    const { given } = followHints(opening(game, quickDeals(game, 1)[0], "safe"), "safe");
    const { plan } = given.at(-1);
    for (const { line } of given) expect(answer(advise(line, "safe", plan), neverAsked).kind).toBe("move");
  });
});

test.each(LIMITED_KLONDIKES)("hints alone win %s", (variant) => {
  expect(isWon(endOf(followHints(opening(variant, firstQuickWin(variant), "safe"), "safe").line))).toBe(true);
});

test("a card that the win takes back stays down", () => {
  const { line } = followHints(opening("somerset", 495, "safe"), "safe");
  expect(isWon(endOf(line))).toBe(true);
  expect(line.steps.some((_, count) => heldCards(truncate(line, count)).size > 0)).toBe(true);
});

test.each(["somerset", "freecell", "klondike"])("playing %s's plan by hand keeps to it", (game) => {
  const [deal] = quickDeals(game, 1);
  let line = opening(game, deal, "safe");
  let advice = answer(advise(line, "off"), solveOnce);
  for (;;) {
    expect(line.steps.length, "going round in circles").toBeLessThan(1000);
    line = extend(line, advice.move, "player");
    line = withAutomatic(line, usualMoves(line, "safe"));
    if (isWon(endOf(line))) break;
    advice = answer(advise(line, "off", advice.plan), neverAsked);
    expect(advice.kind).toBe("move");
  }
});

test("another cell than the plan's is as good", () => {
  const { given } = followHints(opening("freecell", 1, "safe"), "safe");
  const { line, move, plan } = given.find((advice) => advice.move.endsWith("-c1"));
  const elsewhere = extend(line, move.replace("c1", "c4"), "player");
  expect(answer(advise(elsewhere, "safe", plan), neverAsked).kind).toBe("move");
});

test("a stage opens again after a move of the player's own", () => {
  const { given } = followHints(opening("freecell", 1, "safe"), "safe");
  const { line, plan, goal } = given.find(({ opensStage }) => !opensStage);
  expect(answer(advise(line, "safe", plan), neverAsked)).toMatchObject({ goal, opensStage: false });
  const card = topCard(endOf(line), "c1");
  const thereAndBack = [`${card}-c4`, `${card}-c1`].reduce(
    (longer, move) => extend(longer, move, "player"),
    line,
  );
  expect(answer(advise(thereAndBack, "safe", plan), neverAsked)).toMatchObject({ goal, opensStage: true });
});

describe("withShorterLine", () => {
  const start = lineOf("somerset", 7050, []);
  const { moves } = solve(start.start, { short: true, nodes: 50_000 });
  const { line: longWin, given } = followHints(start, "safe");
  const shortened = (plan) => withShorterLine(plan, start.start, moves);

  test.each(AUTO_PLAY_MODES)(
    "hints take the short line, and no card back, with automatic play %s",
    (mode) => {
      const { line } = followHints(start, mode, neverAsked, shortened(given[0].plan));
      expect(line.steps.length).toBeLessThanOrEqual(moves.length);
      expect(movesOf(line).filter((move) => move.endsWith("-f"))).toHaveLength(52);
      expect(moves.length).toBeLessThan(longWin.steps.length - 20);
    },
  );

  test("hints name the same stages as the line has", () => {
    const hinted = followHints(start, "off", neverAsked, shortened(undefined)).given;
    const goals = hinted.filter(({ opensStage }) => opensStage).map(({ goal }) => describeGoal(goal));
    const stages = stagesOf(start.start, moves).map(({ goal }) => describeGoal(goal));
    expect(goals).toEqual(stages.slice(0, -1));
  });

  test("a longer line changes nothing", () => {
    const plan = withShorterLine(shortened(undefined), start.start, movesOf(longWin));
    expect(followHints(start, "off", neverAsked, plan).line.steps).toHaveLength(moves.length);
  });

  test.each([1, 2, 3, 6])(
    "a player %i hints along the old plan sees the stage through, and wins",
    (count) => {
      const { line, goal, opensStage } = given[count];
      const here = solve(endOf(line), { short: true, nodes: 10_000 }).moves;
      const { plan } = given[count - 1];
      for (const newPlan of [shortened(plan), withShorterLine(plan, endOf(line), here)]) {
        const after = followHints(line, "safe", neverAsked, newPlan);
        expect(after.given[0]).toMatchObject(opensStage ? { opensStage } : { goal, opensStage });
        expect(after.line.steps.length).toBeLessThanOrEqual(longWin.steps.length);
      }
    },
  );

  test("a stage of the short line that the old one runs into is told afresh", () => {
    const line = lineOf("somerset", 111, []);
    const old = followHints(line, "safe").given;
    const short = solve(line.start, { short: true, nodes: solveOnce(line.start).nodes + 9000 }).moves;
    const after = followHints(
      old[2].line,
      "safe",
      neverAsked,
      withShorterLine(old[1].plan, line.start, short),
    );
    expect(after.line.steps.length).toBeLessThan(solveOnce(line.start).moves.length);
  });

  test("a line for par keeps its score", () => {
    const line = lineOf("golf", 1, []);
    const { moves, par } = solveOnce(line.start);
    const plan = withShorterLine(undefined, line.start, moves);
    expect(answer(advise(line, "safe", plan), neverAsked)).toMatchObject({ move: moves[0], best: par });
  });
});

test("Golf's hints make par on a deal that cannot be cleared, and play it to its end", () => {
  for (const { deal, par } of reference("golf")
    .filter(({ par }) => par > 0)
    .slice(0, 8)) {
    const { line, given } = followHints(lineOf("golf", deal, []), "safe");
    expect(score(endOf(line))).toBe(par);
    expect(new Set(given.map(({ best }) => best))).toEqual(new Set([par]));
    expect(answer(advise(line, "safe"), solve)).toEqual({ kind: "lost" });
  }
});

test("a lost position and an undecided one are told apart", () => {
  const { deal } = reference("somerset").find(({ verdict }) => verdict === "unwinnable");
  expect(answer(advise(lineOf("somerset", deal, []), "safe"), solve)).toEqual({ kind: "lost" });
  expect(answer(advise(lineOf("somerset", deal, []), "safe"), giveUp)).toEqual({ kind: "unknown" });
});

test("a won game takes no hint", () => {
  const { deal, moves } = winOf("golf");
  expect(() => answer(advise(lineOf("golf", deal, moves), "safe"), solve)).toThrow("already won");
});

describe("lastAtBest", () => {
  const { deal, moves } = winOf("somerset");
  const steps = lineOf("somerset", deal, moves.slice(0, 12)).steps;
  const line = {
    start: dealPosition("somerset", deal),
    steps: steps.map((step, index) => (index === 6 || index === 7 ? { ...step, by: "auto" } : step)),
  };
  const lostFrom = (count) => (position) => {
    const at = steps.findIndex((step) => step.position === position) + 1;
    return { verdict: at >= count ? "unwinnable" : "winnable", moves: [], nodes: 0 };
  };

  test.each([
    [13, 12],
    [10, 9],
    [8, 5],
    [1, 0],
    [0, undefined],
  ])("lost from step %i, it gives the turn that ends at %s", (count, expected) => {
    expect(answer(lastAtBest(line), lostFrom(count))).toBe(expected);
  });

  test("offers nothing that is not proved", () => {
    expect(answer(lastAtBest(line), giveUp)).toBeUndefined();
  });
});
