import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);
const manifest = require.resolve("openhand/package.json");

export const VERSION = (require(manifest) as { version: string }).version;

export const SITE_FOLDER = join(dirname(manifest), "dist", "site");
