import { test as base, expect } from "@playwright/test";
import { Player } from "./player.ts";
import { serve } from "./site.ts";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

export const test = base.extend({
  /** What a returning player's browser holds. */
  settings: [{}, { option: true }],

  site: [
    async ({ browserName: _ }, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site.url),

  /** Every test fails on an uncaught error, a breach of the security policy or a request to another origin. */
  faults: [
    async ({ context, baseURL }, use) => {
      const faults = [];
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("console", (message) => {
        if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
      });
      context.on("request", (request) => {
        const url = new URL(request.url());
        const from =
          request.serviceWorker()?.url() ?? (request.isNavigationRequest() ? url : request.frame().url());
        // Firefox can report a new tab's preloads before it reports the tab's address.
        const { origin } = new URL(from === "about:blank" ? baseURL : from);
        if (url.protocol !== "data:" && url.origin !== origin) faults.push(url.href);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  player: async ({ page, context, settings }, use) => {
    await context.addInitScript((chosen) => {
      if (location.protocol !== "http:") return;
      localStorage["openhand:settings"] ??= JSON.stringify({ version: 1, speed: "off", ...chosen });
    }, settings);
    await use(new Player(page));
  },
});
