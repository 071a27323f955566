// What the move that a mistake shut out was for, from its first step to the stuck card.

import { type Card, suitOf } from "../../../cards/card.ts";
import { SUIT_NAMES } from "../../../cards/names.ts";
import { aCardLike, aParent, type Namer } from "../phrases.ts";
import type { Bridge, Link, Stuck } from "./facts.ts";

/** What the sentence on a move is told beside. */
export interface Telling {
  readonly stuck?: Stuck;
  readonly needy?: Card;
  readonly link?: Link;
  readonly isUnseen: boolean;
  readonly name: Namer;
  /** Whether there is room to say which card the stuck one would have moved to. */
  readonly namesParent: boolean;
}

/** Whether the card that a link names is the very one that the stuck card would have moved to. */
const isParentShown = ({ bridge }: Stuck, link?: Link) =>
  bridge?.kind === "parent" && link?.kind !== "adds-place" && link?.card === bridge.card;

/** What the card that was shut out would have gone on to do, as words to follow "to". */
function deed(link: Link, name: Namer): string {
  switch (link.kind) {
    case "empties":
      return `empty a column${link.card ? ` for ${name(link.card)}` : ""}`;
    case "frees-cell":
      return "free a cell";
    case "turns-up":
      return "turn up a card";
    case "holds":
      return `hold ${name(link.card)}`;
    case "builds":
      return `build a run down to ${name(link.card)}`;
    case "shortens":
      return `make the run on ${name(link.card)} short enough to move`;
    case "adds-place":
      return `make one more place for ${aCardLike(link.card)}`;
    case "uncovers":
      return `uncover ${name(link.card)}`;
    case "digs":
      return `dig towards ${name(link.card)}`;
    case "leads-home":
      return `build the ${SUIT_NAMES[suitOf(link.card)]} up to ${name(link.card)}`;
    case "leads-down":
      return `dig ${name(link.card)} back out of its foundation`;
    case "reaches":
      return `get at ${name(link.card)} behind it in the stock`;
    case "regroups":
      return `shift the stock so that ${name(link.card)} comes up in time`;
  }
}

/** What the plan would have gained straight afterwards, as words to follow "and so". */
function nextGain(bridge: Bridge, { card, wants }: Stuck, { name, namesParent }: Telling): string {
  switch (bridge.kind) {
    case "parent":
      if (bridge.isTakeBack) return `bring ${name(bridge.card)} back down for ${name(card)}`;
      if (!namesParent) return `get ${aParent(wants.parents)} for ${name(card)}`;
      return `${bridge.isUncovered ? "uncover" : "put down"} ${name(bridge.card)} for ${name(card)} to go on`;
    case "space":
      return bridge.column ? `empty column ${bridge.column}` : "win a column back";
    case "cell":
      return "free a cell";
    case "home":
      return `build the ${SUIT_NAMES[suitOf(card)]} up to ${name(card)}`;
    case "digs":
      return `get down to ${name(card)}`;
  }
}

/** What the stuck card would have gained in the end, as words to follow "on the way to". */
function farGain({ kind }: Bridge, { card, wants }: Stuck, { name }: Telling): string {
  if (kind === "parent") return `${aParent(wants.parents)} for ${name(card)}`;
  if (kind === "space" || kind === "cell") return kind === "space" ? "an empty column" : "a free cell";
  return kind === "home" ? `sending ${name(card)} home` : `uncovering ${name(card)}`;
}

/** Whether the first link has said all that the bridge would. */
function isShown({ card, bridge }: Stuck, link?: Link): boolean {
  if (link?.kind === "empties" || link?.kind === "frees-cell")
    if (bridge?.kind === (link.kind === "empties" ? "space" : "cell")) return true;
  return link?.card === card && bridge?.kind !== "space" && bridge?.kind !== "cell";
}

/** " to uncover the 4♣, and so empty a column", or nothing. After a verb that takes no "to" of its own, it needs a comma. */
export function aimOf(telling: Telling, comma = ""): string {
  const { link, name, stuck } = telling;
  if (!link) return "";
  const aim = `${comma} to ${deed(link, name)}`;
  const bridge = stuck?.bridge;
  if (!stuck || stuck.isRemote || !bridge || isShown(stuck, link)) return aim;
  if (isParentShown(stuck, link) && link.kind === "regroups")
    return `${comma} to shift the stock, bringing up ${name(link.card)} just when ${name(stuck.card)} needs it`;
  if (isParentShown(stuck, link)) return `${aim}, a place for ${name(stuck.card)}`;
  if (link.kind === "holds" && bridge.kind === "digs" && bridge.cover === link.card)
    return `${aim}, which lies on ${name(stuck.card)}`;
  const guest =
    link.kind === "uncovers" && telling.namesParent && bridge.kind !== "parent" ? link.guest : undefined;
  if (guest && bridge.isNext) return `${aim} for ${name(guest)}, and so ${nextGain(bridge, stuck, telling)}`;
  // If no such place can be had at all, the next sentence says so.
  if (bridge.isFar && (bridge.kind === "space" ? stuck.noSpace : bridge.kind === "cell" && stuck.noCell))
    return aim;
  return bridge.isFar
    ? `${aim}, on the way to ${farGain(bridge, stuck, telling)}`
    : `${aim}, and so ${nextGain(bridge, stuck, telling)}`;
}
