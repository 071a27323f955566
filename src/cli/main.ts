#!/usr/bin/env node
import { CommanderError } from "commander";
import { OpenhandError } from "../error.ts";
import { createProgram } from "./program.ts";
import { note, output } from "./terminal.ts";

const EXIT = { done: 0, illegalMove: 1, badInput: 2, ourFault: 70 };

function exitStatusOf(error: unknown): number {
  // Commander has printed its own message by now.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof OpenhandError) {
    note(error.message);
    return error.code === "illegal-move" ? EXIT.illegalMove : EXIT.badInput;
  }
  console.error("Openhand has a bug:", error);
  return EXIT.ourFault;
}

/** Commander's own default command would take a mistyped one for an argument of `serve`. */
function withDefaultCommand(words: readonly string[]): readonly string[] {
  return /^(--(port|host|feedback)\b|$)/.test(words[0] ?? "") ? ["serve", ...words] : words;
}

output.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has all that it wants.
  if (error.code === "EPIPE") process.exit(EXIT.done);
  note(`The results could not be written: ${error.message}.`);
  process.exit(EXIT.badInput);
});
// With nowhere to send messages, the exit status must still be the right one.
process.stderr.on("error", () => {});

try {
  await createProgram().parseAsync(withDefaultCommand(process.argv.slice(2)), { from: "user" });
} catch (error) {
  process.exitCode = exitStatusOf(error);
}
