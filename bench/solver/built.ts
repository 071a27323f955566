import { pathToFileURL } from "node:url";

/** The library as it is shipped, since bundling makes it faster. The path is from the root of the checkout. */
export const built: typeof import("../../src/index.ts") = await import(
  pathToFileURL("dist/node/index.js").href
);
