import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { record, WINS, winOf } from "../../test/support/fixtures.ts";
import { GAME_IDS } from "../games/position.ts";
import { dealPosition, isWon, legalMoves, positionAfter, replay } from "../games/referee.ts";
import { readBoard } from "../notation/read-board.ts";
import { automaticMoves, finishingMoves } from "./autoplay.ts";
import { advance, canUndo, historyOf, moveActions, turnActions } from "./history.ts";
import { endOf, heldCards, movesOf } from "./line.ts";
import { parseLog, writeLog } from "./log-text.ts";
import { merge } from "./merge.ts";
import { fromStored, isFromLaterRelease, toStored } from "./stored.ts";

const act = (history, actions) =>
  actions.reduce((at, action) => advance(at, { ...action, clock: 0 }), history);
const startHistory = (start) => historyOf(start, []);
const UNDO = [{ type: "undo" }];
const REDO = [{ type: "redo" }];
const attemptWith = (log) => ({
  id: "a",
  game: "golf",
  start: 4,
  origin: { kind: "link" },
  createdAt: 1,
  begunAt: 1,
  settledAt: 1,
  seenAt: 1,
  log: parseLog(log),
});

describe("undo", () => {
  it.each(GAME_IDS)("restores %s exactly, turn by turn, and redo comes back", (game) => {
    const picks = fc.array(fc.nat(), { maxLength: 40, size: "max" });
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 1e6 }), picks, (deal, choices) => {
        let history = startHistory(dealPosition(game, deal));
        const earlier = [];
        for (const choice of choices) {
          const legal = legalMoves(endOf(history.line));
          if (legal.length === 0) break;
          earlier.push(history.line);
          history = act(history, turnActions(history.line, legal[choice % legal.length], "safe"));
        }
        const last = history.line;
        for (const line of earlier.toReversed()) {
          history = act(history, UNDO);
          expect(history.line).toEqual(line);
        }
        expect(canUndo(history)).toBe(false);
        expect(earlier.reduce((at) => act(at, REDO), history).line).toEqual(last);
      }),
      { numRuns: 5 },
    );
  });

  it("remembers the line that it abandoned, and the first win", () => {
    const { deal, moves } = winOf("golf");
    const log = parseLog(`${moves.join(" 10:")} 10:undo 10:undo 10:aid=hint 10:redo 10:redo`);
    const history = historyOf(dealPosition("golf", deal), log);
    expect(history.abandoned.map(movesOf)).toEqual([moves]);
    expect(history.finish).toMatchObject({ score: 0, clock: (moves.length - 1) * 10, aids: [] });
    expect(history.aids).toEqual(["hint"]);
  });
});

describe("automatic play", () => {
  const { deal, moves } = WINS.find((win) => win.deal === 495);
  const after = (count) =>
    act(startHistory(dealPosition("somerset", deal)), moveActions(moves.slice(0, count), "player"));

  it("follows the setting", () => {
    const position = endOf(after(3).line);
    expect(automaticMoves(position, new Set(), "safe")).toEqual(["AD-f"]);
    expect(automaticMoves(position, new Set(), "off")).toEqual([]);
  });

  it("leaves a card that was taken back, even when set to always", () => {
    const { line } = after(moves.indexOf("5D-t3") + 1);
    expect(heldCards(line)).toEqual(new Set(["5D"]));
    expect(automaticMoves(endOf(line), new Set(), "always")).toContain("5D-f");
    expect(automaticMoves(endOf(line), heldCards(line), "always")).not.toContain("5D-f");
  });

  it("finishes a game that needs only moves to the foundations", () => {
    const history = after(moves.findLastIndex((move) => !move.endsWith("-f")) + 1);
    const rest = automaticMoves(endOf(history.line), heldCards(history.line), "off");
    expect(isWon(endOf(act(history, moveActions(rest, "auto")).line))).toBe(true);
  });

  it("finishes Klondike once every column card is face up, but only in draw one", () => {
    const open = (game) =>
      replay(dealPosition(game, winOf(game).deal), winOf(game).moves).find(({ faceDown }) =>
        Object.values(faceDown).every((count) => count === 0),
      );
    const rest = finishingMoves(open("klondike"));
    expect(rest).toContain("draw");
    expect(isWon(positionAfter(open("klondike"), rest))).toBe(true);
    expect(finishingMoves({ ...open("klondike"), game: "klondike-3" })).toBeUndefined();
    expect(finishingMoves(dealPosition("klondike", 1))).toBeUndefined();
  });

  it("finishes Klondike when a card that it sends home turns up the last", () => {
    const board = "Foundations: C-K D-K H-J S-T\nTalon: KS JS\n<QS> QH\nKH\n:\n:\n:\n:\n:";
    const { position } = readBoard("klondike", board);
    expect(isWon(positionAfter(position, automaticMoves(position, new Set(), "always")))).toBe(true);
  });
});

describe("at rest", () => {
  const LOG = "4C-w 1200:?5H-w *draw 30:undo 5:redo aid=check 900:pause 1:give-up";

  it("reads back what it wrote", () => {
    const attempt = attemptWith(LOG);
    expect(writeLog(attempt.log)).toBe(LOG);
    expect(fromStored(JSON.parse(JSON.stringify(toStored(attempt))))).toEqual(attempt);
  });

  it("refuses damage", () => {
    expect(() => parseLog("4C-w 12:jump")).toThrow('"jump" is not an event');
    for (const damage of [{ start: 0 }, { log: "jump" }, { game: 7 }, { origin: { kind: "daily" } }]) {
      const damaged = { ...toStored(attemptWith("")), ...damage };
      expect([fromStored(damaged), isFromLaterRelease(damaged)]).toEqual([undefined, false]);
    }
  });

  it("migrates format 1", () => {
    expect(fromStored(record("a", "golf", 4, LOG, { createdAt: 5, seenAt: 9 }))).toEqual({
      ...attemptWith(LOG),
      createdAt: 5,
      begunAt: 5,
      settledAt: 9,
      seenAt: 9,
    });
  });

  it.each([
    { version: 3 },
    { game: "yukon" },
    { origin: { kind: "puzzle" } },
    { origin: { kind: "grade", grade: "fiendish" } },
  ])("takes %o for a later release's, and not for damage", (news) => {
    expect(isFromLaterRelease({ ...toStored(attemptWith("")), ...news })).toBe(true);
  });

  it.each([
    ["4C-w 50:pause", "4C-w 70:5H-w", "4C-w 50:pause 20:5H-w"],
    ["4C-w 20:5H-w", "4C-w 50:pause", "4C-w 20:5H-w"],
    ["4C-w 20:5H-w", "4C-w 90:5H-w 5:draw", "4C-w 20:5H-w 75:draw"],
    ["4C-w 20:5H-w", "4C-w 90:aid=review", "4C-w 20:5H-w aid=review"],
    ["4C-w aid=hint", "4C-w 20:5H-w", "4C-w aid=hint 20:5H-w"],
    ["4C-w 20:5H-w", "4C-w *draw", "4C-w 20:5H-w"],
    ["4C-w *draw", "4C-w 20:5H-w", "4C-w 20:5H-w"],
  ])("merges %s and %s to %s, and a second time changes nothing", (stored, incoming, expected) => {
    const { attempt } = merge(attemptWith(stored), attemptWith(incoming));
    expect(writeLog(attempt.log)).toBe(expected);
    expect(merge(attempt, attemptWith(incoming)).attempt).toEqual(attempt);
  });

  it("sends a copy that parted ways to the same fork however far it goes on", () => {
    const stored = attemptWith("4C-w 20:5H-w");
    const fork = merge(stored, attemptWith("4C-w 20:draw"));
    expect(fork.kind).toBe("forked");
    expect(merge(stored, attemptWith("4C-w 20:draw 9:draw"))).toEqual(fork);
  });
});
