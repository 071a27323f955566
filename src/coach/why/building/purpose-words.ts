import { isCard } from "../../../cards/card.ts";
import { cardSign } from "../../../cards/names.ts";
import { inWords, list } from "../../../words.ts";
import { the } from "../phrases.ts";
import type { BuildingPurpose, Gain, Step } from "./facts.ts";

export const PLACES = { home: "home", space: "to an empty column", cell: "to a cell" } as const;

const VERBS = {
  wins: "winning",
  empties: "emptying",
  frees: "freeing",
  turns: "turning",
  digs: "digging",
} as const;

/** "9♠ on 10♥", as a player would call the move. */
const stepInWords = ({ card, place, isTakeBack }: Step) =>
  `${cardSign(card)} ${isTakeBack ? "back " : ""}${isCard(place) ? `on ${cardSign(place)}` : PLACES[place]}`;

/** "9♠ on 10♥, 8♦ on 9♠ and later 9♣ on 10♦". */
function lineInWords(steps: readonly Step[]): string {
  const next = steps.filter(({ isLater }) => !isLater).map(stepInWords);
  const later = steps.filter(({ isLater }) => isLater).map(stepInWords);
  return next.length > 0 && later.length > 0
    ? `${next.join(", ")} and later ${list(later)}`
    : list([...next, ...later]);
}

/** A verb and what follows it. A column is numbered only at the end of a line, where it may not be plain which is meant. */
function gainInWords(gain: Gain, endsLine: boolean): readonly [keyof typeof VERBS, string] {
  switch (gain.kind) {
    case "space":
      return gain.isBack
        ? ["wins", "a column back"]
        : ["empties", endsLine ? `column ${gain.column}` : "a column"];
    case "cell":
      return gain.isBack ? ["wins", "a cell back"] : ["frees", "a cell"];
    case "turns-up":
      return [
        "turns",
        `up ${gain.card ? the(gain.card) : "a card"}${gain.isDeeper ? " where more are hidden" : ""}`,
      ];
    case "uncovers":
      return ["frees", the(gain.card)];
    case "digs":
      return ["digs", `towards ${the(gain.card)}`];
  }
}

const does = (gain: Gain) => gainInWords(gain, false).join(" ");

function doing(gain: Gain): string {
  const [verb, rest] = gainInWords(gain, true);
  return `${VERBS[verb]} ${rest}`;
}

/** A clause to follow "which". */
export function buildingPurposeInWords({
  gain,
  isStart,
  steps,
  untold,
  payoff,
  follower,
}: BuildingPurpose): string {
  const [first] = steps;
  if (!first) {
    const parts = [payoff && does(payoff), follower && `can still take ${the(follower)}`];
    return list(parts.filter((part) => part !== undefined));
  }
  const way = !isStart ? "keeps the way open for" : first.isLater ? "works towards" : "opens the way for";
  const between =
    untold > 0 ? ` (with ${inWords(untold)} other ${untold > 1 ? "moves" : "move"} between)` : "";
  return `${gain ? `${does(gain)} and ` : ""}${way} ${lineInWords(steps)}${between}${payoff ? `, ${doing(payoff)}` : ""}`;
}
