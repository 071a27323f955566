import { winOf } from "../support/fixtures.ts";
import { expect, PHONE, test } from "./support/test.ts";

const OPENING = winOf("somerset").moves;

test.describe("dragging", () => {
  test.beforeEach(({ player }) => player.open("somerset/?deal=2"));

  test("a card keeps its grab offset, and lands on a quarter's overlap", { tag: "@main" }, async ({
    page,
    player,
  }) => {
    const jack = await player.card("JS").boundingBox();
    const queen = await player.card("QD").boundingBox();
    const grab = { x: jack.x + 15, y: jack.y + 60 };
    const shift = { x: queen.x + queen.width * 0.72 - jack.x, y: queen.y - jack.y };
    await player.hold(grab, { x: grab.x + shift.x, y: grab.y + shift.y });
    const held = await player.card("JS").boundingBox();
    expect(Math.hypot(held.x - jack.x - shift.x, held.y - jack.y - shift.y)).toBeLessThan(2);
    await page.mouse.up();
    await player.expectIn("JS", "t1");
  });

  test("a refused card slides back with a reason", { tag: "@main" }, async ({ player }) => {
    const before = await player.card("JS").boundingBox();
    await player.drag("JS-t3");
    await expect(player.note).toHaveText("Build down by one, in alternate colours");
    expect(await player.card("JS").boundingBox()).toEqual(before);
    await player.play(["JS-t1", "TH-t1", "JS-t2"]);
    await expect(player.note).toHaveText("Only one card moves at a time");
  });

  test("a long press with a wobble is a tap", async ({ page, player }) => {
    const { x, y } = await player.sourceOf("JS");
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 8, y);
    await page.waitForTimeout(800);
    await page.mouse.up();
    await player.expectIn("JS", "t1");
  });

  test("a double click plays one card, not also the one beneath", async ({ player }) => {
    await player.page.clock.setFixedTime(Date.now());
    await player.play(OPENING.slice(0, 2));
    await player.card("TC").dblclick({ position: { x: 20, y: 20 } });
    await player.expectIn("TC", "t10");
    await player.expectIn("6S", "t5");
    await expect(player.gauge("Moves")).toHaveText("3");
  });

  test("a buried card lights its parents, and a foundation its next card", async ({ page, player }) => {
    const lit = () =>
      page.$$eval("[data-mark=lit]", (cards) => cards.map((card) => card.dataset.card).sort());
    await player.click("9C");
    expect(await lit()).toEqual(["TD", "TH"]);
    await page.locator("[data-slot=fH]").click();
    expect(await lit()).toEqual(["AH"]);
  });
});

test("a refused FreeCell run says how many cards may move", async ({ player }) => {
  const board = [
    "Foundations: C-7 D-7 H-7 S-7",
    "Freecells: KS KD KH KC",
    ...["8C QS JH TS", "8D QC", "8H QH", "8S QD", "9C 9D", "9H 9S", "TC TD TH", "JC JD JS"],
  ];
  await player.open(`freecell/#board=${encodeURIComponent(board.join("\n"))}`);
  await player.drag("JH-t2");
  await expect(player.note).toHaveText("There is room to move only 1 card");
});

test.describe("by touch", () => {
  test.use({ ...PHONE, settings: { speed: "slow" } });

  test("ten quick taps on the stock turn ten cards", async ({ page, player }) => {
    await player.open("golf/?deal=4");
    const { x, y } = await player.sourceOf("draw");
    for (let taps = 0; taps < 10; taps++) await page.touchscreen.tap(x, y + 20);
    await expect(player.gauge("Turns left")).toHaveText("6");
    expect(await page.evaluate(() => [visualViewport.scale, String(getSelection())])).toEqual([1, ""]);
  });

  test("one tap too many does not press a button of the end screen", async ({ page, player }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await page.clock.install();
    await player.open("golf/?deal=4");
    await expect(player.gauge("Par")).toHaveText("0");
    await page.keyboard.type(" ".repeat(15));
    await page.clock.pauseAt(Date.now() + 600_000);
    await page.keyboard.press("Space");
    const { x, y } = await player.pointOn(".end-screen .primary");
    await page.touchscreen.tap(x, y);
    await expect(player.table).toHaveAttribute("data-deal", "4");
  });

  test("a second finger or a cancelled touch strands no card", async ({ page, context, player }) => {
    await player.open("somerset/?deal=2");
    const first = { id: 1, ...(await player.sourceOf("JS")) };
    const second = { id: 2, ...(await player.sourceOf("7C")) };
    const moved = { ...first, y: first.y + 200 };
    const before = [await player.layout(), await player.card("JS").boundingBox()];
    const browser = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", first);
    await touch("touchMove", moved);
    await expect(player.card("JS")).toHaveAttribute("data-held");
    await touch("touchStart", moved, second);
    await touch("touchCancel");
    await expect
      .poll(async () => [await player.layout(), await player.card("JS").boundingBox()])
      .toEqual(before);
  });
});

test("Space turns Golf's stock after a click on the toolbar, but not after Tab", { tag: "@main" }, async ({
  page,
  player,
}) => {
  await player.open("golf/?deal=4");
  await page.keyboard.press("Space");
  await player.button("Undo").click();
  await page.keyboard.press("Space");
  await page.keyboard.press("Space");
  await expect(player.gauge("Turns left")).toHaveText("14");
  await player.button("Restart").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expect(player.gauge("Turns left")).toHaveText("15");
});

test("Space is left to the page once the table is out of sight", async ({ page, player }) => {
  await player.open("golf/?deal=4");
  await page.getByRole("heading", { name: "Strategy" }).scrollIntoViewIfNeeded();
  await page.keyboard.press("Space");
  await expect(player.gauge("Turns left")).toHaveText("16");
});

test.describe("automatic play", () => {
  test.beforeEach(async ({ player }) => {
    await player.open("somerset/?deal=2");
    await player.play(OPENING.slice(0, 3));
  });

  test("one Undo takes back a move with what went home after it", { tag: "@main" }, async ({ player }) => {
    await player.expectIn("AS", "f");
    await player.button("Undo").click();
    await player.expectIn("AS", "t10");
    await player.expectIn("JH", "t10");
    await player.button("Redo").click();
    await player.expectIn("AS", "f");
  });

  test("a card taken back stays down, after a reload too", async ({ page, player }) => {
    await player.play(["5H-t3", "AS-t10"]);
    await page.reload();
    await player.expectIn("AS", "t10");
    await player.drag("TC-t2");
    await player.expectIn("TC", "t2");
    await player.expectIn("AS", "t10");
  });

  test("a dead end is noticed beside the cards", async ({ player }) => {
    await player.drag("6C-t9");
    await expect(player.note).toContainText("No way forward");
    await expect(player.note.getByRole("button")).toHaveText(["Undo", "Restart", "Review"]);
    const [note, table] = [await player.note.boundingBox(), await player.table.boundingBox()];
    expect(note.y).toBeGreaterThanOrEqual(table.y + table.height);
  });
});
