import type { Merit } from "./facts.ts";
import { cardsIn, comingRun, number, ranksOf, the } from "./phrases.ts";

const PLACE_NAMES = { space: "column", cell: "cell" } as const;

/** `moves` counts the better move itself. */
const after = (moves: number) =>
  moves === 1 ? "at once" : moves === 2 ? "with the next move" : `${number(moves - 1)} moves later`;

function meritClause(merit: Merit): string {
  switch (merit.kind) {
    case "empties":
      return merit.moves === 1
        ? `empties a ${PLACE_NAMES[merit.place]}`
        : `helps to empty a ${PLACE_NAMES[merit.place]} ${after(merit.moves)}`;
    case "regains":
      return `wins a ${PLACE_NAMES[merit.place]} back ${after(merit.moves)}`;
    case "turns-up":
      return "turns up a card";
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
    case "hosts":
      return `makes a place for ${the(merit.card)}`;
    case "takes":
      return `clears ${the(merit.card)} while it can`;
    case "uncovers":
      return `uncovers ${the(merit.card)} for ${the(merit.for)}`;
    case "opens":
      return `uncovers ${the(merit.card)} for ${comingRun(merit.run)}`;
    case "saves":
      return `saves ${the(merit.card)} for ${the(merit.for)}`;
    case "keeps-free":
      return `keeps ${the(merit.card)} free for ${the(merit.for)}`;
    case "keeps":
      return `keeps the ${merit.place === "cell" ? "free cell" : "empty column"} for ${the(merit.for)}`;
    case "links":
      return `saves ${the(merit.card)} for the later run ${ranksOf(merit.run)}`;
    case "runs":
      return `starts the run ${ranksOf(merit.run)}`;
  }
}

export function purposeInWords(merits: readonly Merit[]): string {
  const [first, second] = merits.map(meritClause);
  if (!first || !second) return first ?? "keeps the best result within reach";
  const [one, two] = merits as [Merit, Merit];
  if (one.kind === "saves" && two.kind === "saves")
    return `${first} and ${the(two.card)} for ${the(two.for)}`;
  if (one.kind === "opens" && two.kind === "links" && one.run[0] === two.run[0])
    return `uncovers ${the(one.card)} and saves ${the(two.card)}, both for the later run ${ranksOf(two.run)}`;
  const [card, other] = cardsIn(first);
  return `${first} and ${card && !other ? second.replace(`for ${the(card)}`, "for it") : second}`;
}
