import type { Grade } from "../attempt/attempt.ts";

/** A file in data/catalogue/. */
export interface Catalogue {
  /** A character for each deal from 1 on: its grade's initial, or `-` if it is not proved winnable. */
  readonly grades: string;
}

/** In rising order. */
export function gradedDeals({ grades }: Catalogue, grade: Grade): number[] {
  return [...grades].flatMap((initial, index) => (initial === grade[0] ? index + 1 : []));
}
