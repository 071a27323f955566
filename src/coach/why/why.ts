import type { Card } from "../../cards/card.ts";
import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { type Game, gameOf } from "../../games/registry.ts";
import type { SpiderGame } from "../../games/spider/family.ts";
import { explainSpider } from "../spider/why.ts";
import { type MoveToExplain, withBestLine } from "./best-line.ts";
import { diagnoseBuilding } from "./building/diagnosis.ts";
import { buildingPurposeInWords } from "./building/purpose-words.ts";
import { buildingTexts } from "./building/words.ts";
import { diagnoseClearing } from "./clearing/diagnosis.ts";
import { clearingPurposeInWords } from "./clearing/purpose-words.ts";
import { clearingTexts } from "./clearing/words.ts";
import { type Claim, claimsOf, type Misstep } from "./facts.ts";
import { faceDownCards } from "./layout.ts";
import { markingHidden } from "./phrases.ts";
import { buildingTheme, clearingTheme, type Theme } from "./theme.ts";
import { chooseText, endingSentence, PLAIN_PURPOSE, unforeseen } from "./words.ts";

export type { Claim, MoveToExplain };

export interface Why {
  /** What the move spent and what can now never happen, in two sentences at most. */
  readonly text: string;
  /** What is proved of every line of play. Empty if the text only describes the best try. */
  readonly claims: Claim[];
  /** The cards that the text names: four at most. */
  readonly cards: Card[];
  /** Legal moves that try, and fail, to do what the text rules out. */
  readonly attempt: Move[];
  /** One sentence on where the attempt ends. */
  readonly ending: string;
  /** The move to have made instead, and what it is for, as a clause to follow "which": "empties a column". */
  readonly better?: { readonly move: Move; readonly purpose: string };
  /** The kind of mistake, if a move is blamed. */
  readonly theme?: Theme;
}

/** `implied` are cards that a text may speak of without naming them: "the last free red 6", "the three Kings". */
function diagnose(game: Exclude<Game, SpiderGame>, position: Position, mistake?: Misstep) {
  if (game.family === "building") {
    const diagnosis = diagnoseBuilding(game, position, mistake);
    const implied = diagnosis.spent?.kind === "parent" ? [diagnosis.spent.parent] : [];
    const theme = diagnosis.spent && buildingTheme(diagnosis.spent);
    const purpose = diagnosis.purpose && buildingPurposeInWords(diagnosis.purpose);
    return { ...diagnosis, texts: buildingTexts(game, diagnosis), purpose, implied, theme };
  }
  const diagnosis = diagnoseClearing(game, position, mistake);
  const implied = diagnosis.loss.kind === "stranded" ? diagnosis.loss.cards : [];
  const theme = mistake && clearingTheme(game, mistake);
  const purpose = diagnosis.purpose && clearingPurposeInWords(diagnosis.purpose);
  return { ...diagnosis, texts: clearingTexts(diagnosis), purpose, implied, theme };
}

/**
 * Says why a position is lost, which must already be proved; in Golf, why it cannot be cleared, or is worse than
 * before the mistake. Automatic moves may lie between the mistake and the position.
 */
export function explain(position: Position, mistake?: MoveToExplain): Why {
  const game = gameOf(position);
  if (game.family === "spider") return explainSpider(position, mistake && withBestLine(mistake));
  const { texts, implied, isUnseen, loss, attempt, ending, misstep, purpose, theme } = diagnose(
    game,
    position,
    mistake && withBestLine(mistake),
  );
  const faceDown = faceDownCards(mistake?.from ?? position);
  return {
    ...chooseText(isUnseen ? texts.map(unforeseen) : texts, implied, faceDown),
    ending: endingSentence(ending),
    claims: claimsOf(loss),
    attempt,
    better: misstep?.better && {
      move: misstep.better,
      purpose: markingHidden(purpose || PLAIN_PURPOSE, faceDown),
    },
    theme,
  };
}
