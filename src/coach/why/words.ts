import type { Card } from "../../cards/card.ts";
import { counted, rankName } from "../../cards/names.ts";
import { list } from "../../words.ts";
import type { Ending, Whereabouts } from "./facts.ts";
import { anyOf, capital, cardsIn, MOST_CARDS, markingHidden, the, theCards, wanted } from "./phrases.ts";

const PLACES: Readonly<Record<Whereabouts, string>> = {
  beneath: "under it",
  covered: "covered",
  home: "home",
  cell: "stuck in a cell",
  reserve: "stuck in the reserve",
  stock: "stuck in the stock",
  waste: "stuck in the waste",
};

export function endingSentence(ending: Ending): string {
  if (ending.kind === "stalled")
    return `This try gets no further, with ${counted(ending.left, "card")} left.`;
  const card = capital(the(ending.card));
  switch (ending.kind) {
    case "covered":
      return `${card} is blocked by ${the(ending.by)}.`;
    case "paid":
      return `${card} is out of the way, but while it is there can never be ${ending.most > 0 ? "more than one empty place" : "an empty place"}.`;
    case "broken":
      return `This run wanted ${the(ending.card)}, but it ${ending.by ? `is still under ${the(ending.by)}` : "has already gone"}.`;
    case "nowhere": {
      const { wants, places } = ending;
      if (places.length === 0) return `${card} needs ${wanted(wants)}, and there is none.`;
      const where = [...new Set(places)].map((place) => {
        const parents = wants.parents.filter((_, index) => places[index] === place);
        return `${theCards(parents)} ${parents.length === 1 ? "is" : "are"} ${PLACES[place]}`;
      });
      return `${card} has nowhere to go: ${list(where)}.`;
    }
    case "waiting": {
      const ranks = list(ending.needs.map(rankName), "or");
      if (ending.hope === "some") return `${card} is still waiting for ${anyOf(ending.needs)}.`;
      return `${card} is free, but no ${ranks} ${ending.hope === "gone" ? "is left" : "can reach it now"}.`;
    }
  }
}

/** For a better move of which nothing more is known. */
export const PLAIN_PURPOSE = "keeps the best result within reach";

/** For a text whose cause lay among cards that were face down. */
export const unforeseen = (text: string) =>
  `You could not have known, but ${text.charAt(0).toLowerCase()}${text.slice(1)}`;

/** The fullest of some texts that names few enough cards, and those cards. `implied` are marked too if there is room. */
export function chooseText(
  texts: readonly string[],
  implied: readonly Card[],
  faceDown: readonly Card[],
): { text: string; cards: Card[] } {
  const text = texts.find((each) => cardsIn(each).length <= MOST_CARDS) ?? (texts.at(-1) as string);
  const cards = [...new Set([...cardsIn(text), ...implied])].slice(0, MOST_CARDS);
  return { text: markingHidden(text, faceDown), cards };
}
