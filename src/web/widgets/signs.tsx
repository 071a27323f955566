/** Text in which cards are written like "10♦". Each is set in its colour, and never as an emoji. */
export function Signs({ text }: { readonly text: string }) {
  return text.split(/((?:10|\w)[♣♦♥♠])/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <b key={index} class={/[♦♥]/.test(part) ? "named red" : "named"}>
        {part}
      </b>
    ),
  );
}
