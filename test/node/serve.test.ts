import { once } from "node:events";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { launch, ROOT, scratchFolder } from "./openhand.ts";

const SITE = {
  "index.html": "home",
  "404.html": "lost",
  "sw.js": "worker",
  "feedback.json": '{"address":"built@example.com"}',
  "feedback.json.gz": "the built address in gzip",
  "golf/index.html": "golf",
  "golf/index.html.br": "golf in brotli",
  "assets/table-1a2b.js": "table",
  "assets/table-1a2b.js.gz": "table in gzip",
  "../site-notes.txt": "private",
};

// A copy of the package with a tiny site, so that these tests need no site build.
const copy = scratchFolder();
const run = (...args) => launch(process.execPath, [join(copy, "dist/node/cli/main.js"), ...args]);
let server: ReturnType<typeof run>;
let port: string;

beforeAll(async () => {
  for (const path of ["package.json", "dist/node"])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  for (const [name, contents] of Object.entries(SITE)) {
    const path = join(copy, "dist/site", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  }
  server = run("--port", "0");
  port = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await server.firstOutput())[1];
});

afterAll(() => server.child.kill());

/** Unlike `fetch`, this sends the path exactly as it is given. */
async function get(path, headers = {}, method = "GET") {
  const [response] = await once(
    request({ host: "127.0.0.1", port, path, headers, method }).end(),
    "response",
  );
  return { status: response.statusCode, body: await text(response), ...response.headers };
}

it("serves pages, which browsers must check for changes", async () => {
  expect(await get("/")).toMatchObject({ status: 200, body: "home", "cache-control": "no-cache" });
  const page = await get("/golf/?deal=5");
  expect(page).toMatchObject({ status: 200, body: "golf", "content-type": "text/html;charset=utf-8" });
  expect((await get("/golf/", { "if-none-match": page.etag })).status).toBe(304);
  expect((await get("/sw.js"))["cache-control"]).toBe("no-cache");
});

it("lets browsers keep hashed assets for good", async () => {
  expect((await get("/assets/table-1a2b.js"))["cache-control"]).toContain("immutable");
  expect(await get("/assets/gone.js")).toMatchObject({ status: 404, "cache-control": "no-cache" });
});

it("sends a compressed file to a browser that takes it", async () => {
  const headers = { "accept-encoding": "gzip, br" };
  expect(await get("/golf/", headers)).toMatchObject({ body: "golf in brotli", "content-encoding": "br" });
  expect(await get("/assets/table-1a2b.js", headers)).toMatchObject({
    body: "table in gzip",
    "content-encoding": "gzip",
    "content-type": "text/javascript",
  });
});

it("adds a page's slash, keeping the query and the host", async () => {
  expect(await get("/golf?deal=5")).toMatchObject({ status: 301, location: "/golf/?deal=5" });
  expect((await get("//golf")).location).toBe("/golf/");
});

it.each([
  "/yukon/",
  "/assets/",
  "/../site-notes.txt",
  "/%2e%2e/site-notes.txt",
  "/..%2f..%2fpackage.json",
  "/..%5c..%5cpackage.json",
  "/%00",
  "/%zz",
])("answers %s with the site's 404 page", async (path) => {
  expect(await get(path)).toMatchObject({ status: 404, body: "lost" });
});

it("survives odd requests", async () => {
  expect((await get("/", {}, "POST")).status).toBe(405);
  expect(await get("/", { range: "bytes=3-1" })).toMatchObject({ status: 200, body: "home" });
});

it("serves the built feedback address when it is given none", async () => {
  expect((await get("/feedback.json")).body).toBe(SITE["feedback.json"]);
});

it.each(["o'brien+cards@example.com", "https://example.com/issues/new?labels=bug"])(
  "serves the feedback address %s in place of the built one",
  async (address) => {
    const { child, firstOutput } = run("--feedback", address, "--port", "0");
    onTestFinished(() => child.kill());
    const [home] = /http:\S+/.exec(await firstOutput());
    const response = await fetch(`${home}feedback.json?fresh`);
    expect(response.headers.get("cache-control")).toBe("no-cache");
    expect(await response.json()).toEqual({ address });
  },
);

it.each([
  "",
  "me",
  "example.com/issues/new",
  "ftp://example.com/",
  "https://",
  "me@example.com, you@example.com",
])("refuses the feedback address %j", async (address) => {
  // The port is taken, so an address that got through could not leave a server running.
  const result = await run("serve", "--port", port, "--feedback", address).ended;
  expect(result).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("must be an e-mail address"),
  });
});

it("says plainly when its port is taken", async () => {
  expect(await run("serve", "--port", port).ended).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(`^Port ${port} is already in use.*\n$`),
  });
});
