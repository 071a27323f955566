import { describe, expect, test } from "vitest";
import { giveUp, lineOf, neverAsked, quickDeals, solveOnce } from "../../test/support/coach.ts";
import { reference, winOf } from "../../test/support/fixtures.ts";
import { AUTO_PLAY_MODES, automaticMoves, finishingMoves } from "../attempt/autoplay.ts";
import { endOf, extend, heldCards, truncate } from "../attempt/line.ts";
import { isSafeHome } from "../games/building/safety.ts";
import { movedCard } from "../games/move.ts";
import { GAME_IDS } from "../games/position.ts";
import { dealPosition, isWon, positionKey, score, status } from "../games/referee.ts";
import { gameOf } from "../games/registry.ts";
import { solve } from "../solver/solve.ts";
import { advise, lastAtBest } from "./hint.ts";
import { answer } from "./inquiry.ts";

const withAutomatic = (line, moves) => moves.reduce((longer, move) => extend(longer, move, "auto"), line);
const usualMoves = (line, mode) => automaticMoves(endOf(line), heldCards(line), mode);

function opening(game, deal, mode) {
  const line = lineOf(game, deal, []);
  return withAutomatic(line, usualMoves(line, mode));
}

function expectFairFollowers(start, followers, mode) {
  if (finishingMoves(endOf(start))) return expect(isWon(endOf(withAutomatic(start, followers)))).toBe(true);
  if (mode === "off") return expect(followers).toEqual([]);
  let line = start;
  for (const move of followers) {
    expect(move).toMatch(/-f$/);
    expect(isSafeHome(gameOf(line.start), endOf(line), movedCard(move))).toBe(true);
    expect(heldCards(line).has(movedCard(move))).toBe(false);
    line = extend(line, move, "auto");
  }
}

/** Takes every hint. Only the first may ask the solver. */
function followHints(start, mode, solvePosition = solveOnce) {
  const given = [];
  let line = start;
  while (status(endOf(line)) === "playing") {
    expect(line.steps.length, "going round in circles").toBeLessThan(1000);
    const plan = given.at(-1)?.plan;
    const advice = answer(advise(line, mode, plan), plan ? neverAsked : solvePosition);
    expect(advice.kind).toBe("move");
    given.push({ ...advice, line });
    line = extend(line, advice.move, "hint");
    expectFairFollowers(line, advice.followers, mode);
    line = withAutomatic(line, advice.followers);
  }
  const keys = [line.start, ...line.steps.map((step) => step.position)].map(positionKey);
  expect(new Set(keys).size).toBe(keys.length);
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
