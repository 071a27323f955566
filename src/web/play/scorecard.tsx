import type { Replayed } from "../../attempt/replayed.ts";
import { type Hole, holesOf } from "../../stats/round.ts";
import { summarize } from "../../stats/summary.ts";
import { useCoaching, useGamePage } from "../stage/game-page.ts";
import { loadProofs, proofKey, proveDeal } from "../storage/proofs.ts";
import { loadSummaries } from "../storage/summaries.ts";
import { againstPar } from "../widgets/result-words.ts";
import { useLoaded } from "../widgets/use-loaded.ts";

/** The holes of the round that an attempt belongs to, if it does. */
export function useHoles(replayed: Replayed): Hole[] | undefined {
  const { store } = useGamePage();
  const { id, game, origin } = replayed.attempt;
  return useLoaded(async () => {
    if (origin.kind !== "round") return undefined;
    const others = (await loadSummaries(store, game)).summaries.filter((summary) => summary.id !== id);
    return holesOf([summarize(replayed), ...others], origin.round);
  }, [id]).value;
}

function usePars(holes: readonly Hole[]): readonly (number | undefined)[] {
  const { store } = useGamePage();
  const { solver } = useCoaching().analyst;
  const loading = useLoaded(async () => {
    const proofs = await loadProofs(store);
    const parOf = async ({ attempt, score }: Hole) =>
      attempt && score !== undefined
        ? (proofs.get(proofKey(attempt)) ?? (await proveDeal(store, solver, attempt))).par
        : undefined;
    return Promise.all(holes.map(parOf));
  }, [holes]);
  return loading.value ?? [];
}

const sum = (values: readonly (number | undefined)[]) =>
  values.reduce<number>((total, value) => total + (value ?? 0), 0);

export function Scorecard({ holes }: { readonly holes: readonly Hole[] }) {
  const pars = usePars(holes);
  const scores = holes.map(({ score }) => score);
  const hasPars = scores.every((score, index) => score === undefined || pars[index] !== undefined);
  const row = (label: string, values: readonly (number | undefined)[]) => (
    <tr>
      <th scope="row">{label}</th>
      {holes.map(({ origin }, index) => (
        <td key={origin.hole}>{values[index]}</td>
      ))}
      <td class="total">{values.length > 0 && sum(values)}</td>
    </tr>
  );
  return (
    <table class="scorecard">
      <caption>
        {scores.includes(undefined) ? "So far" : "The round"}:{" "}
        {hasPars ? againstPar(sum(scores) - sum(pars)) : "…"}
      </caption>
      <thead>
        <tr>
          {["Hole", ...holes.map(({ origin }) => origin.hole), "All"].map((heading) => (
            <th scope="col" key={heading}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {row("Par", pars)}
        {row("You", scores)}
      </tbody>
    </table>
  );
}
