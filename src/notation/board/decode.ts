import { OpenhandError } from "../../error.ts";

export const LARGEST_BOARD_BYTES = 64 * 1024;

/** Byte-order marks, zero-width characters, the selectors that make a suit an emoji, and DOS's end of file. */
const INVISIBLE = /\p{Cf}|\p{Variation_Selector}|\cZ/gu;

/** What a program that prints red cards in red leaves in its saved output. */
const TERMINAL_COLOUR = /(?!\s)\p{Cc}\[[\d;]*m/gu;

function isTooLarge(input: string | Uint8Array): boolean {
  if (input.length > LARGEST_BOARD_BYTES) return true;
  return typeof input === "string" && new TextEncoder().encode(input).length > LARGEST_BOARD_BYTES;
}

/** With no byte-order mark, UTF-16 still shows: each space and line end has a zero byte on one side. */
export function utf16Kind(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const zerosAt = (side: number) => bytes.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) * 8 <= bytes.length) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

function textOf(bytes: Uint8Array): string {
  const utf16 = utf16Kind(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // What Windows programs save as "ANSI".
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** A board's text, whatever it was saved as, with invisible characters gone and look-alikes made plain. */
export function decode(input: string | Uint8Array): string {
  if (isTooLarge(input)) throw new OpenhandError("A board can be at most 64 KB, and this is larger.");
  const text = typeof input === "string" ? input : textOf(input);
  return text
    .normalize("NFKC")
    .replace(INVISIBLE, "")
    .replace(TERMINAL_COLOUR, "")
    .replace(/\p{Dash}/gu, "-");
}
