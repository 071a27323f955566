import { HOLES, holesOf } from "../../stats/round.ts";
import { againstPar } from "../format.ts";
import { loadProofs, proofKey, proveDeal } from "../storage/proofs.ts";
import { loadSummaries } from "../storage/summaries.ts";
import { useLoaded } from "../use-loaded.ts";

interface Scored {
  readonly score: number;
  readonly par: number;
}

async function loadRound(round: string): Promise<Scored[]> {
  const [{ summaries }, proofs] = await Promise.all([loadSummaries("golf"), loadProofs()]);
  return Promise.all(
    holesOf(summaries, round).map(async ({ attempt, score }) => {
      const { par = 0 } = proofs.get(proofKey(attempt)) ?? (await proveDeal(attempt));
      return { score, par };
    }),
  );
}

export function Scorecard({ round }: { readonly round: string }) {
  const holes = useLoaded(() => loadRound(round), [round]) ?? [];
  const numbers = Array.from({ length: HOLES }, (_, index) => index + 1);
  const total = (key: keyof Scored) => holes.reduce((sum, hole) => sum + hole[key], 0);
  const row = (label: string, key: keyof Scored) => (
    <tr>
      <th scope="row">{label}</th>
      {numbers.map((number) => (
        <td key={number}>{holes[number - 1]?.[key]}</td>
      ))}
      <td class="total">{total(key)}</td>
    </tr>
  );
  return (
    <table class="scorecard">
      <caption>
        {holes.length === HOLES ? "The round" : "So far"}: {againstPar(total("score") - total("par"))}
      </caption>
      <thead>
        <tr>
          {["Hole", ...numbers, "All"].map((heading) => (
            <th scope="col" key={heading}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {row("Par", "par")}
        {row("You", "score")}
      </tbody>
    </table>
  );
}
