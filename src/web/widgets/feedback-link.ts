/** Trackers and mail programs cut longer addresses short. */
const LONGEST_LINK = 7000;

const CUT = "\n[…]";

/** A link that opens a report at an e-mail address or a tracker, with as much of it as a link can hold. */
export function feedbackLink(address: string, report: string): { href: string; isWhole: boolean } {
  const isMail = !/^https?:/.test(address);
  const url = isMail ? `mailto:${address.replace(/^mailto:/, "")}` : address.replace(/#.*/, "");
  const opening = `${url}${url.includes("?") ? "&" : "?"}${isMail ? "subject" : "title"}=Openhand%20feedback&body=`;
  let body = "";
  // By whole characters, since half of one cannot be encoded.
  for (const character of report.replace(/\p{Surrogate}/gu, "?")) {
    const longer = body + encodeURIComponent(character);
    if (opening.length + longer.length > LONGEST_LINK)
      return { href: opening + body + encodeURIComponent(CUT), isWhole: false };
    body = longer;
  }
  return { href: opening + body, isWhole: true };
}
