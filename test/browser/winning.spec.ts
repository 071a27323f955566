import { winOf } from "../support/fixtures.ts";
import { expect, PHONE, test } from "./support/test.ts";

test.use({ settings: { autoPlay: "off" } });

// One game for each way of moving. The coach's tests win all ten.
for (const { game, deal, moves } of [
  "somerset",
  "king-albert",
  "freecell",
  "klondike-3",
  "golf",
  "pyramid",
].map(winOf)) {
  const tag = game === "somerset" ? "@main" : [];
  test(`${game} ${deal} is won by dragging`, { tag }, async ({ page, player }) => {
    await player.open(`${game}/?deal=${deal}`);
    await player.play(moves);
    await player.expectWon();
    await expect(page.getByRole("heading", { name: /^(You won|Cleared)$/ })).toBeVisible();
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const { game, deal, moves } of ["somerset", "pyramid", "tripeaks"].map(winOf)) {
    test(`${game} is won by taps`, async ({ player }) => {
      await player.open(`${game}/?deal=${deal}`);
      await player.play(moves, player.tap);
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
    const { deal, moves } = winOf("golf");
    await player.open(`golf/?deal=${deal}`);
    await player.play(moves, player.key);
    await player.expectWon();
    await page.reload();
    await player.expectWon();
    const result = page.getByRole("region", { name: "Cleared" });
    await expect(result).toContainText(/Par\s*0\s*Your best\s*0/);
    await expect(result).toContainText(/leftmost column leaves \d+; the deepest, \d+/);
  });
});
