/** The index of a non-zero mask's lowest bit. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** The index of a mask's highest bit, or -1. */
export function highestBit(mask: number): number {
  return 31 - Math.clz32(mask);
}

export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A mask of the items that pass a test. */
export function maskOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.reduce((mask, item, index) => mask | (Number(test(item)) << index), 0);
}

/** The items that a mask picks out. */
export function itemsOf<Item>(items: readonly Item[], mask: number): Item[] {
  return items.filter((_, index) => (mask >> index) & 1);
}

/** MurmurHash3's finisher: each bit of the input sways every bit of the output. */
export function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}
