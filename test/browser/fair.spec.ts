import { fallibleGame } from "../../scripts/catalogue/difficulty.ts";
import { gradedDeals } from "../../src/coach/catalogue.ts";
import { dealPosition } from "../../src/games/referee.ts";
import { readData } from "../support/coach.ts";
import { KLONDIKE_30 } from "../support/fixtures.ts";
import { expect, PHONE, test } from "./support/test.ts";

const panelOf = (page) => page.getByRole("region", { name: "Review" });
const verdictOf = (page) => panelOf(page).getByRole("heading");
const reviewOf = (game, deal, moves) => `${game}/?deal=${deal}#moves=${moves.join("+")}`;

test.use(PHONE);

test("a review calls Klondike 30 bad luck, turns up the card, and charts the chance, after a reload too", async ({
  page,
  player,
}) => {
  await player.open(reviewOf("klondike", 30, [...KLONDIKE_30, "3C-t7"]));
  await expect(verdictOf(page)).toHaveText(/^Move 71 was/);
  await page.reload();
  await expect(verdictOf(page)).toHaveText("Move 71 was bad luck");
  await expect(panelOf(page)).not.toContainText("Better:");
  await expect(page.getByRole("img", { name: /which was face down$/ })).toBeInViewport();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(page.locator(".chance-line")).toBeVisible();
  await page.getByRole("slider").fill("10");
  await expect(panelOf(page)).toContainText(/Chance: about \d+%/);
  await expect(page.locator("[data-turned]")).toHaveCount(0);
});

test("a mistake shows both chances and a reason in view, in the review and when it is tried again", async ({
  page,
  player,
}) => {
  const told =
    /It fills the empty column that the K♥ needed\. Your chance fell from about \d+% to under 5%\./;
  await player.open(
    reviewOf("klondike", 5002, fallibleGame(dealPosition("klondike", 5002), 5002).slice(0, 75)),
  );
  await expect(verdictOf(page)).toHaveText("Move 75 was a mistake");
  await expect(panelOf(page)).toContainText(told);
  await expect(panelOf(page)).toContainText("Better: Turn the stock, which brings up the K♥");
  await player.button("Try again from here").click();
  await player.drag("KC-t6");
  await expect(verdictOf(page)).toHaveText("That was a mistake");
  await expect(panelOf(page)).toContainText(told);
});

test("once the coach may not peek, a hint gives a chance, and the setting is kept", async ({
  page,
  player,
}) => {
  await player.open("tripeaks/?deal=12");
  await player.menu("Settings");
  await page.getByLabel("The coach may not peek").check();
  await page.reload();
  await player.button("Hint").click();
  await expect(player.note).toHaveText(/^Turn the stock: is the only move\. Chance to win: about \d+%\.$/);
});

test.describe("with Golf's stock face down", () => {
  test.use({ settings: { stockFaceDown: true } });

  test("graded deals are ones that the coach clears fairly, and the page says so", async ({
    page,
    player,
  }) => {
    await player.open("golf/");
    const deal = Number(await player.table.getAttribute("data-deal"));
    expect(gradedDeals(readData("catalogue/golf-face-down"), "easy")).toContain(deal);
    await page.locator(".header button").first().click();
    await expect(player.dialog).toContainText("Every graded deal can be won fairly");
  });
});
