import { GAME_IDS } from "../../src/games/position.ts";
import { winOf } from "../support/fixtures.ts";
import { expect, PHONE, test } from "./support/test.ts";

test.use({ settings: { autoPlay: "off" } });

// The end of a game has every kind of move that a pointer can make. The unit tests follow whole games.
for (const win of GAME_IDS.map(winOf)) {
  test(`${win.game} is won by dragging`, { tag: win.game === "somerset" ? "@main" : [] }, async ({
    page,
    player,
  }) => {
    await player.play(await player.openNearEnd(win));
    await player.expectWon();
    await expect(page.getByRole("heading", { name: /^(You won|Cleared)$/ })).toBeVisible();
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const win of ["somerset", "pyramid", "tripeaks"].map(winOf)) {
    test(`${win.game} is won by taps`, async ({ player }) => {
      await player.play(await player.openNearEnd(win, 12), player.tap);
      await player.expectWon();
    });
  }
});

test.describe("with animation", () => {
  test.use({ settings: { speed: "normal" } });

  test("Golf is cleared by keys, and a reload keeps the end screen", { tag: "@main" }, async ({
    page,
    player,
  }) => {
    await player.play(await player.openNearEnd(winOf("golf")), player.key);
    await player.expectWon();
    await page.reload();
    await player.expectWon();
    const result = page.getByRole("region", { name: "Cleared" });
    await expect(result).toContainText(/Par\s*0\s*Your best\s*0/);
    await expect(result).toContainText(/leftmost column leaves \d+; the deepest, \d+/);
  });
});
