// The middle of a long chain. Only in Klondike is so much of it face down that to name its end explains nothing.

import type { Position } from "../../../games/position.ts";
import { cardOf, type Leg, type Route } from "../../route.ts";
import { columnOf } from "../layout.ts";
import { runsMoveFreely } from "./dependence.ts";
import type { Link, Stage } from "./facts.ts";

/** Whether the link that the first sentence tells has said as much. */
function repeats(link: Link, first: Link): boolean {
  if (link.kind === "empties")
    return first.kind === "empties" ? link.card === first.card : "column" in first && !!first.column;
  return link.card === first.card || (link.kind === "holds" && "guest" in first && first.guest === link.card);
}

/** Those of a chain's links that are worth telling after the `first`. */
export function stagesOf(
  from: Position,
  chain: Route,
  links: readonly Link[],
  first?: Link,
): Stage[] | undefined {
  if (!runsMoveFreely(from)) return undefined;
  const last = columnOf(from, cardOf(chain.at(-1) as Leg));
  // To dig through another column, the card on top must have been given a place.
  const isImplied = ({ kind, card }: Link, next?: Link) =>
    (kind === "holds" || kind === "builds") &&
    columnOf(from, card) !== last &&
    (next?.kind === "uncovers" || next?.kind === "digs");
  return links
    .filter((link) => !first || !repeats(link, first))
    .filter((link, index, told) => !isImplied(link, told[index + 1]))
    .map((link) => ({ ...link, from: columnOf(from, link.card) }));
}
