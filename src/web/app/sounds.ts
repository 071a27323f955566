import { computed } from "@preact/signals";
import { endOf } from "../../attempt/line.ts";
import { isWon } from "../../games/referee.ts";
import type { Session } from "../game/session.ts";
import type { Settings } from "../storage/settings.ts";

const WIN_CHORD = [523, 659, 784, 1047];

function tone(context: AudioContext, hertz: number, delay: number, seconds: number): void {
  const start = context.currentTime + delay;
  const oscillator = new OscillatorNode(context, { type: "triangle", frequency: hertz });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0.07, start);
  volume.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  oscillator.connect(volume).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

/** A soft knock for each move, and a rising chord for a win. */
export function soundMoves(session: Session, settings: Settings): void {
  let audio: AudioContext | undefined;
  computed(() => session.seated.value?.play.arrival.value).subscribe((arrival) => {
    const { current } = session;
    if (arrival?.by !== "play" || !current || !settings.value.sounds) return;
    audio ??= new AudioContext();
    // Safari suspends it after a call, a lock screen or Back, and leaves it so.
    if (audio.state !== "running") audio.resume().catch(() => undefined);
    tone(audio, 190, 0, 0.07);
    if (!isWon(endOf(current.history.line))) return;
    for (const [index, hertz] of WIN_CHORD.entries()) tone(audio, hertz, 0.3 + index * 0.11, 0.7);
  });
}
