// What a stuck card of Klondike has to do with the card that the first sentence ends on.

import { type Card, suitOf } from "../../../cards/card.ts";
import { cardSign, SUIT_NAMES } from "../../../cards/names.ts";
import { aCardLike, aParent, type Namer, the, theRank } from "../phrases.ts";
import { shutColumn } from "./escape-words.ts";
import type { Need, Stuck } from "./facts.ts";

/** More than this many in a row are a recital. */
const MOST_TOLD = 2;

/** Whether it lies too many links from the mistake to be worth naming. */
export const isDistant = ({ bridge }: Stuck) => !!bridge?.needs && bridge.isFar;

const isForPlace = (need?: Need) => need?.kind === "place" || need?.kind === "run";

/** Words to follow the card in need, given the `name` of the one needed. Nothing for a need that is no plain fact of the table. */
function needInWords({ kind, card, foot = card }: Need, name: string): string | undefined {
  return {
    place: `needs ${name}`,
    run: `needs ${aCardLike(foot)} built down from ${name}`,
    cover: `lies under ${name}`,
    home: `can only go home, after ${name}`,
    back: `has to come back from home after ${name}`,
    waste: `is stuck under ${name} in the waste`,
    stock: `does not come up in time while ${name} stays in the stock`,
    space: undefined,
    "later-cover": undefined,
  }[kind];
}

/** What meeting a need does for the `needy` card, as words to follow "let you". */
function gainOf({ kind, card, foot = card, column }: Need, needy: Card, name: Namer): string {
  switch (kind) {
    case "place":
    case "back":
      return `make a place for ${name(needy)}`;
    case "run":
      return `build down to ${aCardLike(foot)} for ${name(needy)}`;
    case "later-cover":
      return `free ${name(needy)} again`;
    case "cover":
      return `dig out ${name(needy)}${column ? ` in column ${column}` : ""}`;
    case "home":
      return `send the ${SUIT_NAMES[suitOf(needy)]} home as far as ${theRank(needy)}`;
    case "space":
      return `empty ${column ? `column ${column}` : "a column"} for ${name(needy)}`;
    case "waste":
    case "stock":
      return `get at ${name(needy)} in the stock`;
  }
}

/** What the stuck card gets at the end of a long chain, as words to follow "let you". Nothing if it is only uncovered. */
function lastGain({ card, wants }: Stuck, need: Need): string | undefined {
  if (isForPlace(need)) return `get ${aParent(wants.parents)} for ${the(card)}`;
  if (need.kind === "home") return `send ${the(card)} home`;
  return need.kind === "space" ? gainOf(need, card, the) : undefined;
}

/** Of a long chain, the stage after the first sentence's, and the end. */
function onwardSentence(stuck: Stuck, all: readonly Need[], name: Namer): string {
  // To dig through a pile or empty a column, the card on top must have been given a place.
  const isImplied =
    isForPlace(all.at(-1)) &&
    (all.at(-2)?.kind === "space" || (all.at(-2)?.kind === "cover" && all.length > 2));
  const needs = isImplied ? all.slice(0, -1) : all;
  const [need, needy] = [needs.at(-1) as Need, needs.at(-2)];
  const aim = need.kind === "cover" && isForPlace(needy) ? " to build on" : "";
  const stage = needy
    ? `${gainOf(need, needy.card, name)}${aim}, and ${needs.length > 2 ? "in the end" : "so"} `
    : "";
  const last = lastGain(stuck, needs[0] as Need);
  const end = last
    ? `${last}, without which ${shutColumn(stuck)}`
    : `get to the bottom of column ${stuck.column}, which you now never can`;
  return `That would have let you ${stage}${end}.`;
}

/** "Now column 5 can never be dug out: the 4♣ there needs the 5♦, which lies under that 4♠." */
export function needsSentence(stuck: Stuck, all: readonly Need[], name: Namer): string {
  // Of a card that is still covered, it is the cover's need that shows.
  const [card, needs] = all[0]?.kind === "cover" ? [all[0].card, all.slice(1)] : [stuck.card, all];
  const told = needs.map((need) =>
    needInWords(need, need === needs.at(-1) ? `that ${cardSign(need.card)}` : name(need.card)),
  );
  if (told.length > MOST_TOLD || told.includes(undefined)) return onwardSentence(stuck, all, name);
  const { parents } = stuck.wants;
  const isHomeward = needs[0]?.kind === "home" && card === stuck.card && parents.length > 0;
  const lack = isHomeward ? `never gets ${aParent(parents)}, so it ` : "";
  return `Now ${shutColumn(stuck)}: ${the(card)} there ${lack}${told.join(", which ")}.`;
}
