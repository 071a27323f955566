import { describe, expect, test } from "vitest";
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
    const buried =
      "KS KH KD KC QS QH QD QC JS JH JD JC TS TH TD TC 9S 9H 9D 9C 8S 8H 8D 8C 7S 7H 7D 6S 6D 6C";
    const lowest = "5H 5D 5C 4D 4C 3H 3D 3C 2H 2D 2C AH AD AC";
    const faceDown = `${buried} ${lowest} 6H`.replace(/\S+/g, "<$&>");
    const { position } = readBoard(game, `Foundations: S-4\n${faceDown} 5S\n<7C> 4H\n:\n:\n:\n:\n:`);
    expect(solve(position).moves.slice(0, 4)).toEqual(["5S-f", "5S-t1", "4H-t1", "6H-t2"]);
  });
});
