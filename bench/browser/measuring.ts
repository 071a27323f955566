import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { quantile } from "../../scripts/catalogue/measures.ts";
import { SITE } from "../../test/browser/support/site.ts";

const SLOWDOWN = 4;

/** Chromium slows only a page's main thread, so the worker is made to wait out the rest of each task's time. */
const WORKER_BRAKE = `
  let taskBegan = performance.now();
  const brake = () => {
    const until = performance.now() + ${SLOWDOWN - 1} * (performance.now() - taskBegan);
    while (performance.now() < until);
    taskBegan = performance.now();
  };
  addEventListener("message", () => (taskBegan = performance.now()));
  for (const sender of [self, MessagePort.prototype]) {
    const send = sender.postMessage;
    sender.postMessage = function (...message) {
      brake();
      send.apply(this ?? self, message);
    };
  }`;

export async function slowDown(page: Page): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.context().route("**/worker-*.js", (route) => {
    const worker = readFileSync(join(SITE, new URL(route.request().url()).pathname), "utf8");
    return route.fulfill({ contentType: "text/javascript", body: `{${WORKER_BRAKE}}${worker}` });
  });
}

interface Cause {
  readonly button?: string;
  readonly fragment?: string;
}

/** Milliseconds from a button's click, or a change of the address's fragment, to the frames that show each selector in turn. */
export function timesUntil(page: Page, cause: Cause, selectors: readonly string[]): Promise<number[]> {
  return page.evaluate(
    async ([{ button, fragment }, wanted]) => {
      const began = performance.now();
      if (fragment) location.hash = fragment;
      [...document.querySelectorAll("button")].find(({ textContent }) => textContent === button)?.click();
      await new Promise(requestAnimationFrame);
      const times: number[] = [];
      for (const selector of wanted) {
        while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        times.push(performance.now() - began);
      }
      return times;
    },
    [cause, selectors] as const,
  );
}

export async function timeUntil(page: Page, cause: Cause, selector: string): Promise<number> {
  return (await timesUntil(page, cause, [selector]))[0] as number;
}

/** Prints a time, and fails the run at its end if the median misses the target. */
export function reportTimes(name: string, times: readonly number[], target = Infinity): void {
  const [middle, worst] = [quantile(times, 0.5), Math.max(...times)].map(Math.round);
  console.log(`${name}: median ${middle} ms, worst ${worst} ms of ${times.length}`);
  expect.soft(middle, name).toBeLessThan(target);
}

/** The same for a target that nine in ten must meet. */
export function reportTail(name: string, times: readonly number[], target: number): void {
  reportTimes(name, times);
  console.log(`${name}: ${times.filter((time) => time < target).length} within ${target} ms`);
  expect.soft(quantile(times, 0.9), name).toBeLessThan(target);
}
