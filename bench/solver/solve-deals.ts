// Our side of a trial. It has a process to itself, so that its warm-up and its memory are its own.
import { existsSync, readFileSync } from "node:fs";
import { span } from "../../src/games/game.ts";
import { built } from "./built.ts";
import type { OurAnswer, OurRun, Trial } from "./trial.ts";

const { deal, solve } = built;
const { game, first, last, seconds, line, short, memory }: Trial & { memory: number } = JSON.parse(
  String(process.argv[2]),
);

function answerTo(number: number): OurAnswer {
  const started = performance.now();
  const { verdict, par, moves, nodes } = solve(deal(game, number), { timeout: seconds, memory, line, short });
  return { deal: number, verdict, par, moves: moves.length, nodes, ms: performance.now() - started };
}

/** On Linux `maxRSS` starts from the parent's size, so the kernel's own figure is read there. */
function peakBytes(): number {
  const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
  return 1024 * Number(/^VmHWM:\s*(\d+)/m.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
}

const idleBytes = process.memoryUsage.rss();
const idleCpu = process.cpuUsage();
const answers = span(first, last).map(answerTo);
const { user, system } = process.cpuUsage(idleCpu);

const run: OurRun = {
  cpuSeconds: (user + system) / 1e6,
  answers,
  peakMegabytes: (peakBytes() - idleBytes) / 2 ** 20,
};
process.stdout.write(JSON.stringify(run));
