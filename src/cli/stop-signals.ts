import { constants } from "node:os";
import { isReaderBehind } from "./terminal.ts";

const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** How long a slow reader has to take what is left, once a signal has come. */
const PATIENCE_MS = 1000;

/**
 * Turns Ctrl-C and SIGTERM into a call of `stop`, so that a command can end tidily.
 * Unread output would keep it alive for ever, so a reader that has stalled is not waited for.
 */
export function onStopSignal(stop: () => void): void {
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      stop();
      setInterval(() => isReaderBehind() && process.exit(), PATIENCE_MS).unref();
    });
  }
}
