import type { MemoryBudget } from "../memory.ts";

const PAGE_BITS = 13;
const PAGE_LENGTH = 1 << PAGE_BITS;

/** Where a record's fields begin in its page. */
export const offsetOf = (record: number) => record & (PAGE_LENGTH - 1);

/** Records of one length, kept in pages so that growing leaves no outgrown array behind. No record is 0. */
export class Pages {
  private readonly pages: Int32Array[] = [];
  private last = 0;

  constructor(
    private readonly recordLength: number,
    private readonly memory: MemoryBudget,
  ) {}

  add(): number {
    const { pages, recordLength } = this;
    this.last += recordLength;
    if (this.last + recordLength > pages.length * PAGE_LENGTH) {
      this.last = pages.length * PAGE_LENGTH || recordLength;
      pages.push(this.memory.take(PAGE_LENGTH));
    }
    return this.last;
  }

  pageOf(record: number): Int32Array {
    return this.pages[record >> PAGE_BITS] as Int32Array;
  }
}
