import { computed } from "@preact/signals";
import type { OptionName } from "../../games/game.ts";
import { gameFor } from "../../games/registry.ts";
import type { Session } from "../game/session.ts";
import type { Dialogs } from "../widgets/page.ts";
import { describeRule } from "../widgets/rule-words.ts";

/** The guide below the table is written for the standard game. This rewrites the rules that differ on the table. */
export function showRulesInGuide(session: Session, dialogs: Dialogs): void {
  const opener = document.getElementById("house-rules");
  opener?.addEventListener("click", () => dialogs.show({ name: "rules" }));
  opener?.removeAttribute("disabled");
  computed(() => session.current?.attempt.game).subscribe((variant) => {
    if (!variant) return;
    const game = gameFor(variant);
    for (const item of document.querySelectorAll<HTMLElement>("#guide [data-option]")) {
      const name = item.dataset.option as OptionName;
      const rule = describeRule(game, name);
      const mark = Object.assign(document.createElement("strong"), { textContent: "House rule: " });
      item.replaceChildren(...(rule === describeRule(gameFor(game.id), name) ? [rule] : [mark, rule]));
    }
  });
}
