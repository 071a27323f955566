import { MemoryBudget } from "../../src/solver/memory.ts";
import { SlicedSearch } from "../../src/solver/sliced-search.ts";

/** The search that `solve` makes by default, not yet run. */
export const startSearch = (position) =>
  new SlicedSearch(position, { memory: new MemoryBudget(512 * 2 ** 20), without: [] });

/** Runs a search to its end, this many nodes at a time. */
export function inSlices(search, size) {
  let outcome = search.run(size);
  while (!outcome) outcome = search.run(size);
  return { ...outcome, nodes: search.nodes };
}
