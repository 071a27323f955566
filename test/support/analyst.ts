import { Analyst } from "../../src/web/game/analyst.ts";
import { Solver } from "../../src/web/solver/client.ts";
import { SolverService } from "../../src/web/solver/service.ts";

/** A tab's analyst, with the worker's code on this thread. */
export function analystOf({ clock, settings }, network = { isDown: false }) {
  const startWorker = () => ({
    service: network.isDown ? { greet: () => Promise.reject(new Error("Offline")) } : new SolverService(),
    failure: new Promise(() => undefined),
  });
  return new Analyst(new Solver(startWorker, clock), settings);
}
