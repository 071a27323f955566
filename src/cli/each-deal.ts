import { availableParallelism } from "node:os";
import { counted } from "../cards/names.ts";
import type { DealRange } from "./options.ts";
import { onStopSignal } from "./stop-signals.ts";
import { figure, note } from "./terminal.ts";
import type * as worker from "./worker.ts";

type Tasks = Pick<typeof worker, "solveDeal" | "playDeal" | "playDealFairly">;

interface Work<Name extends keyof Tasks> {
  readonly task: Name;
  readonly input: Omit<Parameters<Tasks[Name]>[0], "number">;
  readonly deals: DealRange;
  readonly jobs?: number;
  /** For when the results are on the terminal, where a bar would run into them. */
  readonly hideProgress?: boolean;
}

/** Enough to keep the other threads busy while one hard deal holds up the order, and a bound on memory. */
const DEALS_AHEAD_PER_THREAD = 2048;

async function progressBar() {
  const { Presets, SingleBar } = await import("cli-progress");
  const format = "{bar} {value}/{total} deals, {eta_formatted} to go";
  const bar = new SingleBar(
    { format, etaBuffer: 1000, linewrap: true, clearOnComplete: true },
    Presets.shades_classic,
  );
  process.once("exit", () => bar.stop());
  return bar;
}

/**
 * Runs a task for every deal of a range, on every core, and yields the results in order.
 * After Ctrl-C it just ends early, so that the caller can finish with what it has.
 */
export async function* eachDeal<Name extends keyof Tasks>(work: Work<Name>) {
  const { first, last } = work.deals;
  const total = last - first + 1;
  const threads = Math.min(work.jobs ?? availableParallelism(), total);
  const filename = new URL("./worker.js", import.meta.url).href;
  // Loaded here, so that the commands that need no threads start sooner.
  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({ filename, name: work.task, minThreads: threads, maxThreads: threads });
  const bar = await progressBar();
  if (!work.hideProgress) bar.start(total, 0);

  let interrupted = false;
  let stopWaiting = () => {};
  let done = 0;
  onStopSignal(() => {
    interrupted = true;
    stopWaiting();
  });
  // At the exit, since a caller whose reader has stalled never asks for another result.
  process.once("exit", () => {
    if (!interrupted || done === total) return;
    note(`Stopped after ${figure(done)} of ${counted(total, "deal")}. The next is ${first + done}.`);
  });

  const pending: Promise<ReturnType<Tasks[Name]>>[] = [];
  try {
    for (let number = first; done < total && !interrupted; done++) {
      for (; number <= last && pending.length < threads * DEALS_AHEAD_PER_THREAD; number++) {
        const running = pool.run({ ...work.input, number });
        // A failure is thrown when its turn comes, and an abandoned deal has no turn.
        running.then(() => bar.increment()).catch(() => {});
        pending.push(running);
      }
      // Not Promise.race, which would keep every result alive for as long as the signal had not come.
      const result = await new Promise<ReturnType<Tasks[Name]> | undefined>((resolve, reject) => {
        stopWaiting = () => resolve(undefined);
        pending.shift()?.then(resolve, reject);
      });
      if (result === undefined) break;
      yield result;
    }
  } finally {
    bar.stop();
    pool.cancelPendingTasks();
    await pool.destroy();
  }
}
