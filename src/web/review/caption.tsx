import { turnCount } from "../../attempt/history.ts";
import { positionAt } from "../../attempt/line.ts";
import type { Card } from "../../cards/card.ts";
import { cardName, cardSign, counted } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import { aboutChance } from "../../coach/fair/chance-words.ts";
import type { Why } from "../../coach/why/why.ts";
import { gameOf } from "../../games/registry.ts";
import { capitalised } from "../base/format.ts";
import { describeMisjudgement } from "../game/fair-words.ts";
import { describeStep } from "../game/step-words.ts";
import { Signs } from "../widgets/signs.tsx";
import type { View } from "./place.ts";
import { nameStep } from "./verdict.ts";

/** What a review says of a place, in words and on the table. */
export interface Telling extends Pick<Why, "text" | "better"> {
  readonly cards?: readonly Card[];
  readonly turned?: Card;
}

/** A move made in the dark is told by the fair player alone, since the exact reason rests on cards that were hidden. */
export function tellingOf({ line, finding }: View, exact: Why | undefined): Telling | undefined {
  if (finding?.kind === "waiting") return undefined;
  if (!finding?.fair) return exact;
  const { badLuck, misjudgement } = finding.fair;
  // The heading says so of the one move that lost the game.
  const lead = gameOf(line.start).hasPar || finding.undone ? "That was bad luck. " : "";
  if (badLuck) return { text: lead + badLuck.reason, turned: badLuck.card };
  return (
    misjudgement && {
      text: describeMisjudgement(finding.fair, gameOf(line.start)),
      cards: misjudgement.cards,
      better: { move: misjudgement.better, purpose: misjudgement.purpose },
    }
  );
}

export function captionOf({ line, count, finding }: View, nameOf = cardName): [string, string] {
  const step = finding?.index ?? count;
  if (step === 0) return ["", describeStep(line, 0)];
  const total = finding || line.steps[step - 1]?.by === "auto" ? "" : ` of ${turnCount(line)}`;
  const cost = finding?.lost?.cost;
  const harm = cost === undefined ? "" : ` It cost ${counted(cost, "card")}.`;
  return [`${capitalised(nameStep(line, step))}${total}:`, describeStep(line, step, nameOf) + harm];
}

interface CaptionProps {
  readonly view: View;
  readonly telling: Telling | undefined;
  /** The fair player's, in the position on show. */
  readonly chance: number | undefined;
}

export function Caption({ view, telling, chance }: CaptionProps) {
  const { line, count, finding } = view;
  const [lead, caption] = captionOf(view, cardSign);
  const better = telling?.better;
  return (
    <div class="caption">
      <p class={finding && "played"} data-kind={finding?.kind}>
        <strong>{lead}</strong> <Signs text={caption} />{" "}
        {chance !== undefined && !finding && `Chance: ${aboutChance(chance)}. `}
        <span class="why" aria-live="polite">
          {telling && <Signs text={telling.text} />}
        </span>
      </p>
      {better && (
        <p class="better">
          <strong>Better:</strong>{" "}
          <Signs
            text={`${describeMove(positionAt(line, count), better.move, cardSign)}, which ${better.purpose}.`}
          />
        </p>
      )}
    </div>
  );
}
