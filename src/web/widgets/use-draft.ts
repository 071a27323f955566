import { useState } from "preact/hooks";
import { usePage } from "./page.ts";

/** Text that the player has made, kept so that no slip loses it: a tap outside, Back, a reload. */
export function useDraft(name: string): [string, (text: string) => void] {
  const { local } = usePage();
  const key = `openhand:draft:${name}`;
  const [text, setText] = useState(() => {
    const kept = local.read(key);
    return typeof kept === "string" ? kept : "";
  });
  function keep(next: string): void {
    if (next === "") local.remove(key);
    else local.write(key, next);
    setText(next);
  }
  return [text, keep];
}
