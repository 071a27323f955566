import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { parseDealNumber } from "../cards/shuffle.ts";
import { OpenhandError, quote } from "../error.ts";
import { findGame } from "../games/find.ts";
import { DEFAULT_TIMEOUT } from "../library/limits.ts";

/** Both ends are included. */
export interface DealRange {
  readonly first: number;
  readonly last: number;
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a number of seconds above 0, such as 10 or 0.5.");
}

function dealRange(text: string): DealRange {
  const [, from, to = from] = /^\s*(#?\d[\d,]*)(?:\s*(?:[-–]|\.\.)\s*(#?\d[\d,]*))?\s*$/.exec(text) ?? [];
  if (!from || !to)
    throw new OpenhandError(`${quote(text)} is not a range of deals. Ranges look like 1-1000.`);
  const [first, last] = [parseDealNumber(from), parseDealNumber(to)];
  if (first > last)
    throw new OpenhandError(`The range ${first}-${last} runs backwards. Try ${last}-${first}.`);
  return { first, last };
}

export const gameArgument = () =>
  new Argument(
    "<game>",
    "an id or a name from `openhand games`, with any options: freecell:cells=2",
  ).argParser(findGame);

/** A command whose arguments are GAME and DEAL. */
export const commandOnDeal = (name: string) =>
  new Command(name)
    .addArgument(gameArgument())
    .argument("<deal>", "a deal number, a board file, or - for standard input");

export const afterOption = () => new Option("--after <moves>", "play these moves first");

export const movesOption = () =>
  new Option("--moves <moves>", 'the record, in quotes: "7H-t3 2C-f draw"').makeOptionMandatory();

export const dealsOption = () =>
  new Option("--deals <range>", "the deal numbers, such as 1-1000")
    .argParser(dealRange)
    .makeOptionMandatory();

export const timeoutOption = () =>
  new Option(
    "--timeout <seconds>",
    `time for each position (default: ${DEFAULT_TIMEOUT}, or no limit with --nodes)`,
  ).argParser(seconds);

export const noLineOption = () => new Option("--no-line", "give the verdict and par alone, which is faster");

export const nodesOption = () =>
  new Option("--nodes <count>", "a search budget that gives the same answer on every machine").argParser(
    wholeNumber(1, Number.MAX_SAFE_INTEGER),
  );

export const jsonOption = () => new Option("--json", "print one JSON object");

/** The end of a command's help. Each example is what follows `openhand`. */
export function examples(...commands: readonly string[]): string {
  return ["\nExamples:", ...commands.map((command) => `  openhand ${command}`.trimEnd())].join("\n");
}
