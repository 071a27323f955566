import { expect, PHONE, test } from "./support/test.ts";

test.use(PHONE);

const rulesInHeader = (page) => page.locator(".game-name small");
const radio = (page, name) => page.getByRole("radio", { name });

test("a house rule is chosen, shown, won by hints, remembered and counted apart", { tag: "@main" }, async ({
  page,
  player,
}) => {
  await player.open("freecell/?deal=1");
  await player.drag("6S-c4");
  await player.menu("Rules");
  await radio(page, /^2 \d+%/).check();
  await expect(player.dialog.getByText("There are two cells.")).toBeVisible();
  await player.button("New deal with these rules").click();
  await expect(rulesInHeader(page)).toHaveText("2 cells");
  await expect(page).toHaveURL(/\?deal=\d+&cells=2$/);
  await expect(page.locator("[data-slot^=c]")).toHaveCount(2);
  await expect(page.locator("#guide")).toContainText("House rule: There are two cells.");

  await player.button("Go back").click();
  await player.expectIn("6S", "c4");
  await expect(page.locator("#guide")).not.toContainText("House rule:");
  await player.menu("Rules");
  await expect(radio(page, /^4 /)).toBeChecked();
  await expect(player.dialog).toContainText("Your next deal will be FreeCell (2 cells).");
  await player.open("freecell/");
  await player.button("New deal").click();
  await expect(rulesInHeader(page)).toHaveText("2 cells");
  await player.winByHints();

  await page.goto("stats/");
  await expect(page.locator('[data-totals="freecell:cells=2"]')).toContainText("Win rate100%");
  await expect(page.locator("[data-totals]")).toHaveCount(1);
});

test("an address names its rules in any spelling, and a wrong one lists the right ones", async ({
  page,
  player,
}) => {
  await player.open("freecell/?cells=5&deal=24&build=suit&from=mail");
  await expect(page).toHaveURL(/freecell\/\?deal=24&build=suit&cells=5$/);
  await player.open("klondike/?deal=3&draw=3&passes=2");
  await expect(page).toHaveURL(/klondike-3\/\?deal=3&passes=2$/);
  await expect(page.locator("[data-slot=s]")).toContainText("pass 1/2");
  await player.open("golf/?daily=2026-12-25&wrap=yes");
  await expect(page).toHaveURL(/golf\/\?daily=2026-12-25$/);
  await player.open("pyramid/?deal=3&passes=4");
  await expect(player.dialog).toContainText("Its options are passes=3|1|2.");
});

test.describe("with Golf's wrap chosen", () => {
  test.use({ settings: { variants: { golf: "golf:wrap=yes" } } });

  test("a link is still the standard game, and a review's link keeps its rules", async ({ page, player }) => {
    await player.open("golf/");
    await expect(rulesInHeader(page)).toHaveText("wrap");
    await expect(player.gauge("Par")).toHaveText("0");
    await player.open("golf/?deal=1");
    await expect(player.gauge("Par")).toHaveText(/^[1-9]/);
    await page.goto(`golf/?deal=1&wrap=yes#moves=${Array(16).fill("draw").join("+")}`);
    await expect(page.locator("[data-mark=named]").first()).toBeVisible();
    await expect(page).toHaveURL(/deal=1&wrap=yes#moves=/);
  });

  test("a deal stands in while the solver cannot be fetched", async ({ page, player }) => {
    await page.route("**/worker-*", (route) => route.abort());
    await player.open("golf/");
    await expect(rulesInHeader(page)).toHaveCount(0);
    await page.unroute("**/worker-*");
    await player.button("New deal").click();
    await expect(rulesInHeader(page)).toHaveText("wrap");
  });
});

test("points are off until asked for, follow Undo, and in Vegas keep a total", async ({ page, player }) => {
  await player.open("klondike/?deal=1");
  await player.menu("Rules");
  await expect(player.gauge("Points")).toHaveCount(0);
  await radio(page, "Standard").check();
  await page.keyboard.press("Escape");
  await expect(player.gauge("Points")).toHaveText("30");

  await player.menu("Rules");
  await radio(page, "Vegas").check();
  await expect(radio(page, /^1\b/)).toBeChecked();
  await player.button("New deal with these rules").click();
  await expect(player.gauge("Total")).toHaveText("0");
  await page.getByRole("link", { name: "Draw 3" }).click();
  await expect(rulesInHeader(page)).toHaveText("3 passes");
  await player.open("klondike/?deal=1&passes=1");
  await page.keyboard.press("Space");
  await expect(player.gauge("Total")).toHaveText("−42");
  await player.button("Restart").click();
  await page.keyboard.press("Space");
  await player.menu("Give up");
  await expect(page.locator(".end-screen dl")).toContainText("Points−42Total−84");
  await page.goto("stats/");
  await expect(page.locator('[data-totals="klondike:passes=1"]')).toContainText("Vegas total−84");

  await player.open("tripeaks/?deal=2");
  await player.showHint();
  await player.button("Hint").click();
  await expect(player.gauge("Points")).toHaveText("1");
  await player.button("Undo").click();
  await expect(player.gauge("Points")).toHaveText("0");
});

test("a card back is chosen in Settings, and stays", async ({ page, player }) => {
  await player.open("klondike/?deal=1");
  await player.menu("Settings");
  await radio(page, "Waves").check();
  const picture = page.waitForResponse(/waves-.*\.svg/);
  await page.reload();
  expect((await picture).ok()).toBe(true);
  await expect(page.locator(".table .back").first()).toHaveCSS("background-image", /waves/);
});

test("the Solve page keeps its cards when a rule changes, and solves under it", async ({ page, player }) => {
  await page.goto("solve/?game=golf");
  await player.button("Paste").click();
  await page.getByRole("textbox").fill("1");
  await player.dialog.locator(".primary").click();
  await page.getByLabel("Wrap").selectOption("yes");
  await player.button("Solve").click();
  await expect(page).toHaveURL(/game=golf:wrap=yes#/);
  await expect(page.getByText(/can be (won|cleared)/)).toBeVisible();
  await expect(rulesInHeader(page)).toHaveText("wrap");
});
