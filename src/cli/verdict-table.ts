import type { Verdict } from "../index.ts";

export const VERDICTS = ["winnable", "unwinnable", "unknown"] as const satisfies Verdict[];

const PAGE_SIZE = 1024;

/** A verdict for each deal, in one byte. A plain Map holds no more than 16 million entries. */
export class VerdictTable {
  private readonly pages = new Map<number, Uint8Array>();

  get(deal: number): Verdict | undefined {
    const code = this.pages.get(Math.floor(deal / PAGE_SIZE))?.[deal % PAGE_SIZE];
    return code ? VERDICTS[code - 1] : undefined;
  }

  set(deal: number, verdict: Verdict): void {
    const number = Math.floor(deal / PAGE_SIZE);
    const page = this.pages.get(number) ?? new Uint8Array(PAGE_SIZE);
    page[deal % PAGE_SIZE] = VERDICTS.indexOf(verdict) + 1;
    this.pages.set(number, page);
  }
}
