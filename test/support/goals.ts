import { expect } from "vitest";
import { faceOf } from "../../src/cards/card.ts";
import { builds } from "../../src/games/building/legality.ts";
import { isCovered } from "../../src/games/overlap.ts";
import { countCards, isColumn, piecesIn, pile, pileOf, topCard, topPiece } from "../../src/games/position.ts";
import { isWon, replay, score } from "../../src/games/referee.ts";
import { gameOf } from "../../src/games/registry.ts";
import { joins } from "../../src/games/spider/legality.ts";

/** Fails unless these moves do what the goal says, judged by the positions that they lead through. */
export function expectGoalMet(goal, start, moves) {
  const game = gameOf(start);
  const positions = replay(start, moves);
  const end = positions.at(-1);
  const played = moves.filter((move) => move !== "draw").map((move) => move.slice(0, 2));
  const { card, cards } = goal;
  const pileWith = (at, one) => piecesIn(at, pileOf(at, one));
  const under = (at, one) => pileWith(at, one)[pileWith(at, one).indexOf(one) - 1];
  const onCard = (at) => pileWith(at, card).slice(pileWith(at, card).indexOf(card) + 1);
  const hidden = (at, piles) => piles.reduce((sum, name) => sum + at.faceDown[name], 0);
  const wasAndIs = (holds) => !holds(start) && positions.some(holds);
  const hasNewRun = (at) => {
    const run = [card, ...onCard(at)];
    const isRun = run.every((one, index) => index === 0 || builds(game.rules, one, run[index - 1]));
    return isRun && run.length >= 3 && played.includes(run[1]);
  };
  const checks = {
    "empty-column": () => wasAndIs((at) => !topCard(at, goal.pile)),
    dig: () =>
      onCard(start).length > 0 &&
      (goal.child ? positions.some((at) => under(at, goal.child) === card) : played.includes(card)),
    "build-run": () => positions.some(hasNewRun),
    "rebuild-run": () =>
      positions.some((at) => hasNewRun(at) && under(start, onCard(at)[1]) === onCard(at)[0]),
    "turn-up": () =>
      positions.some((at) => hidden(start, goal.piles) - hidden(at, goal.piles) === goal.count),
    "from-stock": () => cards.every((one) => ["s", "w"].includes(pileOf(start, one)) && played.includes(one)),
    "send-home": () =>
      score(start) - score(end) === cards.length && cards.every((one) => played.includes(one)),
    "free-cells": () =>
      positions.some((at) => countCards(start, game.cells) - countCards(at, game.cells) === goal.count),
    place: () => played.includes(cards[0]),
    finish: () => isWon(end),
    run: () =>
      played[0] === card && played.length === goal.count && !moves.slice(-goal.count).includes("draw"),
    "pick-off": () => played[0] === card && played.length === goal.count,
    uncover: () => wasAndIs((at) => !isCovered(game.rules.overlaps, at, pileOf(start, card))),
    remove: () =>
      score(start) - score(end) === cards.length && cards.every((one) => pileOf(end, one) === "f"),
    "clear-last": () => isWon(end) && score(start) === cards.length,
    "turn-stock": () => score(start) === score(end) && moves.length > 0,
  };
  const finished = (at) => pile(at, "f").length;
  const spiderChecks = {
    "build-run": () =>
      topPiece(positions.at(-2), moves.at(-1).split("-")[1]) === card && joins(played.at(-1), faceOf(card)),
    join: () =>
      positions.some(
        (at) =>
          under(at, card) &&
          joins(faceOf(card), faceOf(under(at, card))) &&
          under(at, card) !== under(start, card),
      ),
    move: () => pileOf(end, card) !== goal.pile || played.includes(faceOf(card)),
    "finish-run": () => finished(end) > finished(start) && topCard(end, "f") === `K${goal.suit}`,
    draw: () =>
      moves.at(-1) === "draw" && goal.fills === game.columns.filter((name) => !topCard(start, name)).length,
  };
  if (game.family === "spider") Object.assign(checks, spiderChecks);
  expect(checks[goal.kind](), `${JSON.stringify(goal)} by ${moves.join(" ")}`).toBe(true);
  if (!card) return;
  const place = pileOf(start, card);
  const isInView = isColumn(place)
    ? piecesIn(start, place).indexOf(card) >= game.hiddenCount(start, place)
    : place !== "s" && topCard(start, place) === card;
  expect(isInView, `${card} is in view`).toBe(true);
}
