/** What a search can take for each rule. Every rule is named, so a new one fails to compile until each search has said. */
export type Handled<Rules> = { readonly [name in keyof Rules]: (value: Rules[name]) => boolean };

export const anything = () => true;

export const only =
  <const Value>(...values: readonly Value[]) =>
  (value: unknown) =>
    values.includes(value as Value);

export const upTo = (most: number) => (value: number) => value <= most;

export function handles<Rules extends object>(handled: Handled<Rules>, rules: Rules): boolean {
  return (Object.keys(handled) as (keyof Rules)[]).every((name) => handled[name](rules[name]));
}
