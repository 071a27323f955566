import type { Plugin } from "vite";

/**
 * Has Chromium compile a script on another thread as it arrives, and not function by function on the main thread,
 * where that is a quarter of drawing the first table. A part that is fetched later is mostly not run until asked for.
 */
export const compileHint: Plugin = {
  name: "openhand-compile-hint",
  generateBundle: {
    // The hint counts only on the first line, and Vite puts a line of its own above any banner.
    order: "post",
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "chunk" && !file.isDynamicEntry)
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};
