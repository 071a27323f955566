import { gradedDeals } from "../../src/coach/catalogue.ts";
import { dealPosition } from "../../src/games/referee.ts";
import { readData } from "../support/coach.ts";
import { spiderBoard } from "../support/spider.ts";
import { expect, PHONE, test } from "./support/test.ts";

const LAST_RUNS = "KH QH JH TH 9H 8H/KS QS JS TS 9S 8S/<AH> 7S 6S/5S 4S 3S 2S AS/7H 6H 5H 4H 3H 2H";
const cardsIn = (page, pile) => page.locator(`[data-card][data-pile=${pile}]`);

test.describe("on a phone", () => {
  test.use({ ...PHONE, settings: { speed: "normal" } });

  test("taps go to the same suit, and finished runs leave", { tag: "@main" }, async ({ page, player }) => {
    await player.openBoard(spiderBoard("spider:suits=2", LAST_RUNS));
    for (const card of ["7S@t3", "5S@t4", "7H@t5", "AH@t3"]) await player.click(card);
    await player.expectWon();
    await expect(page.getByRole("region", { name: "You won" })).toContainText("All eight runs are finished.");
  });

  test("a double tap on the stock draws once, and a reload keeps the game", async ({ page, player }) => {
    await player.open("spider/?deal=1");
    const { x, y } = await player.sourceOf("draw");
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
    await expect(player.gauge("Moves")).toHaveText("1");
    const drawn = await player.layout();
    await page.reload();
    await expect.poll(() => player.layout()).toEqual(drawn);
    expect(drawn).toHaveLength(20);
  });

  test("four suits are chosen with a grade, and hints win from the deal", async ({ page, player }) => {
    await player.open("spider/");
    await player.menu("Choose a deal");
    await player.dialog.getByRole("radio", { name: "4" }).check();
    await player.dialog.getByRole("button", { name: /^Hard/ }).click();
    await expect(page).toHaveURL(/suits=4/);
    const deal = Number(await player.table.getAttribute("data-deal"));
    expect(gradedDeals(readData("catalogue/spider-4-suits"), "hard")).toContain(deal);
    await player.winByHints();
  });
});

test("the keys move a run, and a screen reader is told of it", async ({ page, player }) => {
  await player.openBoard(spiderBoard("spider:suits=2", LAST_RUNS));
  await page.keyboard.press("3");
  await expect(page.locator("[aria-live]")).toHaveText("7 of spades to column 2. Uncovered: Ace of hearts.");
  await page.keyboard.press("4");
  await expect(page.locator("[aria-live]")).toContainText("Finished a run, 1 to go.");
  await page.keyboard.press("Control+z");
  await expect(cardsIn(page, "t4")).toHaveCount(5);
});

test("a draw is refused while a column is empty", async ({ player }) => {
  await player.openBoard(spiderBoard("spider", "KS QS JS", "TS 9S 8S 7S 6S 5S 4S 3S 2S AS"));
  await player.drag("draw");
  await expect(player.note).toContainText("Fill every column before you draw");
});

test("the Solve page advises from ten cards, and asks for the next", async ({ page, player }) => {
  const { piles } = dealPosition("spider:suits=2", 1);
  await page.goto("solve/?game=spider&suits=2");
  await page.locator(".picker").waitFor();
  await page.keyboard.type(
    Object.values(piles)
      .slice(0, 10)
      .map((cards) => cards.at(-1))
      .join(""),
  );
  await player.button("Solve").click();
  await expect(page.getByText("Unproved: this goes by the face-up cards.")).toBeVisible();
  await player.button("Next").click();
  await expect(page.getByText(/^Which card turned up in column \d+\?$/)).toBeVisible();
});
