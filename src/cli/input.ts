import { createReadStream } from "node:fs";
import { OpenhandError } from "../error.ts";
import { utf16Kind } from "../notation/board/decode.ts";
import { note } from "./terminal.ts";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

export function sourceName(path: string): string {
  return path === "-" ? "standard input" : JSON.stringify(path);
}

/** The bytes of a file, or of standard input for `-`. */
async function* chunksOf(path: string): AsyncGenerator<Uint8Array> {
  if (path === "-" && process.stdin.isTTY) note("Paste the text, then press Ctrl-D on a new line.");
  try {
    yield* path === "-" ? process.stdin : createReadStream(path);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new OpenhandError(`Cannot read ${sourceName(path)}: ${REASONS[code] ?? message}.`);
  }
}

/** Stops as soon as it has more than `limit` bytes, so that an endless input costs nothing. */
export async function readBytes(path: string, limit: number): Promise<Uint8Array> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of chunksOf(path)) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > limit) break;
  }
  return bytes;
}

/** A file's lines, one at a time. One that grows past `longest` is cut short, and is the last. */
export async function* readLines(path: string, longest: number): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unfinished = "";
  for await (const chunk of chunksOf(path)) {
    // Windows PowerShell saves redirected output as UTF-16.
    decoder ??= new TextDecoder(utf16Kind(chunk));
    const lines = (unfinished + decoder.decode(chunk, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines;
    if (unfinished.length > longest) break;
  }
  yield unfinished;
}
