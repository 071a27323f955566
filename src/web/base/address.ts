import { type Deal, GRADES, type Grade, type Start } from "../../attempt/attempt.ts";
import { parseDealNumber } from "../../cards/shuffle.ts";
import type { LessonId } from "../../coach/practice/lesson.ts";
import { OpenhandError, quote } from "../../error.ts";
import { OPTION_NAMES } from "../../games/game.ts";
import type { GameId, Variant } from "../../games/position.ts";

/** What a game page's address asks for. See docs/hosting.md. */
export interface Address {
  /** House rules, by name and value, as yet unchecked. */
  readonly options: readonly (readonly [string, string])[];
  readonly start?: Start;
  readonly daily?: string;
  readonly grade?: Grade;
  /** One of this browser's own attempts. */
  readonly attempt?: string;
  /** One of its rounds. */
  readonly round?: string;
  readonly isReview: boolean;
  readonly fragment: URLSearchParams;
}

function parseGrade(text: string): Grade {
  const grade = GRADES.find((name) => name === text.toLowerCase());
  if (!grade) throw new OpenhandError(`There is no grade ${quote(text)}. Try ${GRADES.join(", ")}.`);
  return grade;
}

export const optionsIn = (query: URLSearchParams) =>
  [...query].filter(([name]) => OPTION_NAMES.some((option) => option === name));

/** Throws if the deal is not a deal number, or the grade not a grade. */
export function parseAddress({ search, hash }: Pick<URL, "search" | "hash">): Address {
  const query = new URLSearchParams(search);
  const fragment = new URLSearchParams(hash.slice(1));
  const deal = query.get("deal");
  const grade = query.get("grade");
  return {
    options: optionsIn(query),
    start: fragment.get("board") ?? (deal === null ? undefined : parseDealNumber(deal)),
    daily: query.get("daily") ?? undefined,
    grade: grade === null ? undefined : parseGrade(grade),
    attempt: fragment.get("attempt") ?? undefined,
    round: fragment.get("round") ?? undefined,
    isReview: fragment.has("moves") || fragment.has("review"),
    fragment,
  };
}

/** Every page says how far it is below the site's root, so the site works from any path. */
export function siteUrl(path = ""): string {
  return new URL(`${document.documentElement.dataset.root}${path}`, location.href).href;
}

/** A game's page, with each of its house rules as a parameter. */
export function gameUrl(game: Variant, query = "", fragment: Record<string, string> = {}): string {
  const [id, ...options] = game.split(/[:,]/);
  const url = new URL(siteUrl(`${id}/`));
  url.search = [query, ...options].filter(Boolean).join("&");
  url.hash = String(new URLSearchParams(fragment));
  return url.href;
}

export function dealUrl({ game, start, origin }: Deal, extra: Record<string, string> = {}): string {
  if (typeof start === "string") return gameUrl(game, "", { board: start, ...extra });
  return gameUrl(game, origin?.kind === "daily" ? `daily=${origin.date}` : `deal=${start}`, extra);
}

export const roundUrl = (game: Variant, round: string) => gameUrl(game, "", { round });

export function dailyUrl(game: GameId, date: string): string {
  return siteUrl(`${game}/?daily=${date}`);
}

export const lessonPath = (id: LessonId) => `learn/${id}/`;

export const firstLesson = (game: GameId): LessonId => `${game}-moves`;

export const lessonUrl = (id: LessonId) => siteUrl(lessonPath(id));
