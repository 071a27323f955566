import type { OptionName } from "../../../games/game.ts";

/** The prose of a game's page. All of it is plain text. */
export interface Guide {
  /** One line for the home page. */
  readonly tagline: string;
  /** The page's meta description: under 160 characters. */
  readonly description: string;
  readonly introduction: string;
  /** The rules, a step to an item. One that a house rule can change is worded with its option. */
  readonly howToPlay: readonly (string | { readonly option: OptionName })[];
  /** Paragraphs. */
  readonly layout: readonly string[];
  readonly strategy: readonly { readonly title: string; readonly text: string }[];
}
