import { useEffect, useMemo, useState } from "preact/hooks";
import type { Summary } from "../../stats/summary.ts";
import { evidentProof, type Proof, type ProofOf } from "../../stats/totals.ts";
import { proofKey, proveDeal } from "../storage/proofs.ts";

const REDRAW_MS = 1500;

/** What is proved about each attempt's deal. The solver works through the rest, newest first, in the background. */
export function useProofs(summaries: readonly Summary[], stored: Map<string, Proof>): ProofOf {
  const [revision, setRevision] = useState(0);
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
        stored.set(proofKey(summary), await proveDeal(summary));
        if (performance.now() - drawnAt < REDRAW_MS) continue;
        drawnAt = performance.now();
        setRevision(stored.size);
      }
      setRevision(stored.size);
    }
    void proveRest();
    return () => {
      isWanted = false;
    };
  }, [summaries, stored]);
  return proofOf;
}
