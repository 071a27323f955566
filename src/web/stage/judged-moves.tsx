import { counted } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { briefMove } from "../game/step-words.ts";
import { Badge } from "../table/badges.tsx";
import type { JudgedMove } from "../table/marks.ts";
import { Signs } from "../widgets/signs.tsx";
import { TryAgain } from "../widgets/try-again.tsx";
import { useLoaded } from "../widgets/use-loaded.ts";
import { useCoaching } from "./game-page.ts";

/** The switch that has every legal move marked. It holds across the parts of one review. */
export interface Judging {
  readonly isOn: boolean;
  toggle(): void;
}

const ORDER = { keeps: 0, unknown: 1, loses: 2 };

interface Judged {
  /** Nothing until the judgements of this very position are in. */
  readonly moves: readonly JudgedMove[] | undefined;
  readonly failure: string | undefined;
  retry(): void;
}

export function useJudgedMoves(position: Position, { isOn }: Judging): Judged {
  const { analyst } = useCoaching();
  const { value, failure, retry } = useLoaded(
    async (signal) => (isOn ? { position, moves: await analyst.judgeMoves(position, signal) } : undefined),
    [position, isOn],
  );
  return { moves: isOn && value?.position === position ? value.moves : undefined, failure, retry };
}

export function JudgingSwitch({ isOn, toggle }: Judging) {
  return (
    <button type="button" class="chip" role="switch" aria-checked={isOn} onClick={toggle}>
      <span class="knob" />
      Judge every move
    </button>
  );
}

function inWords({ outcome, cost }: JudgedMove): string {
  if (outcome === "unknown") return "undecided";
  if (cost !== undefined) return cost === 0 ? "costs nothing" : `costs ${counted(cost, "card")}`;
  return outcome === "keeps" ? "keeps the win" : "loses";
}

interface ListProps extends Judged {
  readonly position: Position;
  readonly onTry: (move: Move) => void;
}

/** The best first. Pressing one plays it. */
export function JudgedList({ position, moves, failure, retry, onTry }: ListProps) {
  if (failure) return <TryAgain text={failure} onRetry={retry} />;
  if (!moves) return <p class="aside">Judging the moves…</p>;
  const listed = moves
    .filter(({ isRepeat }) => !isRepeat)
    .sort((a, b) => ORDER[a.outcome] - ORDER[b.outcome] || (a.cost ?? 0) - (b.cost ?? 0));
  return (
    <ul class="chips" aria-label="Every move">
      {listed.length === 0 && <li class="aside">No move is possible here.</li>}
      {listed.map((judged) => (
        <li key={judged.move}>
          <button
            type="button"
            class="chip"
            aria-label={`${describeMove(position, judged.move)}: ${inWords(judged)}`}
            onClick={() => onTry(judged.move)}
          >
            <Badge {...judged} />
            <span>
              <Signs text={briefMove(position, judged.move)} />
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
