import type { Deal } from "../../attempt/attempt.ts";
import type { Proof } from "../../stats/totals.ts";
import type { Solver } from "../solver/client.ts";
import type { AttemptStore } from "./attempts.ts";

const SECONDS_PER_DEAL = 5;

export const proofKey = ({ game, start }: Deal) => `${game}/${start}`;

/** `unknown` is no proof: it is never cached, so that a later visit or a faster release may decide the deal. */
const isProved = ({ verdict }: Proof) => verdict !== "unknown";

export async function loadProofs({ database }: AttemptStore): Promise<Map<string, Proof>> {
  const proofs = await database.transact("readonly", (reading) => reading.objectStore("proofs").getAll());
  return new Map(proofs?.filter(isProved).map((proof) => [proof.deal, proof]));
}

export async function proveDeal(store: AttemptStore, solver: Solver, deal: Deal): Promise<Proof> {
  const { verdict, par } = await solver.judge(
    await store.startPosition(deal.game, deal.start),
    SECONDS_PER_DEAL,
  );
  const proof = { deal: proofKey(deal), verdict, par };
  if (isProved(proof))
    await store.database.transact("readwrite", (writing) => writing.objectStore("proofs").put(proof));
  return proof;
}
