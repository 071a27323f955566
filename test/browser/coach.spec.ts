import { winOf } from "../support/fixtures.ts";
import { expect, test } from "./support/test.ts";

/** Three sound moves of Somerset 2, then one that loses. */
const BLUNDER = ["JS-t1", "TH-t1", "JH-t2", "6C-t9"];

test("hints alone win, and the win is said to be with hints", { tag: "@main" }, async ({ page, player }) => {
  await player.openNearEnd(winOf("somerset"));
  await player.winByHints();
  await expect(page.getByText("Won with hints.")).toBeVisible();
  await expect(page.getByText(/^The coach took \d+ moves?, /)).toBeVisible();
});

test("a hint is first a goal with its card marked, then the move", async ({ page, player }) => {
  await player.open("somerset/?deal=2");
  await page.keyboard.press("h");
  await expect(page.locator("[data-mark=named]")).toHaveCount(1);
  await expect(page.locator(".arrows .advice")).toHaveCount(0);
  await player.button("Show the move").click();
  await expect(page.locator(".arrows .advice")).toHaveCount(1);
  await page.keyboard.press("h");
  await expect(player.gauge("Moves")).toHaveText("1");
});

test.describe("with warnings on", () => {
  test.use({ settings: { warnOfLoss: true } });

  test("a warning moves no card on a phone, and is still there after Show me why", async ({
    page,
    player,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await player.open("golf/?deal=4");
    await player.play(winOf("golf").moves.slice(0, 6), player.key);
    const before = await player.table.boundingBox();
    await player.key("draw");
    await player.button("Show me why").waitFor();
    expect(await player.table.boundingBox()).toEqual(before);
    await player.button("Show me why").click();
    await page.getByRole("heading", { name: "Why it fails" }).waitFor();
    await player.button("Close").click();
    await expect(player.button("Take it back")).toBeVisible();
  });

  test("the losing move is explained on the table, and can be played out", async ({ page, player }) => {
    await player.open("somerset/?deal=2");
    await player.play(BLUNDER);
    await expect(player.note).toContainText(/That move loses the game\..*never/);
    await expect(page.locator("[data-mark=named]")).not.toHaveCount(0);
    await player.button("Show me why").click();
    await expect(page.getByRole("heading", { name: "Why it fails" })).toBeVisible();
    await page.keyboard.press("End");
    await player.expectIn("6C", "t9");
    await player.button("Close").click();
    await player.note.getByRole("button", { name: /^(Take it back|Undo)$/ }).click();
    await player.expectIn("6C", "t3");
  });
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

test("Golf shows par, and hints play for the best score left", async ({ page, player }) => {
  await player.open("golf/?deal=1");
  await expect(player.gauge("Par")).toHaveText("6");
  await player.button("Hint").click();
  await expect(player.note).toContainText("Best possible: 6 left.");
  await page.keyboard.type(`${" ".repeat(16)}1234567`);
  await player.button("Back to par").click();
  await player.menu("Can I still win?");
  await expect(player.note).toContainText("The best still possible is 6 cards left.");
});
