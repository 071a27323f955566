import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Position, Variant } from "../../src/games/position.ts";
import { dealPosition } from "../../src/games/referee.ts";

const CACHE = "node_modules/.cache/catalogue";

export function readJson<T>(path: string): T | undefined {
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}

export function writeJson(path: string, value: unknown): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${JSON.stringify(value)}\n`);
}

/** A measure of a game's deals that is kept on disk as it is made, so that a stopped run resumes. */
export function cached<T>(
  game: Variant,
  name: string,
  measure: (position: Position, deal: number) => T,
): (deal: number) => T {
  const path = `${CACHE}/${game}.${name}.jsonl`;
  mkdirSync(CACHE, { recursive: true });
  const lines = existsSync(path) ? readFileSync(path, "utf8").split("\n") : [];
  const known = new Map<number, T>(lines.filter(Boolean).map((line) => JSON.parse(line)));
  return (deal) => {
    if (!known.has(deal)) {
      known.set(deal, measure(dealPosition(game, deal), deal));
      appendFileSync(path, `${JSON.stringify([deal, known.get(deal)])}\n`);
    }
    return known.get(deal) as T;
  };
}
