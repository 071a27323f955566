// What the move that a mistake shut out was for, from its first step to the stuck card.

import { type Card, suitOf } from "../../../cards/card.ts";
import { SUIT_NAMES } from "../../../cards/names.ts";
import { aParent, EMPTY, type Namer } from "../phrases.ts";
import type { Bridge, Link, Need, Stuck } from "./facts.ts";
import { isDistant } from "./need-words.ts";

/** What the sentence on a move is told beside. */
export interface Telling {
  readonly stuck?: Stuck;
  readonly needy?: Card;
  readonly lockedOut?: Card;
  readonly homeward?: Card;
  readonly link?: Link;
  readonly isUnseen: boolean;
  readonly name: Namer;
  /** Names a card without saying which it is. */
  readonly hint: Namer;
  /** Whether the sentence has said that the card shut out is in the stock. */
  readonly isInStock?: boolean;
  /** Whether there is no room for the cards that a plan took from the stock on its way. */
  readonly isBrief?: boolean;
  /** Those that the next sentence tells, from the stuck card back to this one's last. */
  readonly needs?: readonly Need[];
  /** The card played, if there is room to name it. */
  readonly played?: string;
  /** Whether there is room to say which card the stuck one would have moved to. */
  readonly namesParent: boolean;
}

/** Whether the card that a link names is the very one that the stuck card would have moved to. */
const isParentShown = ({ bridge }: Stuck, link?: Link) =>
  bridge?.kind === "parent" && link?.kind !== "adds-place" && link?.card === bridge.card;

/** What the card that was shut out would have gone on to do, as words to follow "to". */
export function deed(
  link: Link,
  { name, hint, isInStock, stuck }: Pick<Telling, "name" | "hint" | "isInStock" | "stuck">,
): string {
  switch (link.kind) {
    case "empties":
      // The next sentence names the King that goes without.
      return `empty ${link.isSecond ? "a second" : "a"} column${link.card && !(stuck?.heir && stuck.forfeitsColumn) ? ` for ${name(link.card)}` : ""}`;
    case "frees-cell":
      return "free a cell";
    case "turns-up":
      return "turn up a card";
    case "holds":
      return link.freed
        ? `free ${name(link.freed)} by taking ${name(link.card)} off it`
        : `make a place for ${name(link.card)}`;
    case "builds":
      return `build down to ${hint(link.host)} for ${name(link.card)}${link.freed ? `, freeing ${name(link.freed)} under it` : ""}`;
    case "shortens":
      return `make the run on ${name(link.card)} short enough to move`;
    case "spares":
      return `take ${link.pin ? name(link.pin) : "the next card"}, which would otherwise pin ${name(link.card)} and keep it from going home`;
    case "repays":
      return `win it back, since ${name(link.card)}${link.isAlone ? "" : " and the rest"} under it can move on in time`;
    case "adds-place":
      return `take ${hint(link.card)} as well`;
    case "uncovers":
      return `uncover ${name(link.card)}`;
    case "digs":
      return `dig towards ${name(link.card)}`;
    case "leads-home":
      return `build the ${SUIT_NAMES[suitOf(link.card)]} up to ${name(link.card)}`;
    case "leads-down":
      return `let ${name(link.card)} come back down too`;
    case "reaches":
      return `get at ${name(link.card)} under it in the waste`;
    case "regroups":
      return `${isInStock ? "shift the draw" : "leave the stock, which shifts the draw"} so that ${name(link.card)} comes up when you need it`;
  }
}

/** What the plan would have gained straight afterwards, as words to follow "and so". */
function nextGain(
  bridge: Bridge,
  { card, wants }: Stuck,
  { name, namesParent }: Pick<Telling, "name" | "namesParent">,
): string {
  switch (bridge.kind) {
    case "parent": {
      const parent = namesParent || bridge.how === "taken-back" ? name(bridge.card) : aParent(wants.parents);
      const ways = {
        uncovered: `uncover ${parent}`,
        "taken-back": `bring ${parent} back down`,
        "brought-down": `bring down ${parent}`,
        moved: `have ${parent} ready`,
      };
      return `${ways[bridge.how]} for ${name(card)}`;
    }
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
  if (kind === "space" || kind === "cell") return EMPTY[kind];
  return kind === "home" ? `sending ${name(card)} home` : `uncovering ${name(card)}`;
}

/** Whether the first link has said all that the bridge would. */
function isShown({ card, bridge }: Stuck, link?: Link): boolean {
  if (link?.kind === "empties" || link?.kind === "frees-cell")
    if (bridge?.kind === (link.kind === "empties" ? "space" : "cell")) return true;
  return link?.card === card && bridge?.kind !== "space" && bridge?.kind !== "cell";
}

/** " for the 9♣": what the card of a link is for, if there is room to say. */
function sequelOf(link: Link, { name, namesParent }: Telling): string {
  if (!namesParent || link.kind === "digs") return "";
  if ("guest" in link && link.guest) return ` for ${name(link.guest)}`;
  return "onward" in link && link.onward ? ` and move that to ${name(link.onward)}` : "";
}

/** What follows the first link on the way to a stuck card. */
function onwardsFrom(link: Link, bridge: Bridge, stuck: Stuck, telling: Telling): string {
  const { name } = telling;
  if (isParentShown(stuck, link))
    return "isOver" in bridge && bridge.isOver
      ? `, which could move on and then take ${name(stuck.card)} from under it`
      : `${link.kind === "regroups" ? "" : ", a place"} for ${name(stuck.card)}`;
  if (link.kind === "holds" && bridge.kind === "digs" && bridge.cover === link.card)
    return `, which lies on ${name(stuck.card)}`;
  if (bridge.isNext && "guest" in link && bridge.kind === "parent" && bridge.how !== "uncovered")
    return ` and build down from there to ${aParent(stuck.wants.parents)} for ${name(stuck.card)}`;
  const guest = "guest" in link ? link.guest : undefined;
  // Without its guest, the card uncovered would seem to lie on the stuck one.
  if (bridge.isNext && guest && bridge.kind === "digs")
    return ` for ${name(guest)}, and so ${nextGain(bridge, stuck, telling)}`;
  const sequel = bridge.isNext || bridge.isFar ? sequelOf(link, telling) : "";
  if (!bridge.isFar || (bridge.isNext && guest && sequel))
    return `${sequel}, and so ${nextGain(bridge, stuck, telling)}`;
  if (isDistant(stuck)) return `, on the way to digging out column ${stuck.column}`;
  // If no such place can be had at all, the next sentence says so.
  if (bridge.kind === "space" ? stuck.noSpace : bridge.kind === "cell" && stuck.noCell) return "";
  return `${sequel}, on the way to ${farGain(bridge, stuck, telling)}`;
}

/** " to uncover the 4♣, and so empty a column", or nothing. After a verb that takes no "to" of its own, it needs a comma. */
export function aimOf(telling: Telling, comma = ""): string {
  const { link, name, stuck, lockedOut, homeward } = telling;
  if (!link) return "";
  const first = `${comma} to ${deed(link, telling)}`;
  if (lockedOut) return link.card === lockedOut ? first : `${first}, and so bring up ${name(lockedOut)}`;
  if (homeward) {
    const isNamed = link.card === homeward || ("freed" in link && link.freed === homeward);
    const gain =
      link.kind === "leads-down"
        ? `build a place for the card on ${name(homeward)}`
        : `send ${name(homeward)} home`;
    return isNamed ? first : `${first}, and so ${gain}`;
  }
  const column = "column" in link ? link.column : undefined;
  const emptying = column ? `${first} and empty column ${column}` : first;
  const isToSpace = stuck?.bridge?.kind === "space";
  // The column that lies in view is plainer than one that the plan wins later.
  if (column && link.kind === "uncovers" && isToSpace && (stuck.parking || stuck.bridge?.isFar))
    return emptying;
  const isToldNext = telling.needs?.some((need) => need.kind === "space" && need.column === column);
  const aim = !isToSpace && !isToldNext && link.card !== stuck?.card ? emptying : first;
  if (stuck?.detour && "guest" in link && link.guest === stuck.detour.mover)
    return `${aim} for ${name(link.guest)}`;
  if (stuck?.parking) return `${aim}${sequelOf(link, telling)}`;
  if (stuck?.bridge)
    return stuck.wayRound || stuck.detour || telling.needs || isShown(stuck, link)
      ? aim
      : `${aim}${onwardsFrom(link, stuck.bridge, stuck, telling)}`;
  const isAimless = !stuck || stuck.room?.isAll || (!stuck.noSpace && (stuck.covered || stuck.played));
  return isAimless ? `${aim}${sequelOf(link, telling)}` : aim;
}
