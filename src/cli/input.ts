import { createReadStream } from "node:fs";
import { OpenhandError } from "../error.ts";
import { utf16Kind } from "../notation/board/decode.ts";
import { note } from "./terminal.ts";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

function sourceName(path: string): string {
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

export interface InputLine {
  readonly text: string;
  /** For messages: `Line 5 of "golf.jsonl"`. */
  readonly where: string;
  /** False for a last line with no line end. */
  readonly isEnded: boolean;
}

/** A file's lines, one at a time. Refuses one of over `megabytes`, so that an endless line costs nothing. */
export async function* readLines(path: string, megabytes: number): AsyncGenerator<InputLine> {
  const source = sourceName(path);
  function checked(text: string, number: number, isEnded: boolean): InputLine {
    const where = `Line ${number} of ${source}`;
    if (text.length <= megabytes * 2 ** 20) return { text, where, isEnded };
    throw new OpenhandError(`${where} is too long: a line can be at most ${megabytes} MB.`);
  }

  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let count = 0;
  let unfinished = checked("", 1, false);
  for await (const chunk of chunksOf(path)) {
    // Windows PowerShell saves redirected output as UTF-16.
    decoder ??= new TextDecoder(utf16Kind(chunk));
    const lines = (unfinished.text + decoder.decode(chunk, { stream: true })).split("\n");
    const rest = lines.pop() ?? "";
    for (const text of lines) yield checked(text, ++count, true);
    unfinished = checked(rest, count + 1, false);
  }
  yield unfinished;
}
