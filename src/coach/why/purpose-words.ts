import { rankOf } from "../../cards/card.ts";
import { aRank } from "../../cards/names.ts";
import type { Run } from "./clearing/facts.ts";
import type { Merit } from "./facts.ts";
import { aRun, cardsIn, number, rankOfCard, the, theCards } from "./phrases.ts";

/** More cards than this, moving in turn, are counted and not named. */
const MOST_FOLLOWERS = 2;

/** "the stock's 6", or "the later run 6-5-4". */
const comingRun = (run: Run) =>
  run.length === 2 ? `the stock's ${rankOfCard(run[0])}` : aRun(run, "later ");

function earning({ column, after, mover, isBack }: Merit & { kind: "earns" }): string {
  const gain = isBack ? "wins a column back" : `empties column ${column}`;
  const others = [...new Set(after)].filter((card) => card !== mover);
  if (after.length > MOST_FOLLOWERS + 1 || others.length > MOST_FOLLOWERS || others.length === 0)
    return `${isBack ? gain : `lets column ${column} be emptied`} ${within(after.length)}`;
  const follows = after.at(-1) === mover ? ` and ${the(mover)} follows` : " too";
  return `${gain} once ${theCards(others)} ${others.length === 1 ? "moves" : "move"}${follows}`;
}

const within = (moves: number) => (moves === 1 ? "with the next move" : `within ${number(moves)} moves`);

function meritClause(merit: Merit): string {
  switch (merit.kind) {
    case "empties":
      return merit.place === "cell" ? "frees a cell" : "empties a column";
    case "earns":
      return earning(merit);
    case "regains":
      return `wins a cell back ${within(merit.moves)}`;
    case "turns-up":
      return merit.isDeeper ? "turns up a card where more lie face down" : "turns up a card";
    case "frees":
      return `frees ${the(merit.card)}`;
    case "digs":
      return `digs towards ${the(merit.card)}`;
    case "sends-home":
      return `lets ${the(merit.card)} go home`;
    case "brings-up":
      return `works round to ${the(merit.card)}`;
    case "moves-first":
      return `gets ${the(merit.card)} away before it is covered`;
    case "plays-waste":
      return `lets ${the(merit.card)} be played before the stock is turned`;
    case "leaves-in-waste":
      return `leaves ${the(merit.card)} in the waste`;
    case "leaves-free":
      return `leaves ${the(merit.card)} free to move`;
    case "follows":
      return `still lets ${the(merit.card)} go on it`;
    case "hosts":
      return `makes a place for ${the(merit.card)}`;
    case "takes":
      return `clears ${the(merit.card)} while it can`;
    case "last-chance":
      return `takes ${merit.chances === 1 ? "the last chance" : "one of the last chances"} to clear ${aRank(rankOf(merit.card))}`;
    case "uncovers":
      return `uncovers ${the(merit.card)} for ${the(merit.for)}`;
    case "waits":
      return `keeps ${the(merit.card)} for later`;
    case "saves":
      return `saves ${the(merit.card)} for ${the(merit.for)}`;
    case "keeps-free":
      return `keeps ${the(merit.card)} free for ${the(merit.for)}`;
    case "keeps":
      return `keeps the ${merit.place === "cell" ? "free cell" : "empty column"} for ${the(merit.for)}`;
    case "links":
      return `saves ${the(merit.card)} for ${comingRun(merit.run)}`;
    case "runs":
      return `starts ${aRun(merit.run)}`;
  }
}

export function purposeInWords(merits: readonly Merit[]): string {
  const [first, second] = merits.map(meritClause);
  if (!first || !second) return first ?? "keeps the best result within reach";
  const [one, two] = merits as [Merit, Merit];
  if (one.kind === "saves" && two.kind === "saves")
    return `${first} and ${the(two.card)} for ${the(two.for)}`;
  if (one.kind === "follows") return `${second} and ${first}`;
  const [card, other] = cardsIn(first);
  return `${first} and ${card && !other && two.kind !== "earns" ? second.replace(the(card), "it") : second}`;
}
