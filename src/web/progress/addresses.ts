import type { Variant } from "../../games/position.ts";
import { siteUrl } from "../base/address.ts";

const FIELDS = ["game", "id", "level", "theme", "daily", "mistakes"] as const;

/** What the address of the puzzles asks for, unchecked. See docs/hosting.md. */
export type PuzzleQuery = { readonly [field in (typeof FIELDS)[number]]?: string | undefined };

export function puzzlesUrl(query: PuzzleQuery = {}): string {
  const given = FIELDS.flatMap((field) => {
    const value = query[field];
    if (value === undefined) return [];
    return value === "" ? field : `${field}=${encodeURIComponent(value)}`;
  });
  return siteUrl(`puzzles/${given.length > 0 ? "?" : ""}${given.join("&")}`);
}

export function parsePuzzleQuery(search: string): PuzzleQuery {
  const query = new URLSearchParams(search);
  return Object.fromEntries(FIELDS.map((field) => [field, query.get(field) ?? undefined]));
}

export function solveUrl(game: Variant, fragment = ""): string {
  return siteUrl(`solve/?game=${game}${fragment && `#${fragment}`}`);
}
