/** Ends a search whose arrays would outgrow its budget. */
export class OutOfMemory extends Error {}

/** Hands out a search's arrays, and keeps count of them against a budget. */
export class Allowance {
  constructor(private spareBytes: number) {}

  take(length: number): Int32Array {
    this.spareBytes -= length * Int32Array.BYTES_PER_ELEMENT;
    if (this.spareBytes < 0) throw new OutOfMemory();
    return new Int32Array(length);
  }

  giveBack(array: Int32Array): void {
    this.spareBytes += array.byteLength;
  }

  /** Exchanges an array for a copy twice as long. Both count while it is copied. */
  doubled(array: Int32Array): Int32Array {
    const longer = this.take(array.length * 2);
    longer.set(array);
    this.giveBack(array);
    return longer;
  }
}
