import { GAME_IDS } from "../../src/games/position.ts";
import { firstLoadBytes } from "../../test/browser/support/first-load.ts";
import { openStats, plant } from "../../test/browser/support/storage.ts";
import { expect, PHONE, test } from "../../test/browser/support/test.ts";
import { record, WINS } from "../../test/support/fixtures.ts";
import { reportTimes, slowDown } from "./measuring.ts";

const DRAG_STEPS = 240;
const ATTEMPTS = 20_000;

test.use({ settings: { speed: "normal" } });

test("the first load", async ({ player }) => {
  const sizes: string[] = [];
  for (const game of GAME_IDS)
    sizes.push(`${game} ${((await firstLoadBytes(player, game)) / 1000).toFixed(1)}`);
  console.log(`kB before the first move: ${sizes.join(", ")}`);
});

for (const [name, device] of Object.entries({
  phone: PHONE,
  desktop: { viewport: { width: 1440, height: 900 } },
})) {
  test.describe(name, () => {
    test.use(device);
    test.beforeEach(({ page }) => slowDown(page));

    test("layout shift", async ({ page }) => {
      let total = 0;
      for (const path of ["./", "stats/", ...GAME_IDS.map((game) => `${game}/`)]) {
        await page.goto(path);
        await page.waitForTimeout(1500);
        total += await page.evaluate(() => {
          const observer = new PerformanceObserver(() => undefined);
          observer.observe({ type: "layout-shift", buffered: true });
          return observer.takeRecords().reduce((sum, shift) => sum + shift.toJSON().value, 0);
        });
      }
      console.log(`${name}, layout shift over all pages: ${total.toFixed(4)}`);
      expect.soft(total).toBeLessThan(0.001);
    });

    test("dragging", async ({ page, player }) => {
      await player.open("somerset/?deal=2");
      await page.waitForTimeout(2000);
      const from = await player.sourceOf("JS");
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      const recording = await page.evaluateHandle(() => {
        const frames: number[] = [];
        requestAnimationFrame(function note(time) {
          frames.push(time);
          requestAnimationFrame(note);
        });
        return frames;
      });
      await page.mouse.move(device.viewport.width - 40, from.y + 150, { steps: DRAG_STEPS });
      const frames = await recording.jsonValue();
      const rate = (1000 * (frames.length - 1)) / (Math.max(...frames) - Math.min(...frames));
      console.log(`${name}, dragging: ${rate.toFixed(1)} frames a second over ${frames.length} frames`);
      expect.soft(rate).toBeGreaterThan(58);
    });
  });
}

test("statistics of 20,000 attempts", async ({ page }) => {
  const timeOpening = async (open: () => Promise<void>) => {
    await open();
    return page.evaluate(() => performance.now());
  };
  const attempts = Array.from({ length: ATTEMPTS }, (_, index) => {
    const { game, deal, moves } = WINS[index % WINS.length];
    return record(`attempt-${index}`, game, deal, moves.join(" 900:"), { createdAt: index, seenAt: index });
  });
  page.setDefaultTimeout(600_000);
  reportTimes("statistics, rebuilding every summary", [await timeOpening(() => plant(page, attempts))]);
  await page.waitForTimeout(10_000);
  const times: number[] = [];
  for (let visit = 0; visit < 5; visit++) times.push(await timeOpening(() => openStats(page)));
  reportTimes("statistics", times, 2000);
});
