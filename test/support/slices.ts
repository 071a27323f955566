/** Runs a search to its end, this many nodes at a time. */
export function inSlices(search, size) {
  let outcome = search.run(size);
  while (!outcome) outcome = search.run(size);
  return { ...outcome, nodes: search.nodes };
}
