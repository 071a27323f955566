import { describe, expect, test } from "vitest";
import { firstQuickWin, giveUp, lineOf, quickDeals, solveOnce } from "../../../test/support/coach.ts";
import { LIMITED_KLONDIKES } from "../../../test/support/fixtures.ts";
import { endOf, extend } from "../../attempt/line.ts";
import { cardName } from "../../cards/names.ts";
import { isWon, positionAfter, positionKey } from "../../games/referee.ts";
import { FAIR_GAME_IDS, viewOf } from "../../games/view.ts";
import { FairPlayer } from "../../solver/fair/player.ts";
import { goalClause } from "../goals/goal.ts";
import { answer } from "../inquiry.ts";
import { hintAlong, winningCourse } from "./hint.ts";
import { unseenAtEnd } from "./unseen.ts";

/** Few trials make a careless player, whom the hints must overrule often. */
const CARELESS = { trials: 1 };

/** Follows hints for as long as a card is unseen. */
function followHints(game, deal) {
  const player = new FairPlayer();
  const given = [];
  let [line, course] = [lineOf(game, deal, []), undefined];
  for (let unseen = unseenAtEnd(line); unseen.length > 0 && !isWon(endOf(line)); unseen = unseenAtEnd(line)) {
    const position = endOf(line);
    const isOnCourse = course && hintAlong(course, line, "safe");
    const plans = isOnCourse ? [] : player.think(viewOf(position, unseen), CARELESS).plans();
    if (!isOnCourse) course = answer(winningCourse(position, unseen, plans), solveOnce);
    const hint = hintAlong(course, line, "safe");
    given.push({ hint, position, unseen, plan: plans[0], course });
    line = hint.followers.reduce((at, move) => extend(at, move, "auto"), extend(line, hint.move, "hint"));
  }
  return { given, end: endOf(line) };
}

test.each(LIMITED_KLONDIKES)("hints in %s keep the win until every card is seen", (variant) => {
  const { end } = followHints(variant, firstQuickWin(variant));
  expect(solveOnce(end).verdict).toBe("winnable");
});

describe.each(FAIR_GAME_IDS)("hints in %s", (game) => {
  const games = quickDeals(game, 3).map((deal) => followHints(game, deal));
  const given = games.flatMap((each) => each.given);

  test("keep the win, and never go round in a circle", () => {
    for (const each of games) {
      expect(solveOnce(each.end).verdict).toBe("winnable");
      const keys = each.given.map(({ position, unseen }) => unseen.length + positionKey(position));
      expect(new Set(keys).size).toBe(keys.length);
    }
  });

  test("follow the fair player unless that would lose, and only then say that they peeked", () => {
    const opening = given.filter(({ plan }) => plan);
    for (const { position, plan, course } of opening) {
      const wins = solveOnce(positionAfter(position, plan)).verdict === "winnable";
      expect(course.peek === undefined).toBe(wins);
      if (wins) expect(course.route[0].move).toBe(plan[0]);
    }
    expect(opening.length).toBeGreaterThan(10);
  });

  test("name no unseen card", () => {
    for (const { hint, unseen } of given) {
      const words = `${hint.reason} ${goalClause(hint.goal)}`;
      expect(
        unseen.filter((card) => words.includes(cardName(card)) || hint.goal.card === card),
        words,
      ).toEqual([]);
    }
  });
});

test("the hint that departs from fair play says that it peeked", () => {
  const given = quickDeals("tripeaks", 16)
    .slice(8)
    .flatMap((deal) => followHints("tripeaks", deal).given);
  const peeks = given.filter(({ hint }) => hint.hasPeeked);
  expect(peeks.length).toBeGreaterThan(0);
  for (const { hint, course } of peeks) expect(hint.move).toBe(course.peek.move);
});

test("a lost game, and one that the solver cannot decide, have no course", () => {
  const courseIn = (deal, solver) => {
    const line = lineOf("klondike", deal, []);
    return answer(winningCourse(line.start, unseenAtEnd(line), [["draw"]]), solver);
  };
  expect(courseIn(1, () => ({ verdict: "unwinnable", moves: [], nodes: 0 }))).toBe("lost");
  expect(courseIn(1, giveUp)).toBe("unknown");
});
