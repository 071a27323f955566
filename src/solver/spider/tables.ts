import { mix } from "../bits.ts";
import { COLUMN_COUNT, LAYOUT_BYTES } from "./layout.ts";
import { pairOf, priceColumns, pricePairs } from "./prices.ts";

const randomWords = (length: number, seed: number) =>
  Int32Array.from({ length }, (_, index) => mix(mix(seed) + index));

const makeTables = () => ({
  pairPrices: pricePairs(),
  columnPrices: priceColumns(),
  /** By a card and its height in its column. Two words make a 64-bit hash. */
  lowKeys: randomWords(pairOf(LAYOUT_BYTES, 0), 1),
  highKeys: randomWords(pairOf(LAYOUT_BYTES, 0), 2),
  /** By a column and its count of breaks. */
  kindKeys: randomWords(pairOf(COLUMN_COUNT, 0), 3),
  columnKeys: randomWords(COLUMN_COUNT, 4),
});

let tables: ReturnType<typeof makeTables> | undefined;

/** Made at first use, so that no other game waits for them. */
export function spiderTables() {
  tables ??= makeTables();
  return tables;
}
