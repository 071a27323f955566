import { dealPosition, play } from "../../src/games/referee.ts";
import { writeBoard } from "../../src/notation/write-board.ts";
import { expect, PHONE, test } from "./support/test.ts";

const panelOf = (page) => page.getByRole("region", { name: "Solution" });
const titleOf = (page) => panelOf(page).getByRole("heading");
const statusOf = (page) => page.locator(".entry-status");
const keyOf = (page, card) => page.locator(`[data-key="${card}"]`);
const placeOf = (page, name) => page.locator(`[data-place="${name}"]`);
const linkTo = (game, board) => `solve/?game=${game}#${new URLSearchParams({ board })}`;
const boardOf = (game, deal) => writeBoard(dealPosition(game, deal));
const fragmentOf = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1));

/** Presses Next to the end, from within the page for speed. */
const followToTheEnd = (player) =>
  player.button("Next").evaluate(async (next) => {
    while (next.getAttribute("aria-disabled") !== "true") {
      next.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });

test.describe("on a small phone", () => {
  test.use(PHONE);

  test("a FreeCell deal is entered by one tap a card, and its solution followed to the end", {
    tag: "@main",
  }, async ({ page, player, browserName }) => {
    // In Firefox, Playwright's taps reach no button, and its clicks scroll each key to one spot, like a double click.
    async function click(button, clickCount = 1) {
      const { x, y, width, height } = await button.evaluate((element) => {
        scrollTo(0, 0);
        return element.getBoundingClientRect().toJSON();
      });
      await page.mouse.click(x + width / 2, y + height / 2, { clickCount });
    }
    const tap = (button) => (browserName === "firefox" ? click(button) : button.tap());
    await page.goto("./");
    await page.getByRole("link", { name: /^Solve my deal/ }).click();
    const cards = Object.values(dealPosition("freecell", 617).piles).flat();
    for (const card of cards.slice(0, 20)) await tap(keyOf(page, card));
    await page.reload();
    await click(keyOf(page, cards[20]), 2);
    for (const card of cards.slice(21, -1)) await tap(keyOf(page, card));
    await expect(statusOf(page)).toHaveText("Ready to solve.");
    await tap(player.button("Solve"));
    await expect(panelOf(page)).toContainText(/This can be won, in \d+ moves/, { timeout: 15_000 });
    expect(fragmentOf(page).get("board")).toBe(boardOf("freecell", 617));

    for (const _ of [1, 2, 3]) await tap(player.button("Next"));
    await tap(player.button("Back"));
    await expect(panelOf(page)).toContainText(/3 of \d+/);
    const third = await titleOf(page).textContent();
    await page.reload();
    await expect(titleOf(page)).toHaveText(third);
    await page.goBack();
    await click(player.button("Solve"));
    await expect(titleOf(page)).toHaveText(third);

    await followToTheEnd(player);
    await expect(titleOf(page)).toHaveText("Solved");
    await expect(player.table).toHaveAttribute("data-status", "won");
  });

  test("a game of Klondike is played through with blanks, until the exact solver takes over and wins", async ({
    page,
    player,
  }) => {
    test.slow();
    let real = dealPosition("klondike", 4);
    await page.goto("solve/?game=klondike");
    for (const column of [1, 2, 3, 4, 5, 6, 7]) await keyOf(page, real.piles[`t${column}`].at(-1)).tap();
    await expect(statusOf(page)).toContainText("45 cards unknown");
    await player.button("Solve").tap();
    await expect(panelOf(page)).toContainText(/Chance to win: about \d+%/);

    const ready = page.locator(".next[aria-disabled=false], .question");
    for (let count = 1; await ready.waitFor().then(() => page.locator(".guiding").isVisible()); count++) {
      await player.button("Next").dispatchEvent("click");
      await expect
        .poll(() => fragmentOf(page).get("played")?.split(" ").length, { intervals: [5] })
        .toBe(count);
      real = play(real, fragmentOf(page).get("played").split(" ").at(-1));
      const [question] = await page.locator(".question").allTextContents();
      if (question)
        await page.keyboard.type(
          real.piles[question.match(/column (\d)/)?.[1].replace(/^/, "t") ?? "w"].at(-1),
        );
      if (question && count < 3) await page.reload();
    }
    await expect(panelOf(page)).toContainText("This can be won");
    await followToTheEnd(player);
    await expect(player.table).toHaveAttribute("data-status", "won");
  });

  test("pasted text fills the layout as far as it can, and what is wrong is marked and put right", async ({
    page,
    player,
  }) => {
    await page.goto("solve/?game=somerset");
    await player.button("Paste").tap();
    await page.getByRole("textbox").fill(boardOf("somerset", 1).replace("QD", "<b>"));
    await player.button("Fill the layout").click();
    await expect(statusOf(page)).toContainText('"<b>" on line 3 is not a card');
    await expect(page.locator("[data-wrong]")).toHaveText(["<b>"]);
    await keyOf(page, "QD").click();
    await player.button("Clear").tap();
    await player.button("Undo").tap();
    await player.button("Solve").tap();
    await expect(titleOf(page)).toHaveText("This cannot be won");
    await expect(panelOf(page)).toContainText("never");
    await player.button("Show me why").click();
    await expect(titleOf(page)).toHaveText("Why it fails");
    await page.goBack();
    await expect(titleOf(page)).toHaveText("This cannot be won");
  });
});

test("cards are typed, erased and swapped on a keyboard", async ({ page }) => {
  await page.goto("solve/?game=golf");
  await placeOf(page, "t1.1").waitFor();
  await page.keyboard.type("7h10sAd1cqd");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.type("7h");
  const column = page.locator('[data-place^="t1."]');
  await expect
    .poll(() => column.evaluateAll((places) => places.map(({ dataset }) => dataset.holds)))
    .toEqual(["AC", "TS", "AD", "7H", "nothing"]);
});

test("from any step the player's own moves are judged, and can be solved from", async ({ page, player }) => {
  await player.open(linkTo("somerset", boardOf("somerset", 10)));
  await player.button("Try my own").click();
  await expect(page.getByRole("list", { name: "Every move" }).getByRole("button")).toHaveCount(5);
  await player.drag("5C-t8");
  await expect(titleOf(page)).toHaveText("That loses the game");
  await player.button("Take it back").click();
  await player.drag("QC-t6");
  await expect(titleOf(page)).toHaveText("That keeps the win");
  await player.button("Show me").click();
  await expect(panelOf(page)).toContainText(/This can be won, in/, { timeout: 15_000 });
  await player.expectIn("QC", "t6");
  expect(fragmentOf(page).get("played")).toBe("QC-t6");
});

test("a solution keeps the screen awake, and can be copied, printed and shared", async ({
  page,
  context,
  player,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.wakeLock.request = async (type) => {
      window.heldLock = type;
      return { release: async () => {} };
    };
  });
  const copied = async (item) => {
    await player.menu(item);
    await expect(page.locator(".passing")).toContainText("copied");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await player.open(
    linkTo("freecell", "Foundations: H-J C-J D-Q S-J\nKS QH\nKH QS\nQC KC KD\n:\n:\n:\n:\n:"),
  );
  await player.button("Next").click();
  expect(await page.evaluate(() => window.heldLock)).toBe("screen");
  expect(await copied("Copy the moves")).toMatch(/\n1\. .*, from column \d/);
  expect(await copied("Copy in standard notation")).toMatch(/^([1-8a-d][1-8a-dh] ?){8}$/);
  expect(await copied("Share a link")).toBe(page.url());
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printout li:visible")).toHaveCount(8);
  await expect(player.table).toBeHidden();
});

test("a long search shows progress, and can be stopped or given more time", async ({
  page,
  context,
  player,
}) => {
  const deafToSearches =
    'addEventListener("message", (event) => event.data.path?.[0] === "solve" && event.stopImmediatePropagation());';
  await context.route("**/worker-*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ contentType: "text/javascript", body: deafToSearches + (await response.text()) });
  });
  await page.clock.install();
  await player.open(linkTo("freecell", boardOf("freecell", 1)));
  await expect(page.getByRole("progressbar", { name: "Time spent" })).toBeVisible();
  await player.button("Stop").click();
  await expect(panelOf(page)).toContainText("The search was stopped.");
  await player.button("Search for 10 seconds").dispatchEvent("click");
  await expect(titleOf(page)).toHaveText("Searching…");
  await page.clock.runFor(11_000);
  await expect(player.button("Search for 1 minute")).toBeVisible();
});

test("a board that is won says so, and a damaged link says what is wrong", async ({ page, player }) => {
  await player.open(linkTo("freecell", "Foundations: H-K C-K D-K S-K"));
  await expect(titleOf(page)).toHaveText("This board is already won");
  await player.open(`${linkTo("golf", boardOf("golf", 1))}&moves=JD-w`);
  await expect(page.locator(".passing")).toContainText("The link’s moves could not be followed");
  await page.goto("solve/?game=somerset");
  await keyOf(page, "7H").click();
  await page.goto(linkTo("somerset", boardOf("somerset", 1).slice(0, 50)));
  await expect(statusOf(page)).toContainText("The link’s board could not be read.");
  await expect(placeOf(page, "t1.1")).toHaveAttribute("data-holds", "7H");
});

test("a card named wrongly in a game with blanks can be changed later, and the rest are kept", async ({
  page,
  player,
}) => {
  const blanked = boardOf("klondike", 1).replace(/<..>/g, "??");
  await player.open(`${linkTo("klondike", blanked)}&played=AH-f+AS-f&told=QD+JD`);
  await player.menu("Change the cards");
  await placeOf(page, "t7.6").click();
  await page.keyboard.type("js");
  await player.button("Solve").click();
  await player.expectIn("JS", "t7");
  await player.expectIn("QD", "t6");
});

test("Enter a deal leads to the Solve page, with the text typed so far", async ({ page, player }) => {
  await player.open("golf/?deal=2");
  await page.locator(".deal-chip").click();
  await player.dialog.getByText("Enter a deal").click();
  await page.getByRole("textbox").fill(boardOf("golf", 1));
  await page.getByRole("link", { name: "Solve a deal" }).click();
  await expect(panelOf(page)).toContainText("The best play leaves 6 cards");
});
