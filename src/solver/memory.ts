/** Ends a search whose arrays would outgrow its budget, or the machine's memory. */
class OutOfMemory extends Error {}

/** Small tables of a fixed size are made outside any budget, so the engine's own complaint counts too. */
export function isOutOfMemory(error: unknown): boolean {
  if (error instanceof OutOfMemory) return true;
  return error instanceof RangeError && /allocation failed|out of memory/i.test(error.message);
}

type WordArray = Int32Array | Uint16Array;

interface WordArrayType<Words extends WordArray> {
  new (length: number): Words;
  readonly BYTES_PER_ELEMENT: number;
}

/** Hands out the arrays that grow with a search, and keeps count of them. */
export class MemoryBudget {
  constructor(private spare: number) {}

  get spareBytes(): number {
    return this.spare;
  }

  /** Moves a share of what is spare to a budget of its own, so that one table cannot starve another. */
  setAside(share: number): MemoryBudget {
    const bytes = this.spare * share;
    this.spare -= bytes;
    return new MemoryBudget(bytes);
  }

  take(length: number): Int32Array {
    return this.takeArrayOf(Int32Array, length);
  }

  takeArrayOf<Words extends WordArray>(Type: WordArrayType<Words>, length: number): Words {
    const bytes = length * Type.BYTES_PER_ELEMENT;
    if (bytes > this.spare) throw new OutOfMemory("The search's budget is spent");
    this.spare -= bytes;
    try {
      return new Type(length);
    } catch (cause) {
      // Engines differ in what they throw when an allocation fails.
      throw new OutOfMemory("The machine has no room", { cause });
    }
  }

  giveBack(array: WordArray): void {
    this.spare += array.byteLength;
  }

  /** Exchanges an array for a longer copy. Both count while it is copied. */
  grown(array: Int32Array, factor = 2): Int32Array {
    const longer = this.take(array.length * factor);
    longer.set(array);
    this.giveBack(array);
    return longer;
  }
}
