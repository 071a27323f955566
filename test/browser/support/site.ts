import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { siteListener } from "../../../src/cli/site.ts";

export const SITE = fileURLToPath(new URL("../../../dist/site", import.meta.url));

/** Serves a folder on a free port. Closing it is the surest way to take the network away. */
export async function serve(folder = SITE) {
  const server = createServer(siteListener(folder)).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
