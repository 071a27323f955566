import { useMemo } from "preact/hooks";
import { faceOf } from "../../cards/card.ts";
import { cardSign } from "../../cards/names.ts";
import { describeMove } from "../../coach/describe.ts";
import { describeProspect } from "../../coach/fair/chance-words.ts";
import { purposeInView } from "../../coach/fair/purpose.ts";
import { routeOf } from "../../coach/route.ts";
import { withSigns } from "../../coach/why/phrases.ts";
import type { Move } from "../../games/move.ts";
import { type Position, piecesIn, pileOf } from "../../games/position.ts";
import { isWon } from "../../games/referee.ts";
import { gameOf } from "../../games/registry.ts";
import { viewOf } from "../../games/view.ts";
import { UNPROVED } from "../game/fair-words.ts";
import { RecordTable } from "../stage/record-table.tsx";
import { useArrowKeys } from "../stage/use-arrow-keys.ts";
import { pileName } from "../table/words.ts";
import { PageContext } from "../widgets/page.ts";
import { Signs } from "../widgets/signs.tsx";
import { TryAgain } from "../widgets/try-again.tsx";
import { useLoaded } from "../widgets/use-loaded.ts";
import type { JourneyProps } from "./exact-screens.tsx";
import { SolveFrame, StepButtons } from "./frame.tsx";
import { playing, type Standing, takingBack } from "./journey.ts";
import { Picker } from "./picker.tsx";
import { useSolvePage } from "./solve-page.ts";

function questionOf(
  position: Position,
  { standIn, count, answered }: NonNullable<Standing["asking"]>,
): string {
  const place = pileOf(position, standIn);
  if (place !== "s")
    return `Which card turned up ${gameOf(position).family === "run" ? "at" : "in"} ${pileName(position, place)}?`;
  if (position.game === "spider")
    return `Which card was drawn for column ${piecesIn(position, "s").toReversed().indexOf(standIn) + 1}?`;
  if (count === 1)
    return gameOf(position).family === "pairing"
      ? "Which card is on the stock now?"
      : "Which card was turned?";
  const where = answered === 0 ? "at the bottom" : answered === count - 1 ? "on top" : "in the middle";
  return `Of the cards just turned, which is ${where}?`;
}

/** The advice on the position on show, once it has come. */
function useAdvice({ position, unknown, asking }: Standing) {
  const { solver } = useSolvePage().analyst;
  const { value, ...waiting } = useLoaded(
    async (signal) => {
      if (asking) return undefined;
      if (position.game === "spider")
        return { position, plan: await solver.spiderPlan(position, signal), caveat: UNPROVED };
      const view = viewOf(position, unknown.map(faceOf));
      const [plan = []] = await solver.fairPlans(view, signal);
      return {
        position,
        plan,
        caveat: describeProspect(await solver.prospect(view, signal), gameOf(position).hasPar),
      };
    },
    [position],
  );
  return { advice: value?.position === position ? value : undefined, ...waiting };
}

/** A game with unknown cards: the coach advises a move, and asks for each card that it turns up. */
export function GuidedScreen({ deal, journey, standing, onGo }: JourneyProps) {
  const page = useSolvePage();
  const { position, unknown, asking } = standing;
  const { advice, failure, retry } = useAdvice(standing);
  const move = asking ? journey.played.at(-1) : advice?.plan[0];
  const make = (made: Move) => onGo(playing(journey, [made]));
  const back = journey.played.length > 0 ? () => onGo(takingBack(journey, standing)) : undefined;
  const next = move && !asking ? () => make(move) : undefined;
  useArrowKeys((by) => (by === 1 ? next?.() : by === -1 && back?.()));
  const line = useMemo(() => ({ start: position, steps: [] }), [position]);
  // The unknown cards of Golf's stock are stand-ins, and must not show.
  const concealing = useMemo(() => ({ ...page, stockFaceDown: true }), []);
  const table = (
    <PageContext value={concealing}>
      <RecordTable
        deal={deal}
        line={line}
        count={0}
        annotations={{ drawn: move && [{ move, tone: "advice" }], named: asking && [asking.standIn] }}
        onBranch={asking ? undefined : make}
      />
    </PageContext>
  );
  const said = move && describeMove(position, move, cardSign);
  const stuck = isWon(position) ? "Solved" : "No way forward";
  return (
    <SolveFrame deal={deal} table={table} actions={<StepButtons onBack={back} onNext={next} />}>
      {asking ? (
        <>
          <p class="question" role="status">
            {questionOf(position, asking)}
          </p>
          <Picker
            pack={gameOf(position).pack}
            left={unknown.map(faceOf)}
            onPick={(card) => onGo({ ...journey, told: [...journey.told, card] })}
          />
        </>
      ) : (
        <div class="guiding">
          <div class="verdict" role="status" aria-busy={!advice}>
            <p>{advice && move && advice.caveat}</p>
            <h2>{advice ? <Signs text={said ?? stuck} /> : "Weighing the moves…"}</h2>
            {failure && <TryAgain text={failure} onRetry={retry} />}
            <p>
              {advice && move && (
                <Signs text={`It ${withSigns(purposeInView(routeOf(position, advice.plan)))}.`} />
              )}
            </p>
          </div>
          <p class="aside">
            {advice && !move
              ? !isWon(position) && "No move can turn up another card. Go back to try another way."
              : `${unknown.length} cards are still unknown. To make another move, play it on the screen.`}
          </p>
        </div>
      )}
    </SolveFrame>
  );
}
