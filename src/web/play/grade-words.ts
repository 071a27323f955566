import measured from "../../../data/grades.json" with { type: "json" };
import { GRADES, type Grade } from "../../attempt/attempt.ts";
import { counted } from "../../cards/names.ts";
import type { CatalogueId, GradeFigures } from "../../coach/catalogue.ts";
import type { Game } from "../../games/registry.ts";
import { capitalised } from "../base/format.ts";
import type { GradeChoice } from "../storage/preferences.ts";

export const GRADE_FIGURES = measured as Readonly<Record<CatalogueId, GradeFigures>>;

interface Choice {
  readonly grade: GradeChoice;
  readonly name: string;
  readonly about: string;
}

interface Wording {
  about(mean: number, grade: Grade): string;
  readonly footnote: string;
}

const percent = (share: number) => (share < 0.01 ? "under 1%" : `${Math.round(100 * share)}%`);

const PLACES: Readonly<Record<Grade, string>> = {
  gentle: "The kindest deals",
  easy: "The easiest third",
  medium: "The middle third",
  hard: "The hardest third",
};

const WORDINGS: Readonly<Record<GradeFigures["measure"], Wording>> = {
  forgiven: {
    about: (share, grade) =>
      `Forgives ${percent(share)} of careless starts${grade === "gentle" ? ", and any first move" : ""}`,
    footnote: "A careless start is ten random moves.",
  },
  left: {
    about: (cards) => `Casual play leaves about ${counted(Math.round(cards), "card")}`,
    footnote: "Casual play is a simulated player’s, following this page’s advice.",
  },
  turned: {
    about: (cards) => `Casual play turns up ${Math.round(cards)} of 44 cards`,
    footnote: "Casual play is a simulated player’s, without Undo. Today’s deal has one suit.",
  },
  won: {
    about: (share, grade) => `${PLACES[grade]}: casual play wins ${percent(share)}`,
    footnote: "Casual play is a simulated player’s, without Undo.",
  },
};

const ANY_DEAL: Choice = { grade: "any", name: "Any deal", about: "A true shuffle, win or not" };

/** Under house rules, every grade means only a deal that can be won. */
export const WINNABLE: Grade = "easy";

export function describeUngraded({ name }: Game): { choices: Choice[]; footnote: string } {
  return {
    choices: [
      { grade: WINNABLE, name: "Winnable", about: "The solver has won it, knowing every card" },
      ANY_DEAL,
    ],
    footnote: `These are deals of ${name}. Only the standard game has grades and a daily deal.`,
  };
}

/** Each description is a measured figure, so that it stays true when the deals are graded again. */
export function describeGrades(
  { measure, means }: GradeFigures,
  areFair: boolean,
): { choices: Choice[]; footnote: string } {
  const { about, footnote } = WORDINGS[measure];
  const graded = GRADES.flatMap((grade) => {
    const mean = means[grade];
    return mean === undefined ? [] : { grade, name: capitalised(grade), about: about(mean, grade) };
  });
  return {
    choices: [...graded, ANY_DEAL],
    footnote: `Every graded deal can be won${areFair ? " fairly: the coach does it with no peeking and no Undo" : ""}. ${footnote}`,
  };
}
