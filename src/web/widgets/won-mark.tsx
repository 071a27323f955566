/** @jsxImportSource preact */
import { Check } from "lucide";
import { Icon } from "./icon.tsx";

/** Hidden until the home page's script finds that the day's deal has been won. */
export function WonMark() {
  return (
    <span class="won" hidden>
      <span class="unseen">, won</span>
      <Icon shape={Check} />
    </span>
  );
}
