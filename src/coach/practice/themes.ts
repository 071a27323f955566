import type { Theme } from "../why/theme.ts";
import type { LessonId } from "./lesson.ts";

export type { Theme };

export const THEMES: Readonly<Record<Theme, { readonly title: string; readonly lesson: LessonId }>> = {
  cover: { title: "Don't bury what you need", lesson: "somerset-aces" },
  parent: { title: "Two cards, one place", lesson: "somerset-earn-a-column" },
  space: { title: "Spend a column well", lesson: "somerset-keep-the-column" },
  cell: { title: "Spend a cell well", lesson: "freecell-moves" },
  "sent-home": { title: "Home too soon", lesson: "somerset-take-back" },
  stock: { title: "The order of the stock", lesson: "klondike-3-moves" },
  "missed-play": { title: "Play before you turn", lesson: "golf-seven-columns" },
  direction: { title: "Up or down", lesson: "golf-seven-columns" },
  ends: { title: "Aces and Kings", lesson: "golf-aces-and-kings" },
  column: { title: "Same rank, which column", lesson: "golf-columns-alive" },
  "hold-back": { title: "Save a card for later", lesson: "golf-count-the-turns" },
  partner: { title: "The right partner", lesson: "pyramid-moves" },
  pass: { title: "Pair before you turn", lesson: "pyramid-moves" },
};

export function isTheme(text: string): text is Theme {
  return Object.hasOwn(THEMES, text);
}
