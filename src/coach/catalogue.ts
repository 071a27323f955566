import type { Grade } from "../attempt/attempt.ts";
import type { Identity } from "../games/game.ts";
import type { GameId } from "../games/position.ts";

/** With its stock face down, Golf has deals of its own: the ones that the fair player clears. */
export const FACE_DOWN_GOLF = "golf-face-down";

/** Spider's suits are games in their own right, so these house rules have graded deals. */
export const GRADED_VARIANTS = {
  "spider-2-suits": "spider:suits=2",
  "spider-4-suits": "spider:suits=4",
} as const;

export type CatalogueId = GameId | typeof FACE_DOWN_GOLF | keyof typeof GRADED_VARIANTS;

/** Nothing for house rules that have no graded deals. */
export function catalogueIdOf({ id, variant }: Identity): CatalogueId | undefined {
  const graded = Object.entries(GRADED_VARIANTS).find(([, each]) => each === variant);
  return variant === id ? id : (graded?.[0] as CatalogueId | undefined);
}

/** A file in data/catalogue/. */
export interface Catalogue {
  /** A character for each deal from 1 on: the initial of Easy, Medium or Hard, or `-` if it is none of those. */
  readonly grades: string;
  /** In rising order. They are too rare for a character each, and some games have none. */
  readonly gentle: readonly number[];
}

/** A game's entry in data/grades.json: how its grades fared in tries that had no part in grading them. */
export interface GradeFigures {
  /** The share of careless starts forgiven, or of a simulated player: cards left, cards turned up, or the share won. */
  readonly measure: "forgiven" | "left" | "turned" | "won";
  readonly means: Readonly<Partial<Record<Grade, number>>>;
}

/** In rising order. */
export function gradedDeals({ grades, gentle }: Catalogue, grade: Grade): readonly number[] {
  if (grade === "gentle") return gentle;
  return [...grades].flatMap((initial, index) => (initial === grade[0] ? index + 1 : []));
}

const INITIALS = "emh";
const BASE = 36;

/** So many digits of a base make a group. Each pair below has very nearly the same range. */
type Grouping = readonly [base: number, digits: number];
const BITS: Grouping = [2, 31];
const PACKED_BITS: Grouping = [BASE, 6];
const THIRDS: Grouping = [INITIALS.length, 13];
const PACKED_THIRDS: Grouping = [BASE, 4];

function regroup(text: string, [from, width]: Grouping, [to, newWidth]: Grouping): string {
  return text.replace(new RegExp(`.{1,${width}}`, "g"), (group) =>
    Number.parseInt(group.padEnd(width, "0"), from).toString(to).padStart(newWidth, "0"),
  );
}

/** A digit is a step to the next deal, but 0 is the longest step and stops at none. */
function packGap(gap: number): string {
  return gap < BASE ? gap.toString(BASE) : `0${packGap(gap - (BASE - 1))}`;
}

/**
 * For a page to carry: which deals are graded, then their grades, then the gaps between Gentle deals. All is in
 * digits and small letters, which gzip stores cheaply among the page's own text.
 */
export function packCatalogue({ grades, gentle }: Catalogue): string {
  const listed = grades.replace(/\w/g, "1").replaceAll("-", "0");
  const thirds = grades.replaceAll("-", "").replace(/./g, (initial) => String(INITIALS.indexOf(initial)));
  const gaps = gentle.map((deal, index) => packGap(deal - (gentle[index - 1] ?? 0)));
  return [regroup(listed, BITS, PACKED_BITS), regroup(thirds, THIRDS, PACKED_THIRDS), gaps.join("")].join(
    " ",
  );
}

export function unpackCatalogue(text: string): Catalogue {
  const [listed = "", packedThirds = "", gaps = ""] = text.split(" ");
  const thirds = regroup(packedThirds, PACKED_THIRDS, THIRDS);
  let graded = 0;
  let deal = 0;
  return {
    grades: regroup(listed, PACKED_BITS, BITS).replace(/./g, (bit) =>
      bit === "0" ? "-" : INITIALS.charAt(Number(thirds[graded++])),
    ),
    gentle: [...gaps].flatMap((digit) => {
      deal += Number.parseInt(digit, BASE) || BASE - 1;
      return digit === "0" ? [] : deal;
    }),
  };
}
