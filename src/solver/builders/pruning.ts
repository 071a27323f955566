/** The pruning rules that are on. docs/solver-builders.md has the argument for each. */
export interface Pruning {
  /** A safe card goes home at once, and stays there. */
  readonly safeCards: boolean;
  /** A reserve card enters a column only just before a card is put on it. */
  readonly reserveWhenNeeded: boolean;
  /** Twins count as one card for as long as neither can go home. */
  readonly twins: boolean;
}

export function pruningWithout(names: readonly string[]): Pruning {
  return {
    safeCards: !names.includes("safe-cards"),
    reserveWhenNeeded: !names.includes("reserve-when-needed"),
    twins: !names.includes("twins"),
  };
}
