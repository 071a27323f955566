import type { Game } from "../../games/registry.ts";
import { inWords } from "../../words.ts";
import { capital, the } from "../why/phrases.ts";
import type { Outcome } from "./exercise.ts";
import type { Point } from "./point.ts";

const stakeOf = ({ hasPar }: Game) => (hasPar ? "the best score" : "the win");

function aimOf(point: Point, game: Game): string {
  switch (point.kind) {
    case "finish":
      if (point.left > 0) return `leave only ${inWords(point.left)} card${point.left > 1 ? "s" : ""}`;
      return game.family === "building" ? "send every card home" : "clear the table";
    case "columns":
      return point.count === 1 ? "empty a column" : `get ${inWords(point.count)} columns empty at once`;
    case "cells":
      return `get ${inWords(point.count)} cells free at once`;
    case "home":
      return `get ${the(point.card)} home`;
    case "clear":
    case "uncover":
      return `${point.kind} ${the(point.card)}`;
  }
}

/** "Empty a column, and keep the win." With no point, any good move will do. */
export function taskOf(game: Game, point?: Point): string {
  if (!point) return `Find a move that keeps ${stakeOf(game)}.`;
  return `${capital(aimOf(point, game))}${point.kind === "finish" ? "" : `, and keep ${stakeOf(game)}`}.`;
}

/** A heading and a sentence on where a try stands. An explanation, once there is one, replaces a wrong try's sentence. */
export function tellOutcome(
  outcome: Exclude<Outcome, "start">,
  game: Game,
): { readonly title: string; readonly detail: string } {
  const stake = stakeOf(game);
  switch (outcome) {
    case "wrong":
      return {
        title: game.hasPar ? "That costs cards" : "That loses",
        detail: "Take it back and try another.",
      };
    case "on-its-way":
      return { title: `That keeps ${stake}`, detail: "Play on." };
    case "marking-time":
      return { title: "No harm done", detail: `That keeps ${stake}, but nothing has come of it yet.` };
    case "finished":
      return { title: "Solved", detail: `Every move kept ${stake}.` };
    case "unknown":
      return { title: "The solver could not tell in time", detail: "Play on, or take it back." };
  }
}
