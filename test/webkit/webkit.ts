import { spawn } from "node:child_process";
import { once } from "node:events";
import { test as base, expect } from "@playwright/test";
import { Builder, By } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findMiniBrowser } from "../../scripts/browsers.ts";
import { serve } from "../browser/support/site.ts";

/** There may be no graphics card. */
const SOFTWARE = { WEBKIT_DISABLE_DMABUF_RENDERER: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };

/** The site in WebKitGTK, driven by real input events. */
class Visitor {
  constructor(driver, root) {
    Object.assign(this, { driver, root });
  }

  open(path) {
    return this.driver.get(this.root + path);
  }

  async click(xpath) {
    await expect(() => this.driver.findElement(By.xpath(xpath)).click()).toPass({ timeout: 30_000 });
  }

  press(name) {
    return this.click(`//*[self::button or self::a][normalize-space()="${name}"]`);
  }

  async menu(item) {
    await this.press("More");
    await this.press(item);
  }

  async tap(card) {
    await this.expect(`[data-card="${card}"]`).toBeDefined();
    await this.driver.executeScript("for (const animation of document.getAnimations()) animation.finish()");
    const origin = await this.driver.findElement(By.css(`[data-card="${card}"]`));
    await this.driver.actions().move({ origin, duration: 0 }).click().perform();
  }

  type(keys) {
    return this.driver.actions().sendKeys(keys).perform();
  }

  /** Of the text of the first element that matches, once there is one. */
  expect(selector) {
    const read = "return document.querySelector(arguments[0])?.textContent";
    return expect.poll(async () => (await this.driver.executeScript(read, selector)) ?? undefined);
  }
}

export const test = base.extend({
  visitor: async ({ browserName: _ }, use) => {
    const [site, port] = await Promise.all([serve(), findFreePort("127.0.0.1")]);
    const server = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
      env: { ...process.env, ...SOFTWARE },
      stdio: "ignore",
      detached: true,
    });
    try {
      const address = `http://127.0.0.1:${port}`;
      await expect(() => fetch(`${address}/status`)).toPass({ timeout: 30_000 });
      const driver = await new Builder()
        .usingServer(address)
        .withCapabilities({
          browserName: "MiniBrowser",
          "webkitgtk:browserOptions": { binary: findMiniBrowser(), args: ["--automation"] },
        })
        .build();
      await use(new Visitor(driver, site.url));
      await driver.quit();
    } finally {
      process.kill(-server.pid);
      await once(server, "exit");
      site.close();
    }
  },
});
