import type { Row } from "../games/game.ts";

/** What a search can take for each rule. Every rule is named, so a new one fails to compile until each search has said. */
export type Handled<Rules> = { readonly [name in keyof Rules]: (value: Rules[name]) => boolean };

export const anything = () => true;

export const only =
  <const Value>(...values: readonly Value[]) =>
  (value: unknown) =>
    values.includes(value as Value);

export const upTo = (most: number) => (value: number) => value <= most;

/** Rows that deal to no more than so many piles, and no more than so many cards to each. */
export const dealingUpTo =
  (piles: number, cardsEach = Infinity) =>
  (rows: readonly Row[]) => {
    const dealt = new Uint8Array(piles + 1);
    return rows.every((row) => row.every((pile) => pile <= piles && ++(dealt[pile] as number) <= cardsEach));
  };

/** Rows that deal one card to each of so many places. */
export const dealingPlaces = (places: number) => (rows: readonly Row[]) =>
  dealingUpTo(places, 1)(rows) && rows.reduce((cards, row) => cards + row.length, 0) === places;

export function handles<Rules extends object>(handled: Handled<Rules>, rules: Rules): boolean {
  return (Object.keys(handled) as (keyof Rules)[]).every((name) => handled[name](rules[name]));
}
