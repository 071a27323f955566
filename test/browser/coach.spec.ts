import { GAME_IDS } from "../../src/games/position.ts";
import { winOf } from "../support/fixtures.ts";
import { expect, test } from "./support/test.ts";

/** Three sound moves of Somerset 2, then one that loses. */
const BLUNDER = ["JS-t1", "TH-t1", "JH-t2", "6C-t9"];

for (const [index, game] of GAME_IDS.entries()) {
  const autoPlay = ["safe", "always", "off"][index % 3];
  test.describe(`with automatic play ${autoPlay}`, () => {
    test.use({ settings: { autoPlay } });

    test(`hints alone win ${game}, and never go round in a circle`, {
      tag: index === 0 ? "@main" : [],
    }, async ({ player }) => {
      await player.open(`${game}/?deal=${winOf(game).deal}`);
      const tables = await player.winByHints();
      expect(new Set(tables).size).toBe(tables.length);
    });
  });
}

test("a hint says what it achieves, and that the coach sees hidden cards", async ({ player }) => {
  await player.open("klondike/?deal=1");
  await player.button("Hint").click();
  await expect(player.note).toHaveText(/^.+: .+\. The coach can see face-down cards\.$/);
});

test("in a lost game, Hint offers the way back to the last winnable position", async ({ player }) => {
  await player.open("somerset/?deal=2");
  await player.play([...BLUNDER, "7C-t7"]);
  await player.button("Hint").click();
  await player.button("Go back 2 moves").click();
  await player.expectIn("6C", "t3");
  await player.menu("Can I still win?");
  await expect(player.note).toHaveText("Yes, you can still win.");
});

test("a deal that nobody can win is said to be so", async ({ player }) => {
  await player.open("somerset/?deal=7");
  await player.menu("Can I still win?");
  await expect(player.note).toContainText("Nobody could win this deal.");
});

test("Golf shows par, and hints play for the best score left", async ({ player }) => {
  await player.open("golf/?deal=1");
  await expect(player.gauge("Par")).toHaveText("6");
  await player.button("Hint").click();
  await expect(player.note).toContainText("Best possible: 6 left.");
});

test.describe("with warnings on", () => {
  test.use({ settings: { warnOfLoss: true } });

  test("the losing move is pointed out at once", async ({ player }) => {
    await player.open("somerset/?deal=2");
    await player.play(BLUNDER);
    await expect(player.note).toContainText("That move loses the game.");
    await player.button("Take it back").click();
    await player.expectIn("6C", "t3");
  });
});

test.describe("with automatic play always on", () => {
  test.use({ settings: { autoPlay: "always" } });

  test("the deal itself does not lose the game", async ({ player }) => {
    await player.open("somerset/?deal=516");
    await player.menu("Can I still win?");
    await expect(player.note).toHaveText("Yes, you can still win.");
  });
});

test.describe("with Golf's stock face down", () => {
  test.use({ settings: { stockFaceDown: true } });

  test("the coach says that it can see it", async ({ player }) => {
    await player.open("golf/?deal=4");
    await player.button("Hint").click();
    await expect(player.note).toContainText("The coach can see face-down cards.");
  });
});
