import { describe, expect, test } from "vitest";
import { WINS, winOf } from "../../../../test/support/fixtures.ts";
import { pileOf } from "../../../games/position.ts";
import { dealPosition, legalMoves, replay } from "../../../games/referee.ts";
import { GAMES, gameOf } from "../../../games/registry.ts";
import { readBoard } from "../../../notation/read-board.ts";
import { kitFor } from "../kits/all.ts";

const controlsFor = (position, held = new Set()) =>
  kitFor(gameOf(position)).controls(gameOf(position), position, held);

const after = (game, count) =>
  replay(dealPosition(game, winOf(game).deal), winOf(game).moves.slice(0, count)).at(-1);

const tap = (position, card, lifted) =>
  controlsFor(position).tap({ pile: pileOf(position, card), card }, lifted);

describe("a tap in a building game", () => {
  test("plays a card home when that is safe, or to its only destination", () => {
    expect(tap(after("somerset", 3), "AS")).toEqual({ move: "AS-f" });
    expect(tap(after("somerset", 0), "JS")).toEqual({ move: "JS-t1" });
  });

  test("counts twin parents as one", () => {
    expect(legalMoves(after("somerset", 5))).toEqual(expect.arrayContaining(["5H-t3", "5H-t5"]));
    expect(tap(after("somerset", 5), "5H").move).toMatch(/^5H-t[35]$/);
  });

  test("only lifts a card that would spend an empty column", () => {
    const position = after("somerset", 13);
    expect(tap(position, "8D")).toEqual({ lift: "8D" });
    expect(controlsFor(position).tap({ pile: "t5" }, "8D")).toEqual({ move: "8D-t5" });
    expect(tap(position, "8D", "8D").move).toBeUndefined();
  });

  test("only lifts a foundation's card", () => {
    expect(tap(after("somerset", 6), "AS")).toMatchObject({ lift: "AS", light: ["2S"] });
  });

  test("lifts a card that was taken back, so that it can be moved on", () => {
    const spot = { pile: pileOf(after("somerset", 3), "AS"), card: "AS" };
    expect(controlsFor(after("somerset", 3), new Set(["AS"])).tap(spot)).toEqual({ lift: "AS" });
  });

  test("can be made to lift a card that it would play", () => {
    expect(controlsFor(after("somerset", 0)).lift({ pile: "t2", card: "JS" })).toEqual({ lift: "JS" });
  });

  test("tells two parents of one colour apart where building goes by suit", () => {
    const inSomerset = after("somerset", 5);
    const inMorehead = { ...inSomerset, game: "morehead", piles: { ...inSomerset.piles } };
    for (const [name, cards] of Object.entries(inMorehead.piles))
      if (cards.at(-1) === "6D") inMorehead.piles[name] = ["6D", ...cards.slice(0, -1)];
    expect(legalMoves(inMorehead).filter((move) => move.startsWith("5H"))).toEqual(["5H-t3", "5H-t5"]);
    expect(tap(inMorehead, "5H")).toEqual({ lift: "5H" });
  });

  test("uses a cell as the last resort", () => {
    expect(tap(after("freecell", 0), "6S")).toEqual({ move: "6S-c1" });
    expect(tap(after("freecell", 4), "3D")).toEqual({ move: "3D-t1" });
  });

  test("lights no card that is face down", () => {
    const position = after("klondike", 0);
    expect(tap(position, "7H")).toEqual({ note: "That card is face down" });
    expect(tap(position, "4C").light).toEqual([]);
  });
});

describe("in FreeCell", () => {
  const rest = "KH QS QC QD QH 5H\nJS JC JD JH\nTS TC TD TH\n9S 9C 9D 9H\n8S 8C 8D 7D 7H 6S 6C 6D";
  const withThird = (column) =>
    readBoard("freecell", `Foundations: C-5 D-5 H-4 S-5\nKS 7S 6H\nKC 8H\n${column}\n${rest}`).position;

  test("a card between twin parents is lifted, so that it can reach a cell", () => {
    expect(tap(withThird("KD 7C"), "6H")).toEqual({ lift: "6H" });
  });

  test("a run too long for an empty column is told so", () => {
    const board =
      "Foundations: C-7 D-7 H-7 S-7\nFreecells: KS KD KH KC\n8C QS JH TS\n:\n8D QC 8H QH 9D\n8S QD 9C\n9H\n9S\nTC TD TH\nJC JD JS";
    expect(tap(readBoard("freecell", board).position, "JH").note).toBe("There is room to move only 1 card");
  });

  test("a number key means the run when its last card could only go to a cell", () => {
    expect(controlsFor(withThird("7C KD")).likeliestStop("t1")).toBe(1);
  });
});

test("in Pyramid a tap picks a card, and a second its partner", () => {
  expect(tap(after("pyramid", 0), "TS")).toEqual({ lift: "TS" });
  expect(tap(after("pyramid", 0), "3C", "TS")).toEqual({ move: "TS-3C" });
});

test.each(WINS)("along $game $deal, dragging reaches every legal move of a card", ({ game, deal, moves }) => {
  for (const position of replay(dealPosition(game, deal), moves)) {
    const controls = controlsFor(position);
    const cards = GAMES[game].piles.flatMap((pile) =>
      controls.stops(pile).flatMap((spot) => controls.carried(spot)[0] ?? []),
    );
    const reached = cards.flatMap((card) => [...controls.destinations(card).values()]);
    expect(reached).toEqual(expect.arrayContaining(legalMoves(position).filter((move) => move !== "draw")));
  }
});
