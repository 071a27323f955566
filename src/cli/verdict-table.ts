import type { Verdict } from "../index.ts";

export const VERDICTS = ["winnable", "unwinnable", "unknown"] as const satisfies Verdict[];

const PAGE_SIZE = 2 ** 14;
/** Short enough to search from end to end. */
const LONGEST_LIST = 512;

/** A few deals are a list of `place × 4 + code`, newest last; many are a code for each place, 0 for none. */
type Page = number[] | Uint8Array;

function codeAt(page: Page, place: number): number {
  return Array.isArray(page)
    ? (page.findLast((entry) => entry >> 2 === place) ?? 0) & 3
    : Number(page[place]);
}

function withCode(page: Page, place: number, code: number): Page {
  if (!Array.isArray(page)) return page.fill(code, place, place + 1);
  if (page.push(place * 4 + code) <= LONGEST_LIST) return page;
  const codes = new Uint8Array(PAGE_SIZE);
  for (const entry of page) codes[entry >> 2] = entry & 3;
  return codes;
}

/**
 * A verdict for each deal: a byte each in a range, and a few dozen when they are scattered.
 * A plain Map holds no more than 16 million entries.
 */
export class VerdictTable {
  private readonly pages = new Map<number, Page>();

  get(deal: number): Verdict | undefined {
    const page = this.pages.get(Math.floor(deal / PAGE_SIZE));
    return page && VERDICTS[codeAt(page, deal % PAGE_SIZE) - 1];
  }

  set(deal: number, verdict: Verdict): void {
    const number = Math.floor(deal / PAGE_SIZE);
    const code = VERDICTS.indexOf(verdict) + 1;
    this.pages.set(number, withCode(this.pages.get(number) ?? [], deal % PAGE_SIZE, code));
  }
}
