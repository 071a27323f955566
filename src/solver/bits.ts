/** The index of a non-zero mask's lowest bit. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}
