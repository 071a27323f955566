import { useEffect, useMemo, useState } from "preact/hooks";
import type { Summary } from "../../stats/summary.ts";
import { evidentProof, type Proof, type ProofOf } from "../../stats/totals.ts";
import { Unreachable } from "../base/fetching.ts";
import { proofKey, proveDeal } from "../storage/proofs.ts";
import { useStatsPage } from "./stats-page.ts";

const REDRAW_MS = 1500;

/** What is proved about each attempt's deal. The solver works through the rest, newest first, in the background. */
export function useProofs(summaries: readonly Summary[], stored: Map<string, Proof>) {
  const { store, solver } = useStatsPage();
  const [revision, setRevision] = useState(0);
  const [failure, setFailure] = useState<string>();
  const proofOf = useMemo<ProofOf>(
    () => (summary) => evidentProof(summary) ?? stored.get(proofKey(summary)),
    [stored, revision],
  );
  useEffect(() => {
    let isWanted = true;
    async function proveRest() {
      let drawnAt = performance.now();
      for (const summary of summaries) {
        if (!isWanted) return;
        if (proofOf(summary)) continue;
        stored.set(proofKey(summary), await proveDeal(store, solver, summary));
        if (performance.now() - drawnAt < REDRAW_MS) continue;
        drawnAt = performance.now();
        setRevision(stored.size);
      }
      setRevision(stored.size);
      setFailure(undefined);
    }
    proveRest().catch((error: unknown) => {
      if (!(error instanceof Unreachable)) throw error;
      setFailure(`${error.message} Until it is, pars and unwinnable deals may be missing here.`);
    });
    return () => {
      isWanted = false;
    };
  }, [summaries, stored]);
  return { proofOf, failure };
}
