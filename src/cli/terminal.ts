import { once } from "node:events";

/** Writes whole lines of results, and waits if the reader is behind. */
export async function print(...lines: readonly string[]): Promise<void> {
  if (!process.stdout.write(`${lines.join("\n")}\n`)) await once(process.stdout, "drain");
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
