import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { deal, play, solve, status } from "../../src/index.ts";
import { fixturePath, KLONDIKE_30, reference, winOf } from "../support/fixtures.ts";
import { launch, MAIN, openhand, scratchFolder } from "./openhand.ts";

const board = (name) => fixturePath(`boards/${name}`);
const printed = (stdout) => ({ status: 0, stdout, stderr: "" });

it("prints its version", async () => {
  expect(await openhand("--version")).toEqual(printed(`${manifest.version}\n`));
});

it("lists the games", async () => {
  expect((await openhand("games")).stdout).toMatch(/^somerset +Somerset\n(.+\n){10}$/);
});

it("takes a variant wherever it takes a game", async () => {
  expect((await openhand("games")).stdout).toMatch(/^golf +Golf +kings=open\|stop +wrap=no\|yes$/m);
  const { stdout } = await openhand("census Golf:kings=open,wrap=yes --deals 1 --jsonl");
  const { game, par, moves } = JSON.parse(stdout);
  expect([game, par]).toEqual(["golf:wrap=yes", 0]);
  expect((await openhand(["verify", game, "1", "--moves", moves.join(" ")])).stdout).toContain("won");
  expect((await openhand(["verify", "golf", "1", "--moves", moves.join(" ")])).status).toBe(1);
  const standard = (await openhand("solve golf 1 --json")).stdout;
  expect((await openhand("summarize -", stdout + standard)).stdout).toMatch(
    /^Golf \(wrap\): 1 deal.*^Golf: 1 deal/ms,
  );
  expect(await openhand("solve golf:wrap=maybe 1")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("wrap=no|yes"),
  });
});

describe("deal", () => {
  it("prints a numbered deal, by any name of its game", async () => {
    const clean = readFileSync(board("clean/king-albert.txt"), "utf8");
    expect(await openhand(["deal", "King Albert", "1"])).toEqual(printed(clean));
  });

  it("reads a board file's own bytes", async () => {
    const clean = readFileSync(board("clean/somerset.txt"), "utf8");
    expect(await openhand(["deal", "usk", board("same/somerset.utf16.txt")])).toEqual(printed(clean));
  });
});

it("verifies a win", async () => {
  const { deal, moves } = winOf("pyramid");
  const result = await openhand(["verify", "pyramid", String(deal), "--moves", moves.join("\n")]);
  expect(result).toEqual(printed(`${moves.length} legal moves: won. Score 0.\n`));
});

describe("solve", () => {
  it("gives a win that follows on from --after", async () => {
    const { stdout } = await openhand("solve somerset 2 --after JS-t1 --json");
    const result = JSON.parse(stdout);
    expect(Object.keys(result)).toEqual(["game", "deal", "verdict", "moves", "nodes", "ms"]);
    expect(status(play(deal("somerset", 2), ["JS-t1", ...result.moves]))).toBe("won");
  });

  it("gives a shorter win with --short, within --nodes", async () => {
    const { moves, nodes } = JSON.parse(
      (await openhand("solve freecell 1 --short --nodes 9000 --json")).stdout,
    );
    expect(nodes).toBe(9000);
    expect(moves.length).toBeLessThan(solve(deal("freecell", 1)).moves.length);
    expect(status(play(deal("freecell", 1), moves))).toBe("won");
  });

  it("gives the verdict and par alone with --no-line", async () => {
    const { par } = reference("golf").find(({ deal }) => deal === 3);
    const golf = JSON.parse((await openhand("solve golf 3 --no-line --json")).stdout);
    expect(golf).toMatchObject({ verdict: "unwinnable", par, moves: [] });
    expect((await openhand("solve somerset 2 --no-line")).stdout).toMatch(/^[^\n]+ is winnable\.\nSearched /);
  });

  it("gives null for a board's deal number, and for a par that it did not reach", async () => {
    const { stdout } = await openhand("solve golf - --nodes 1 --json", readFileSync(board("clean/golf.txt")));
    expect(JSON.parse(stdout)).toMatchObject({ deal: null, verdict: "unknown", moves: [], par: null });
  });
});

describe("review", () => {
  it("accounts for every card that a Golf record lost", async () => {
    const { stdout } = await openhand(["review", "golf", "4", "--moves", "draw ".repeat(3), "--json"]);
    expect(JSON.parse(stdout)).toEqual({
      verdict: "winnable",
      par: 0,
      score: 35,
      mistakes: [
        {
          index: 3,
          move: "draw",
          better: expect.stringMatching(/-w$/),
          purpose: expect.any(String),
          cost: 4,
          why: {
            text: expect.stringMatching(/^That turned the stock/),
            claims: [
              { kind: "at-most", cards: ["KH", "KS"], count: 1 },
              { kind: "at-most", cards: expect.objectContaining({ length: 35 }), count: 31 },
            ],
          },
        },
      ],
      undecided: [],
    });
  });

  it("says which moves it could not judge", async () => {
    const { stdout } = await openhand(["review", "somerset", "2", "--moves", "JS-t1 TH-t1", "--nodes", "1"]);
    expect(stdout).toContain("could not judge moves 1-2");
  });
});

describe("analyze", () => {
  it("judges every move, and gives no reason while the game can be won", async () => {
    const { verdict, moves, ...rest } = JSON.parse((await openhand("analyze somerset 10 --json")).stdout);
    expect({ verdict, rest }).toEqual({ verdict: "winnable", rest: {} });
    expect(moves.filter((move) => move.verdict !== "winnable")).toEqual([
      { move: "5C-t8", verdict: "unwinnable" },
    ]);
  });

  it("says why a position is lost", async () => {
    const { why } = JSON.parse((await openhand("analyze somerset 10 --after 5C-t8 --json")).stdout);
    expect(why).toEqual({
      text: expect.stringContaining("is buried for good"),
      claims: expect.arrayContaining([{ kind: "no-space" }]),
    });
  });

  it("gives null for each par that it could not find", async () => {
    const { stdout } = await openhand("analyze golf 1 --nodes 1 --json");
    const unknown = { verdict: "unknown", par: null };
    expect(JSON.parse(stdout)).toEqual({ ...unknown, moves: [{ move: "draw", ...unknown }] });
  });
});

describe("output to a file", () => {
  const cwd = scratchFolder();
  const redirected = (limit, args) =>
    launch("sh", ["-c", `ulimit -f ${limit}; "$0" "$1" ${args} > out && cat out`, process.execPath, MAIN], {
      cwd,
    }).ended;

  it("is the same as to a pipe", async () => {
    expect(await redirected(100, "deal golf 1")).toEqual(await openhand("deal golf 1"));
  });

  // Each overruns the limit in its last write, which the system then cuts short without an error.
  it.each(["solve somerset 2", "census somerset --deals 2 --jsonl", "--help"])(
    "fails if `%s` does not fit",
    async (args) => {
      const stderr = expect.stringMatching(/^The results could not be written: EFBIG.*\n$/);
      expect(await redirected(1, args)).toEqual({ status: 2, stdout: "", stderr });
    },
  );
});

it("simulates perfect Golf at par", async () => {
  const pars = reference("golf")
    .slice(0, 5)
    .map(({ par }) => par)
    .sort((a, b) => a - b);
  const { stdout } = await openhand("simulate golf --strategy perfect --deals 1-5");
  expect(stdout).toContain(`median ${pars[2]}, mean ${(pars.reduce((a, b) => a + b) / 5).toFixed(3)}`);
  expect(stdout).toMatch(new RegExp(`^ +0 +${pars.filter((par) => par === 0).length} +█+$`, "m"));
});

it("simulates fair play beside a simple player, with intervals", async () => {
  const args = "simulate tripeaks --strategy fair --deals 9-12";
  const { deals, cleared, low, high, simple } = JSON.parse((await openhand(`${args} --json`)).stdout);
  expect(deals).toBe(4);
  expect(cleared).toBeGreaterThan(simple.cleared);
  expect(low < cleared / deals && cleared / deals <= high).toBe(true);
  expect((await openhand(args)).stdout).toMatch(
    new RegExp(`^Fair +${cleared} .*% to .*\\nSimple +${simple.cleared} `, "m"),
  );
});

it("writes a FreeCell win in standard notation, and reads it back", async () => {
  const { moves, standard } = JSON.parse((await openhand("solve freecell #617 --standard --json")).stdout);
  expect(standard.split(" ")).toHaveLength(moves.length);
  const verified = await openhand(`verify freecell 617 --moves ${standard.replaceAll(" ", ",")} --json`);
  expect(JSON.parse(verified.stdout)).toEqual({ status: "won", score: 0 });
});

it("advises on a board with unknown cards, which solve refuses", async () => {
  const board = fixturePath("boards/bad/klondike.unknown-cards.txt");
  const advice = JSON.parse((await openhand(`advise klondike ${board} --json`)).stdout);
  expect(Object.keys(advice)).toEqual(["move", "chance", "moves"]);
  expect(advice.moves.map(({ move }) => move).sort()).toEqual(["AH-f", "AS-f", "draw"]);
  expect((await openhand(`advise klondike ${board}`)).stdout).toMatch(
    /has a chance of about \d+%.* Play A.-f\./,
  );
  expect(await openhand(`solve klondike ${board}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("use advise"),
  });
});

it("says in a review that a move was bad luck, and offers no better one", async () => {
  const { stdout } = await openhand(`review klondike 30 --moves ${[...KLONDIKE_30, "3C-t7"]}`);
  expect(stdout).toMatch(
    /Move 71 lost the game, but that was bad luck.*\n.*Played.*\n +The \S+ lay face down/,
  );
});

it.each([
  ["advise somerset 1", "Somerset hides no cards"],
  ["simulate freecell --strategy fair --deals 1-2", "FreeCell hides no cards"],
  ["slove", "Did you mean solve?"],
  ["deal yukon 1", "The games are: somerset, morehead"],
  ["deal golf 0", "Deals are numbered from 1 to 2,147,483,647"],
  ["deal golf no-such-board.txt", 'Cannot read "no-such-board.txt": there is no such file'],
  ["deal golf -", "There is no board"],
  ["verify golf 1 --moves draw,7Z-w", '"7Z-w" (move 2) is not a move'],
  ["solve golf 1 --timeout soon", "a number of seconds above 0"],
  ["census golf --deals 9-1", "runs backwards"],
  ["simulate pyramid --strategy deepest --deals 1-2", "Only Golf can be simulated"],
])("refuses `%s` with status 2 and a plain message", async (args, message) => {
  const result = await openhand(args);
  expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});
