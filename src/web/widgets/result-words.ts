import type { Aid } from "../../attempt/attempt.ts";

export const againstPar = (over: number) => (over === 0 ? "level with par" : `${over} over par`);

const AID_NAMES: Readonly<Record<Aid, string>> = {
  hint: "hints",
  check: "a check",
  warning: "warnings",
  review: "a review",
};

/** "hints, a check and a review". */
export function nameAids(aids: readonly Aid[]): string {
  return new Intl.ListFormat("en-GB").format(aids.map((aid) => AID_NAMES[aid]));
}
