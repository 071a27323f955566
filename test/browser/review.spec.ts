import { winOf } from "../support/fixtures.ts";
import { stored } from "./support/storage.ts";
import { expect, test } from "./support/test.ts";

/** Three sound moves of Somerset 2 and an automatic one, then one that loses. */
const BLUNDER = ["JS-t1", "TH-t1", "JH-t2", "6C-t9"];

const panelOf = (page) => page.getByRole("region", { name: "Review" });
const verdictOf = (page) => panelOf(page).getByRole("heading");

async function reviewBlunder(player) {
  await player.open("somerset/?deal=2");
  await player.play([...BLUNDER, "7C-t7"]);
  await player.menu("Give up");
  await player.button("Review").click();
  await expect(verdictOf(player.page)).toHaveText("Move 4 lost the game");
}

test("a Somerset review finds the planted blunder, and can be stepped through", { tag: "@main" }, async ({
  page,
  player,
}) => {
  await reviewBlunder(player);
  await expect(panelOf(page)).toContainText(/Move 4: 6♣ onto the 7♦\. .*never.*Better: .*, which .*\./);
  await expect(page.locator(".arrows .advice")).toHaveCount(1);
  await expect(page.locator("[data-mark=named]")).not.toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await player.expectIn("6C", "t9");
  await page.getByRole("slider").fill("0");
  await player.expectIn("JS", "t2");
});

test("a review link may hold a FreeCell record in standard notation", async ({ player }) => {
  await player.open("freecell/?deal=%2352#moves=85+8h+8h+1h+63&at=5");
  await player.expectIn("JC", "t3");
});

test("trying again accepts any move that keeps the win, survives Show me and a reload, and changes no record", async ({
  page,
  player,
}) => {
  await reviewBlunder(player);
  const logs = async () => (await stored(page)).map(({ log }) => log);
  const before = await logs();
  await player.button("Try again from here").click();
  for (const [move, verdict] of [
    ["6C-t9", "That loses the game"],
    ["7C-t7", "That keeps the win"],
    ["TC-t2", "That keeps the win"],
  ]) {
    await player.drag(move);
    await expect(verdictOf(page)).toHaveText(verdict);
    await player.button("Take it back").click();
  }

  await player.drag("TC-t2");
  await player.button("Show me").click();
  await expect(verdictOf(page)).toHaveText(/^A win in \d+ moves$/);
  const stages = page.getByRole("list", { name: "The plan" }).getByRole("listitem");
  await stages.last().getByRole("button").last().click();
  await expect(player.table).toHaveAttribute("data-score", "1");
  await stages.first().getByRole("button").first().click();
  await expect(player.table).toHaveAttribute("data-score", "51");
  await page.keyboard.press("End");
  await player.expectWon();
  await page.goBack();
  await player.expectIn("TC", "t2");
  await page.reload();
  await expect(verdictOf(page)).toHaveText("That keeps the win");
  await player.expectIn("TC", "t2");
  await player.button("Close").click();
  await expect(page.getByRole("heading", { name: "Given up" })).toBeVisible();
  expect(await logs()).toEqual(before);
  await player.button("Review").click();
  await expect(verdictOf(page)).toHaveText("Move 4 lost the game");
});

test("a switch marks every move, and any line can be tried and taken back", async ({ page, player }) => {
  const badgeOn = (card) => page.locator(`[data-for="${card}"] .badge`);
  await player.open("somerset/?deal=2#moves=JS-t1+TH-t1+JH-t2+AS-f+6C-t9&auto=4");
  await expect(verdictOf(page)).toHaveText("Move 4 lost the game");
  await page.getByRole("switch", { name: "Judge every move" }).click();
  await expect(badgeOn("6C")).toHaveAttribute("data-outcome", "loses");
  await expect(badgeOn("7C")).toHaveAttribute("data-outcome", "keeps");

  await player.drag("6C-t9");
  await expect(panelOf(page)).toContainText(/That loses the game.*never/);
  await page.getByRole("button", { name: /^7 of clubs onto .*: loses$/ }).click();
  await expect(verdictOf(page)).toHaveText("The game is lost here");
  await page.keyboard.type("uu");
  await page.getByRole("button", { name: /^7 of clubs onto .*: keeps the win$/ }).click();
  await expect(verdictOf(page)).toHaveText("That keeps the win");
});

test("a link gives a friend the same review, with automatic moves and undone blunders", async ({
  page,
  context,
  browser,
  player,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("somerset/?deal=2");
  await player.play(BLUNDER);
  await player.button("Undo").first().click();
  await player.drag("TC-t2");
  await player.menu("Review");
  await expect(verdictOf(page)).toHaveText("No mistakes");
  await player.button("Undone, move 4: lost the game").click();
  await player.button("Copy link").click();

  const friend = await browser.newPage();
  for (const link of [page.url(), await page.evaluate(() => navigator.clipboard.readText())]) {
    await friend.goto("about:blank");
    await friend.goto(link);
    await expect(friend.getByRole("button", { name: "Undone, move 4: lost the game" })).toHaveAttribute(
      "aria-current",
      "true",
    );
  }
  await friend.getByRole("slider").fill("3");
  await friend.getByRole("button", { name: "Next move" }).click();
  await expect(panelOf(friend)).toContainText("Automatic play after move 3: A♠");
  await friend.getByRole("link", { name: "your statistics" }).click();
  await expect(friend.getByText("Nothing yet.")).toBeVisible();
  await friend.close();
});

test("a Golf review prices the planted blunder in cards", { tag: "@main" }, async ({ page, player }) => {
  await player.open("golf/?deal=4");
  await player.play([...winOf("golf").moves.slice(0, 6), "draw"], player.key);
  await player.menu("Give up");
  await player.button("Review").click();
  await expect(verdictOf(page)).toHaveText("1 move cost 2 cards");
  await expect(panelOf(page)).toContainText(/Move 7: Turn the stock\. It cost 2 cards\. .+Better: 7♠/);
});

test("the other outcomes are told apart", async ({ page, player }) => {
  await player.open("somerset/?deal=1#moves=3D-t5&at=1");
  await expect(verdictOf(page)).toHaveText("This deal could never be won");
  await player.expectIn("3D", "t5");
  await page.keyboard.press("Home");
  await expect(page.locator(".why")).toContainText("never");
  await player.open("golf/?deal=1#moves=draw");
  await expect(panelOf(page)).toContainText("Nobody could clear this deal: its par is 6.");
  await player.open(`klondike/?deal=1#moves=${winOf("klondike").moves.join("+")}`);
  await expect(panelOf(page)).toContainText("Every move kept the win.");
});
