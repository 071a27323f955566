import { useEffect } from "preact/hooks";
import type { Grade } from "../../attempt/attempt.ts";
import type { Replayed } from "../../attempt/replayed.ts";
import { readiness } from "../../stats/next-grade.ts";
import { isUnaidedWin, resultOf } from "../../stats/summary.ts";
import { capitalised } from "../base/format.ts";
import { useGamePage } from "../stage/game-page.ts";
import { loadSummaries } from "../storage/summaries.ts";
import { useLoaded } from "../widgets/use-loaded.ts";

function Offer({ grade }: { readonly grade: Grade }) {
  const { store, dealer, lobby } = useGamePage();
  const { value } = useLoaded(() => loadSummaries(store, dealer.game), []);
  const ready = value && readiness(value.summaries, grade);
  if (!ready) return null;
  const moveUp = () => {
    dealer.choose(ready.next);
    lobby.newDeal();
  };
  return (
    <p class="aside next-grade">
      {ready.wins} {capitalised(grade)} deals won unaided.{" "}
      <button type="button" onClick={moveUp}>
        Try {capitalised(ready.next)}
      </button>
    </p>
  );
}

/** One line on the end screen, after an unaided win of the grade that Next deal would give again. */
export function NextGrade({ replayed }: { readonly replayed: Replayed }) {
  const { dealer, lobby } = useGamePage();
  const { origin } = replayed.attempt;
  // This may have been the player's first win.
  useEffect(() => void lobby.findUsualGrade(), []);
  const isOffered =
    dealer.game === replayed.attempt.game &&
    origin.kind === "grade" &&
    origin.grade === dealer.grade &&
    isUnaidedWin(resultOf(replayed));
  return isOffered ? <Offer grade={origin.grade} /> : null;
}
