import type { Attempt } from "../../attempt/attempt.ts";
import type { Proof } from "../../stats/totals.ts";
import { solveInWorker } from "../solver/client.ts";
import { withDatabase } from "./database.ts";
import { startPosition } from "./loading.ts";

type Deal = Pick<Attempt, "game" | "start">;

const SECONDS_PER_DEAL = 3;

export const proofKey = ({ game, start }: Deal) => `${game}/${start}`;

export async function loadProofs(): Promise<Map<string, Proof>> {
  const proofs = await withDatabase((database) => database.getAll("proofs"));
  return new Map(proofs?.map((proof) => [proof.deal, proof]));
}

/** Solves a deal and caches the result, `unknown` too, so that statistics need not ask again. */
export async function proveDeal(deal: Deal): Promise<Proof> {
  const { verdict, par } = await solveInWorker(await startPosition(deal.game, deal.start), SECONDS_PER_DEAL);
  void withDatabase((database) => database.put("proofs", { deal: proofKey(deal), verdict, par }));
  return { verdict, par };
}
