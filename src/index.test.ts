import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { randomPlay } from "../test/support/random-play.ts";
import * as openhand from "./index.ts";

const { deal, legalMoves, listGames, OpenhandError, play, readBoard, review, score, solve, writeBoard } =
  openhand;

function errorOf(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
}

function expectBadInput(call, message) {
  const error = errorOf(call);
  expect(error).toBeInstanceOf(OpenhandError);
  expect(error).toMatchObject({ code: "bad-input", message: expect.stringContaining(message) });
}

it.each(listGames())("takes a JSON copy of any $name position", ({ id }) => {
  fc.assert(
    fc.property(randomPlay(id, 60), ({ positions }) => {
      const position = positions.at(-1);
      const copy = JSON.parse(JSON.stringify(position));
      expect(play(copy, [])).toEqual(position);
      expect(Object.isFrozen(copy.piles.t1)).toBe(false);
    }),
    { numRuns: 5 },
  );
});

it("hands out positions that cannot be changed", () => {
  const position = play(deal("golf", 1), "draw");
  expect(() => position.piles.t1.pop()).toThrow(TypeError);
  expect(() => Object.assign(position, { game: "pyramid" })).toThrow(TypeError);
});

it("gives the same answer for the same number of nodes", () => {
  const [first, second] = [1, 2].map(() => solve(deal("somerset", 2), { nodes: 5000 }));
  expect(first).toEqual(second);
});

it("answers unknown when its time is up", () => {
  expect(solve(deal("freecell", 11982), { timeout: 1e-9 })).toMatchObject({ verdict: "unknown", moves: [] });
});

it("marks an illegal move apart from other bad input", () => {
  expect(errorOf(() => review(deal("somerset", 1), "draw"))).toMatchObject({ code: "illegal-move" });
  expect(errorOf(() => play(deal("golf", 1), "JD-t99"))).toMatchObject({ code: "illegal-move" });
});

describe("bad input", () => {
  const golf = deal("golf", 1);

  it.each([
    [() => deal(undefined, 1), "A game is given by its name"],
    [() => deal("yukon", 1), "The games are"],
    [() => deal("golf", "1"), "A deal is given by its number"],
    [() => deal("golf", 1.5), 'no deal "1.5"'],
    [() => play(golf, 7), "Moves are a string or an array"],
    [() => play(golf, ["draw", null]), 'The fault is at "1"'],
    [() => play(golf, ["draw draw"]), "is not a move"],
    [() => play(golf, Array(20_001).fill("draw")), "at most 20,000 moves"],
    [() => readBoard("golf", { text: "" }), "A board is a string or a Uint8Array"],
    [() => solve("golf", 1), "The limits are"],
    [() => solve(golf, { timeout: 0 }), 'The fault is at "timeout"'],
    [() => solve(golf, { nodes: 1.5 }), 'The fault is at "nodes"'],
    [() => solve(golf, { timeoutMs: 100 }), 'The fault is at "timeoutMs"'],
    [() => solve(golf, { short: "yes" }), 'The fault is at "short"'],
    [() => solve(golf, { line: 0 }), 'The fault is at "line"'],
    [() => solve(golf, { short: true, line: false }), "a short line or for no line, not both"],
    [() => score(readBoard("golf", writeBoard(golf))), "This is not a position"],
  ])("is refused: %s", expectBadInput);

  it.each([
    ["golf", ({ piles }) => piles.t1.pop(), "each of the 52 cards once"],
    ["golf", ({ piles }) => piles.t1.splice(0, 1, "TH"), "each of the 52 cards once"],
    ["golf", ({ piles }) => piles.t1.push("1X"), 'The fault is at "piles.t1.5"'],
    ["golf", ({ piles }) => piles.s.push(piles.w.pop()), "always has a card on the tray"],
    ["golf", ({ piles }) => Object.assign(piles, { c1: [] }), 'Golf has no pile "c1"'],
    ["raglan", ({ piles }) => piles.r1.push(piles.t1.pop()), "r1 holds one card at most"],
    ["somerset", ({ piles }) => piles.fC.push(piles.t1.pop()), "JD cannot be home before AC"],
    ["somerset", ({ faceDown }) => Object.assign(faceDown, { t2: 1 }), "faceDown cannot count"],
    ["klondike", ({ faceDown }) => faceDown.t2++, "cannot be face down"],
    ["klondike:passes=2", (position) => position.redeals++, "redeals is at most 1"],
    [
      "golf:wrap=yes",
      (position) => Object.assign(position, { game: "tripeaks" }),
      "not a variant of tripeaks",
    ],
    ["golf", (position) => Object.assign(position, { variant: "golf:wrap=no" }), 'The fault is at "variant"'],
    ["pyramid", (position) => position.redeals++, "redeals is at most 2"],
    ["pyramid", ({ piles }) => piles.f.push(piles.t1.pop()), "gone from under 2D"],
  ])("is refused in a %s position after %s", (game, damage, message) => {
    const position = structuredClone(deal(game, 1));
    damage(position);
    expectBadInput(() => legalMoves(position), message);
  });

  it("throws nothing but OpenhandError, whatever the arguments", () => {
    const functions = Object.values(openhand).filter((value) => value !== OpenhandError);
    const won = readBoard("golf", `Tray: AC\n${":\n".repeat(7)}`).position;
    const argument = fc.oneof(
      fc.anything({ maxDepth: 1, withBigInt: true, withTypedArray: true, withNullPrototype: true }),
      fc.constantFrom(won, { ...won, piles: null }, "golf", "draw", 1, Symbol("odd")),
    );
    fc.assert(
      fc.property(fc.constantFrom(...functions), fc.array(argument, { maxLength: 3 }), (call, args) => {
        const error = errorOf(() => call(...args));
        if (error) expect(error).toBeInstanceOf(OpenhandError);
      }),
      { numRuns: 1000 },
    );
  });
});
