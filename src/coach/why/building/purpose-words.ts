import { isCard, suitOf } from "../../../cards/card.ts";
import { cardSign, SUIT_NAMES } from "../../../cards/names.ts";
import { list } from "../../../words.ts";
import { the, theCards } from "../phrases.ts";
import type { BuildingPurpose, Gain, Keeping, Step } from "./purpose-facts.ts";

export const PLACES = { home: "home", space: "to an empty column", cell: "to a cell" } as const;

/** More cards of the stock than this are a recital. */
const MOST_PLAYED = 3;

const VERBS = {
  wins: "winning",
  empties: "emptying",
  frees: "freeing",
  turns: "turning",
  digs: "digging",
  uncovers: "uncovering",
  makes: "making",
} as const;

/** "9♠ on 10♥", as a player would call the move. */
function stepInWords({ card, place, isTakeBack, isRun, isPlaceHidden, isLeap }: Step): string {
  const subject = cardSign(card);
  if (isLeap) return `${SUIT_NAMES[suitOf(card)]} home up to ${subject}`;
  const target = isCard(place)
    ? `on ${cardSign(place)}${isPlaceHidden ? " once that is turned up" : ""}`
    : PLACES[place];
  return `${subject} ${isRun ? "with its run " : ""}${isTakeBack ? "back " : ""}${target}`;
}

/** A column or a card that a later step uses should not come from nowhere. */
function asideOn({ column, turnsUp }: Step): string {
  return column ? ` (emptying column ${column})` : turnsUp ? ` (turning up ${cardSign(turnsUp)})` : "";
}

/** "9♠ on 10♥, 8♦ on 9♠ and later 9♣ on 10♦". */
function lineInWords(steps: readonly Step[]): string {
  const goesOn = (step: Step, before = steps[steps.indexOf(step) - 1]) =>
    step.isLeap && before?.place === "home" && suitOf(before.card) === suitOf(step.card);
  const told = (step: Step) =>
    `${goesOn(step) ? `more ${SUIT_NAMES[suitOf(step.card)]} up to ${cardSign(step.card)}` : stepInWords(step)}${step === steps.at(-1) ? "" : asideOn(step)}`;
  const next = steps.filter(({ isLater }) => !isLater).map(told);
  const later = steps.filter(({ isLater }) => isLater).map(told);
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
        `up ${gain.card ? the(gain.card) : "a card"}${gain.isDeeper ? " on a deeper pile" : ""}`,
      ];
    case "holds":
      return ["makes", `a place for ${the(gain.card)}`];
    case "uncovers":
      return ["uncovers", `${the(gain.card)}${gain.guest ? ` for ${the(gain.guest)}` : ""}`];
    case "digs":
      return ["digs", `towards ${the(gain.card)}`];
  }
}

const does = (gain: Gain) => gainInWords(gain, false).join(" ");

function doing(gain: Gain): string {
  const [verb, rest] = gainInWords(gain, true);
  return `${VERBS[verb]} ${rest}`;
}

function keeps(keeping: Keeping): string {
  switch (keeping.kind) {
    case "parent":
      return `keeps ${the(keeping.card)} free for ${the(keeping.rival)}`;
    case "move":
      return `leaves ${the(keeping.card)} free to ${isCard(keeping.place) ? `go on ${the(keeping.place)}` : keeping.place === "home" ? "go home" : "move"}`;
    case "space":
    case "cell":
      return `keeps ${keeping.kind === "cell" ? "a cell" : "a column"} free for ${the(keeping.rival)}`;
    case "waste": {
      const { card, rival, before, isUnder } = keeping;
      if (isUnder) return `leaves ${the(card)} in the waste until ${the(rival)} under it has a place`;
      const way =
        before.length > 0 && before.length <= MOST_PLAYED && `playing ${theCards(before)} brings up`;
      return `leaves ${the(card)} in the waste, so that ${way ? `${way} ${the(rival)}` : `${the(rival)} comes up in time`}`;
    }
  }
}

/** For a plan that is too long to spell out. */
function outline(keeping: Keeping, { gain, steps, payoff }: BuildingPurpose): string {
  const kept = `${gain ? `${does(gain)} and ` : ""}${keeps(keeping)}`;
  const onward = steps.length > 0 ? `, on the way to ${lineInWords(steps)}` : "";
  return `${kept}${onward}${payoff ? `, ${onward ? doing(payoff) : `in time ${doing(payoff)}`}` : ""}`;
}

/** A clause to follow "which". */
export function buildingPurposeInWords(purpose: BuildingPurpose): string {
  const { gain, isStart, steps, payoff, beyond, follower, keeping } = purpose;
  const [first] = steps;
  if (keeping) return outline(keeping, purpose);
  if (!first) {
    const parts = [gain, payoff].map((each) => each && does(each));
    return list(
      [...parts, follower && `can still take ${the(follower)}`].filter((part) => part !== undefined),
    );
  }
  const way = !isStart ? "keeps the way open for" : first.isLater ? "works towards" : "opens the way for";
  const ends = [payoff && doing(payoff), beyond && `in time ${doing(beyond)}`].filter(
    (end) => end !== undefined,
  );
  return `${gain ? `${does(gain)} and ` : ""}${way} ${lineInWords(steps)}${ends.length > 0 ? `, ${list(ends)}` : ""}`;
}
