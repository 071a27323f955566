import { describe, expect, test } from "vitest";
import { PACK } from "../../cards/card.ts";
import { isSafeHome } from "../../games/building/safety.ts";
import { movedCard, targetOf } from "../../games/move.ts";
import { isFoundation, pileOf } from "../../games/position.ts";
import { dealPosition, isWon, legalMoves, play, refusal, replay } from "../../games/referee.ts";
import { GAMES } from "../../games/registry.ts";
import { readBoard } from "../../notation/read-board.ts";
import { solve } from "../solve.ts";

const goesHome = (move) => move !== "draw" && targetOf(move) === "f";

function wins(start, moves) {
  let position = start;
  for (const move of moves) {
    if (refusal(position, move)) return false;
    position = play(position, move);
  }
  return isWon(position);
}

/** Spades are home up to the 4. Every card not named lies face down under the first column, ready to go home. */
function board(game, stock, ...columns) {
  const named = [stock, ...columns, "AS 2S 3S 4S"].join(" ");
  const buried = PACK.filter((card) => !named.includes(card)).map((card) => `<${card}>`);
  const lines = Array.from({ length: 7 }, (_, index) => columns[index] ?? ":");
  return readBoard(
    game,
    `Talon: ${stock}\nFoundations: S-4\n${buried.toReversed().join(" ")} ${lines.join("\n")}`,
  ).position;
}

describe.each(["klondike", "klondike-3"])("%s", (game) => {
  const lines = Array.from({ length: 15 }, (_, index) => {
    const start = dealPosition(game, index + 1);
    const { moves } = solve(start);
    return { moves, positions: replay(start, moves) };
  });

  test("a safe card goes home before any other move is made", () => {
    for (const { moves, positions } of lines) {
      for (const [index, move] of moves.entries()) {
        const position = positions[index];
        const safe = legalMoves(position).filter(
          (each) => goesHome(each) && isSafeHome(GAMES[game], position, movedCard(each)),
        );
        if (safe.length > 0) expect(safe).toContain(move);
      }
    }
  });

  test("no card is taken back and sent home again for nothing", () => {
    let takeBacks = 0;
    for (const { moves, positions } of lines) {
      for (const [index, move] of moves.entries()) {
        if (move === "draw" || !isFoundation(pileOf(positions[index], movedCard(move)))) continue;
        const homeAgain = moves.indexOf(`${movedCard(move)}-f`, index);
        expect(wins(positions[index], moves.toSpliced(homeAgain, 1).slice(index + 1))).toBe(false);
        takeBacks++;
      }
    }
    expect(takeBacks).toBeGreaterThan(0);
  });

  test("a card goes home and straight back when only that turns up the card beneath", () => {
    const start = board(game, "", "<6H> 5S", "<7C> 4H");
    expect(solve(start).moves.slice(0, 4)).toEqual(["5S-f", "5S-t1", "4H-t1", "6H-t2"]);
  });

  test("a card comes from the stock so that a run can cross to it and free its twin", () => {
    const start = board(game, "5C", "6S", "6H 5S 4H", "6D");
    expect(solve(start).moves.slice(0, 5)).toEqual(["draw", "5C-t3", "4H-t3", "5S-f", "6S-f"]);
  });
});

test("draw three tells apart positions that differ only in how the stock is grouped", () => {
  expect(solve(dealPosition("klondike-3", 820)).verdict).toBe("winnable");
});
