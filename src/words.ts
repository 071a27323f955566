const NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen".split(" ");

/** "no", "one", "two". Counts too large to be taken for a rank stay in figures. */
export const inWords = (count: number) => NUMBERS[count] ?? String(count);

/** "a, b and c". */
export function list(items: readonly (string | number)[], conjunction = "and"): string {
  return items.length > 1
    ? `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`
    : items.join("");
}
