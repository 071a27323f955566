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

const INITIALS = "-emh";
const FIRST_CODE = "?".charCodeAt(0);

/** Three deals to a character, for a page to carry: it compresses far better. No character means anything in HTML. */
export function packCatalogue({ grades }: Catalogue): string {
  return grades.replace(/.{1,3}/g, (three) => {
    const digits = [...three.padEnd(3, "-")].map((initial) => INITIALS.indexOf(initial));
    return String.fromCharCode(FIRST_CODE + Number.parseInt(digits.join(""), 4));
  });
}

export function unpackCatalogue(packed: string): Catalogue {
  const digitsOf = (character: string) => (character.charCodeAt(0) - FIRST_CODE).toString(4).padStart(3, "0");
  return { grades: packed.replace(/./g, digitsOf).replace(/\d/g, (digit) => INITIALS.charAt(Number(digit))) };
}
