// In Klondike the stuck card may lie several links from the mistake. A reader who is given only the ends asks what joins them.

import { suitOf } from "../../../cards/card.ts";
import { SUIT_NAMES } from "../../../cards/names.ts";
import { aCardLike, aParent, type Namer, theRank } from "../phrases.ts";
import { deed, nextGain } from "./aim-words.ts";
import { shutColumn } from "./escape-words.ts";
import type { Bridge, Stage, Stuck } from "./facts.ts";

function stepOf(stage: Stage, name: Namer): string {
  switch (stage.kind) {
    case "reaches":
    case "regroups":
      return `get at ${name(stage.card)} in the stock`;
    case "empties":
      return "empty a column for a King";
    case "uncovers":
    case "digs":
      return `dig out ${name(stage.card)}${stage.from ? ` in column ${stage.from}` : ""}${stage.guest ? " to build on" : ""}`;
    case "leads-home":
      return `send the ${SUIT_NAMES[suitOf(stage.card)]} home as far as ${theRank(stage.card)}`;
    default:
      return deed(stage, { name, hint: aCardLike });
  }
}

/** What the last stage does for the stuck card. */
function gainOf(stuck: Stuck, bridge: Bridge, last: Stage | undefined, name: Namer): string {
  const card = name(stuck.card);
  if (bridge.kind === "parent" && bridge.how !== "uncovered" && last)
    return last.card === bridge.card
      ? `have a place for ${card}`
      : `build down to ${aParent(stuck.wants.parents)} for ${card}`;
  const gain = nextGain(bridge, stuck, { name, namesParent: false });
  return bridge.kind === "space" ? `${gain} for ${card}` : gain;
}

/** The way on from the link that the first sentence told. More than one stage of it would be a recital. */
export function onwardSentence(stuck: Stuck, bridge: Bridge, name: Namer): string {
  const [first, ...others] = bridge.between ?? [];
  const { card, column } = stuck;
  const by = (stage?: Stage) =>
    `That would have let you ${stage ? `${stepOf(stage, name)}, and ${others.length > 0 ? "in the end" : "so"} ` : ""}`;
  if (others.length === 0 && bridge.kind !== "digs")
    return `${by(first)}${gainOf(stuck, bridge, first, name)}; now ${name(card)} never moves, and ${shutColumn(stuck)}.`;
  const isSameDig = first?.from === column && (first?.kind === "uncovers" || first?.kind === "digs");
  return `${by(isSameDig ? undefined : first)}get to the bottom of column ${column}, which you now never can.`;
}
