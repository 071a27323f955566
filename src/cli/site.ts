import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { RequestListener, ServerResponse } from "node:http";
import { join, posix } from "node:path";
import sirv from "sirv";

/** A file under /assets/ has a hash of its contents in its name. Any other may change with a release. */
function setCaching(response: ServerResponse, path: string): void {
  const isHashed = posix.normalize(path).startsWith("/assets/");
  response.setHeader("Cache-Control", isHashed ? "public, max-age=31536000, immutable" : "no-cache");
}

async function sendNotFound(folder: string, response: ServerResponse): Promise<void> {
  const page = await readFile(join(folder, "404.html")).catch(() => "Not found");
  response
    .writeHead(404, { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-cache" })
    .end(page);
}

function sendFeedbackAddress(address: string, response: ServerResponse): void {
  response
    .writeHead(200, { "Content-Type": "application/json", "Cache-Control": "no-cache" })
    .end(JSON.stringify({ address }));
}

/** Answers from the files of one folder, as a static host would. `feedback` replaces the built address. */
export function siteListener(folder: string, feedback?: string): RequestListener {
  // `dev` looks for each file when it is asked for, so a rebuild does not need a restart.
  const sendFile = sirv(folder, { dev: true, etag: true, brotli: true, gzip: true, setHeaders: setCaching });

  return (request, response) => {
    const address = `http://site${request.url}`;
    if (request.method !== "GET" && request.method !== "HEAD") {
      return response.writeHead(405, { Allow: "GET, HEAD" }).end();
    }
    if (!URL.canParse(address)) return response.writeHead(400).end();

    const { pathname, search } = new URL(address);
    // Without its slash, a page's relative links would point one folder too high.
    if (!pathname.endsWith("/") && existsSync(join(folder, pathname, "index.html"))) {
      return response.writeHead(301, { Location: `${posix.normalize(pathname)}/${search}` }).end();
    }
    // Nothing here is big enough to need ranges, and sirv throws on a backward one.
    request.headers.range = undefined;
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (feedback && pathname === "/feedback.json") return sendFeedbackAddress(feedback, response);
    return sendFile(request, response, () => sendNotFound(folder, response));
  };
}
