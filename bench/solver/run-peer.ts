import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LAST_DEAL } from "../../src/cards/shuffle.ts";
import { span } from "../../src/games/game.ts";
import { deal } from "../../src/index.ts";
import type { Peer } from "./peers.ts";
import type { Run, Trial } from "./trial.ts";

/** The last line that the shell's `times` prints: its children's user and system time. */
const CHILDREN_TIMES = /(\d+)m([\d.]+)s (\d+)m([\d.]+)s\s*$/;

export function isInstalled({ program }: Peer): boolean {
  return spawnSync("sh", ["-c", `command -v ${program}`]).status === 0;
}

function writeBoards({ board }: Peer, { game, first, last }: Trial, folder: string): void {
  if (!board) return;
  for (const number of span(first, last)) {
    // Padded, so that the shell lists the files in the order of the deals.
    const name = String(number).padStart(String(LAST_DEAL).length, "0");
    writeFileSync(join(folder, name), board(deal(game, number)));
  }
}

function timedRun(peer: Peer, trial: Trial, folder: string): Run {
  // Node cannot ask for a child's CPU time, but a shell can.
  const { stdout, stderr } = spawnSync("sh", ["-c", `${peer.command(trial)}; times`], {
    cwd: folder,
    env: { ...process.env, LC_ALL: "C" },
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const verdicts = peer.verdicts(stdout, trial);
  const times = CHILDREN_TIMES.exec(stdout);
  if (!times || verdicts.length !== trial.last - trial.first + 1) {
    throw new Error(`${peer.name} did not answer every deal of ${trial.game}:\n${stderr.slice(-1000)}`);
  }
  const [, userMinutes, userSeconds, systemMinutes, systemSeconds] = times;
  const ms = peer.times?.(stdout);
  return {
    cpuSeconds: ms
      ? ms.reduce((sum, each) => sum + each) / 1000
      : 60 * (Number(userMinutes) + Number(systemMinutes)) + Number(userSeconds) + Number(systemSeconds),
    answers: verdicts.map((verdict, index) => ({ deal: trial.first + index, verdict, ms: ms?.[index] })),
  };
}

export function runPeer(peer: Peer, trial: Trial): Run {
  const folder = mkdtempSync(join(tmpdir(), "openhand-bench-"));
  try {
    writeBoards(peer, trial, folder);
    return timedRun(peer, trial, folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
