/** Ends a search whose arrays would outgrow its budget. */
export class OutOfMemory extends Error {}

/** Smaller arrays are left to the collector, as the first one emptied by hand slows every typed array a little. */
const WORTH_FREEING = 2 ** 21;

/** Node 20 has no `transfer`, and there an array lasts until it is collected. */
type Freeable = ArrayBufferLike & { transfer?(length: number): unknown };

/** Hands out a search's arrays, and keeps count of them against a budget. */
export class Allowance {
  private readonly lent = new Set<Int32Array>();

  constructor(private spareBytes: number) {}

  take(length: number): Int32Array {
    this.spareBytes -= length * Int32Array.BYTES_PER_ELEMENT;
    if (this.spareBytes < 0) throw new OutOfMemory();
    const array = new Int32Array(length);
    this.lent.add(array);
    return array;
  }

  /** The array must not be used again. */
  giveBack(array: Int32Array): void {
    this.lent.delete(array);
    this.spareBytes += array.byteLength;
    if (array.byteLength >= WORTH_FREEING) (array.buffer as Freeable).transfer?.(0);
  }

  takeAllBack(): void {
    for (const array of this.lent) this.giveBack(array);
  }

  /** Exchanges an array for a copy twice as long. Both count while it is copied. */
  doubled(array: Int32Array): Int32Array {
    const longer = this.take(array.length * 2);
    longer.set(array);
    this.giveBack(array);
    return longer;
  }
}
