/** Ends a search whose arrays would outgrow its budget, or the machine's memory. */
class OutOfMemory extends Error {}

/** Small tables of a fixed size are made outside any budget, so the engine's own complaint counts too. */
export function isOutOfMemory(error: unknown): boolean {
  if (error instanceof OutOfMemory) return true;
  return error instanceof RangeError && /allocation failed|out of memory/i.test(error.message);
}

/** Arrays that nothing is using, oldest first. */
class Shelf {
  private readonly arrays: Int32Array[] = [];
  private bytes = 0;

  constructor(private readonly mostBytes: number) {}

  put(array: Int32Array): void {
    if (array.byteLength > this.mostBytes / 2) return;
    this.arrays.push(array);
    this.bytes += array.byteLength;
    while (this.bytes > this.mostBytes) this.bytes -= (this.arrays.shift() as Int32Array).byteLength;
  }

  /** An array of zeros, if there is one of this length. */
  take(length: number): Int32Array | undefined {
    const { arrays } = this;
    for (let index = arrays.length - 1; index >= 0; index--) {
      const array = arrays[index] as Int32Array;
      if (array.length !== length) continue;
      arrays.splice(index, 1);
      this.bytes -= array.byteLength;
      return array.fill(0);
    }
    return undefined;
  }
}

/** Making its arrays would take an easy search longer than searching. No answer depends on what is here. */
const leftByEarlierSearches = new Shelf(4 * 2 ** 20);

function allocate(length: number): Int32Array {
  try {
    return leftByEarlierSearches.take(length) ?? new Int32Array(length);
  } catch (cause) {
    // Engines differ in what they throw when an allocation fails.
    throw new OutOfMemory("The machine has no room", { cause });
  }
}

/** Hands out the arrays that grow with a search. An outgrown one still counts: nobody knows when it will be freed. */
export class MemoryBudget {
  private readonly arrays: Int32Array[] = [];
  private readonly parts: MemoryBudget[] = [];
  private reclaimed: Shelf | undefined;

  private spentBytes = 0;

  constructor(public bytes: number) {}

  /** Moves a share to a budget of its own, so that one table cannot starve another. */
  setAside(share: number): MemoryBudget {
    const part = new MemoryBudget(this.bytes * share);
    this.bytes *= 1 - share;
    this.parts.push(part);
    return part;
  }

  take(length: number): Int32Array {
    const reused = this.reclaimed?.take(length);
    if (reused) return reused;
    const spentBytes = this.spentBytes + length * Int32Array.BYTES_PER_ELEMENT;
    if (spentBytes > this.bytes) throw new OutOfMemory("The search's budget is spent");
    this.spentBytes = spentBytes;
    const array = allocate(length);
    this.arrays.push(array);
    return array;
  }

  /** A longer copy of an array. */
  grown(array: Int32Array, factor = 2): Int32Array {
    const longer = this.take(array.length * factor);
    longer.set(array);
    return longer;
  }

  /** Lets a search that starts again have the same arrays. Whatever used them must be done with them. */
  reclaim(): void {
    this.reclaimed = new Shelf(Infinity);
    for (const array of this.arrays) this.reclaimed.put(array);
  }

  /** Leaves the small arrays to later searches. Whatever used them must be done with them. */
  release(): void {
    for (const part of this.parts) part.release();
    for (const array of this.arrays.splice(0).reverse()) leftByEarlierSearches.put(array);
  }
}

/** A hash table grows by this much at once, so that the arrays it has outgrown come to a third of the last. */
export const TABLE_GROWTH = 4;

/** A table's first size, worked out backwards so that its last step up is a whole one. */
export function firstSize(last: number, least: number): number {
  let size = last;
  while (size >= least * TABLE_GROWTH) size /= TABLE_GROWTH;
  return size;
}
