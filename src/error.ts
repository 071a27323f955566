/** `illegal-move` is a well-formed move that the rules refuse; `bad-input` is everything else. */
export type ErrorCode = "bad-input" | "illegal-move";

/** The one error that bad input throws. Its message is written to be shown to a person. */
export class OpenhandError extends Error {
  override readonly name = "OpenhandError";
  readonly code: ErrorCode;

  constructor(message: string, code: ErrorCode = "bad-input") {
    super(message);
    this.code = code;
  }
}

const LONGEST_QUOTE = 24;

/** Someone's text, made short and printable for a message. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${shown.replace(/\p{C}/gu, "?")}"`;
}

/** Gives the error that bad input throws, as a value. */
export function unlessRefused<T>(read: () => T): T | OpenhandError {
  try {
    return read();
  } catch (error) {
    if (error instanceof OpenhandError) return error;
    throw error;
  }
}
