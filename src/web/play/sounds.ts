import type { Position } from "../../games/position.ts";
import { isWon } from "../../games/referee.ts";
import { settings } from "../storage/settings.ts";

const WIN_CHORD = [523, 659, 784, 1047];

let audio: AudioContext | undefined;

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

/** A soft knock for a move, and a rising chord for a win. */
export function playSound(after: Position): void {
  if (!settings.value.sounds) return;
  audio ??= new AudioContext();
  tone(audio, 190, 0, 0.07);
  if (isWon(after))
    for (const [index, hertz] of WIN_CHORD.entries()) tone(audio, hertz, 0.3 + index * 0.11, 0.7);
}
