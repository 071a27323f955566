import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import * as v from "valibot";
import { OpenhandError, quote } from "../../error.ts";
import { examples, wholeNumber } from "../options.ts";
import { SITE_FOLDER } from "../package.ts";
import { siteListener } from "../site.ts";
import { print } from "../terminal.ts";

interface Options {
  readonly port: number;
  readonly host: string;
  readonly feedback?: string;
}

const FeedbackAddress = v.union([
  v.pipe(v.string(), v.rfcEmail()),
  v.pipe(v.string(), v.regex(/^https?:\/\/[^\s/]\S*$/), v.url()),
]);

function feedbackAddress(text: string): string {
  if (v.is(FeedbackAddress, text)) return text;
  throw new InvalidArgumentError(
    "It must be an e-mail address, or the http:// or https:// address of a tracker's new-issue page.",
  );
}

function listenFailure({ code, message }: NodeJS.ErrnoException, { port, host }: Options): string {
  if (code === "EADDRINUSE") {
    return `Port ${port} is already in use. Choose another with --port, or let --port 0 find a free one.`;
  }
  if (code === "EACCES") return `Port ${port} needs special permission. Choose one above 1023 with --port.`;
  return `Cannot listen on ${quote(host)} (${message}). Give --host an address of this machine.`;
}

async function serve(options: Options): Promise<void> {
  // Node would take an empty host to mean every network.
  if (options.host === "") throw new OpenhandError("--host needs an address, such as 127.0.0.1.");
  if (!existsSync(join(SITE_FOLDER, "index.html"))) {
    throw new OpenhandError("The site has not been built. Run `npm run build` first.");
  }
  const server = createServer(siteListener(SITE_FOLDER, options.feedback)).listen(options.port, options.host);
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    throw new OpenhandError(listenFailure(error, options));
  });
  const host = isIPv6(options.host) ? `[${options.host}]` : options.host;
  await print(
    `Openhand is at http://${host}:${(server.address() as AddressInfo).port}/`,
    "Press Ctrl-C to stop.",
  );
}

export const serveCommand = () =>
  new Command("serve")
    .description("serve the site and print its address")
    .option("--port <port>", "the port to listen on; 0 finds a free one", wholeNumber(0, 65535), 4173)
    .option("--host <address>", "the address to listen on; 0.0.0.0 lets other devices in", "127.0.0.1")
    .option(
      "--feedback <address>",
      "where players' reports go: an e-mail address or a new-issue page",
      feedbackAddress,
    )
    .addHelpText(
      "after",
      examples("serve", "serve --port 8080 --host 0.0.0.0", "serve --feedback me@example.com"),
    )
    .action(serve);
