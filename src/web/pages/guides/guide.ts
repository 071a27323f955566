/** The prose of a game's page. All of it is plain text. */
export interface Guide {
  /** One line for the home page. */
  readonly tagline: string;
  /** The page's meta description: under 160 characters. */
  readonly description: string;
  readonly introduction: string;
  /** The rules, a step to an item. */
  readonly howToPlay: readonly string[];
  /** Paragraphs. */
  readonly layout: readonly string[];
  readonly strategy: readonly { readonly title: string; readonly text: string }[];
}
