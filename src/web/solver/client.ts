import { type Remote, wrap } from "comlink";
import type { Inquiry } from "../../coach/inquiry.ts";
import type { Position } from "../../games/position.ts";
import { positionKey } from "../../games/referee.ts";
import type { Solution } from "../../solver/search.ts";
import type { Solver } from "./worker.ts";

const MOST_REMEMBERED = 2000;

const searches = new Map<string, Promise<Solution>>();
let connection: { readonly solver: Remote<Solver>; readonly failure: Promise<never> } | undefined;
let lastJob = 0;

function connect() {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  // A call to a worker that failed to load would stay pending for ever.
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => {
      connection = undefined;
      reject(new Error("The solver could not be started"));
    };
  });
  return { solver: wrap<Solver>(worker), failure };
}

/** Once `signal` has aborted this rejects, so a stale answer reaches nobody. */
async function call<T>(request: (solver: Remote<Solver>) => Promise<T>, signal?: AbortSignal): Promise<T> {
  signal?.throwIfAborted();
  connection ??= connect();
  const result = await Promise.race([request(connection.solver), connection.failure]);
  signal?.throwIfAborted();
  return result;
}

export function isDeadEndInWorker(position: Position, signal: AbortSignal): Promise<boolean> {
  return call((solver) => solver.isDeadEnd(position), signal);
}

function search(position: Position, seconds: number, signal?: AbortSignal): Promise<Solution> {
  const job = ++lastJob;
  const cancel = () => void connection?.solver.cancel(job);
  signal?.addEventListener("abort", cancel);
  return call((solver) => solver.solve(job, position, seconds), signal).finally(() =>
    signal?.removeEventListener("abort", cancel),
  );
}

export async function solveInWorker(
  position: Position,
  seconds: number,
  signal?: AbortSignal,
): Promise<Solution> {
  const key = `${position.game}/${positionKey(position)}`;
  // A search of this position that is under way, or done, serves unless it fails or comes to nothing.
  const earlier = await searches.get(key)?.catch(() => undefined);
  signal?.throwIfAborted();
  if (earlier && earlier.verdict !== "unknown") return earlier;
  if (searches.size >= MOST_REMEMBERED) searches.clear();
  const solution = search(position, seconds, signal);
  searches.set(key, solution);
  return solution;
}

/** Runs one of the coach's inquiries, giving the solver so many seconds for each position. */
export async function inquire<T>(inquiry: Inquiry<T>, seconds: number, signal: AbortSignal): Promise<T> {
  let step = inquiry.next();
  while (!step.done) step = inquiry.next(await solveInWorker(step.value, seconds, signal));
  signal.throwIfAborted();
  return step.value;
}
