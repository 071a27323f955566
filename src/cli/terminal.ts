import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { Writable } from "node:stream";

/** Node's own stream for a file takes a partial write for a whole one, and so misses a full disk. */
function fileOutput(descriptor: number): Writable {
  return new Writable({
    write(chunk: Buffer, _, done) {
      try {
        writeFileSync(descriptor, chunk);
      } catch (error) {
        return done(error as Error);
      }
      done();
    },
  });
}

/** Standard output. Pipes and terminals are sockets. */
export const output: Writable = process.stdout instanceof Socket ? process.stdout : fileOutput(1);

export const isReaderBehind = () => output.writableLength + process.stderr.writableLength > 0;

/** Writes whole lines of results, and waits until they have left. A failure is an `error` event of `output`. */
export function print(...lines: readonly string[]): Promise<void> {
  return new Promise((resolve) => output.write(`${lines.join("\n")}\n`, (error) => error ?? resolve()));
}

export function printJson(value: unknown): Promise<void> {
  return print(JSON.stringify(value));
}

/** Writes a message that is no part of the results. */
export function note(message: string): void {
  process.stderr.write(`${message}\n`);
}

export const figure = (value: number) => value.toLocaleString("en");

/** Lines up cells in columns. `alignment` has an `l` or an `r` for each. */
export function table(alignment: string, rows: readonly (readonly string[])[]): string[] {
  const widths = [...alignment].map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const padded = (cell: string, column: number) =>
    alignment[column] === "r" ? cell.padStart(Number(widths[column])) : cell.padEnd(Number(widths[column]));
  return rows.map((row) => row.map(padded).join("  ").trimEnd());
}
