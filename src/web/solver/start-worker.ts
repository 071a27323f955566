import { wrap } from "comlink";
import type { Connection } from "./client.ts";
import type { SolverService } from "./service.ts";

export function startWorker(): Connection {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => {
      worker.terminate();
      reject(new Error("The solver stopped"));
    };
  });
  return { service: wrap<SolverService>(worker), failure };
}
