import { ChevronDown } from "lucide";
import type { Deal } from "../../attempt/attempt.ts";
import { gameFor } from "../../games/registry.ts";
import { siteUrl } from "../base/address.ts";
import { dealLabel } from "../base/format.ts";
import { Icon, Logo } from "../widgets/icon.tsx";
import { leaveFocusToGame } from "../widgets/keyboard.ts";
import { usePage } from "../widgets/page.ts";

interface HeaderProps {
  readonly deal: Deal;
  readonly label?: string;
  readonly canChoose?: boolean;
}

export function Header({ deal, label = dealLabel(deal), canChoose }: HeaderProps) {
  const { dialogs } = usePage();
  const { title, houseRules } = gameFor(deal.game);
  return (
    <div class="header">
      <a class="home-link" href={siteUrl()} aria-label="Openhand: all games">
        <Logo />
      </a>
      <div class="titles">
        <span class="game-name">
          {title} {houseRules && <small>{houseRules}</small>}
        </span>
        {canChoose ? (
          <button
            type="button"
            class="deal-chip"
            aria-haspopup="dialog"
            onMouseDown={leaveFocusToGame}
            onClick={() => dialogs.show({ name: "deals" })}
          >
            <span>{label}</span>
            <Icon shape={ChevronDown} />
          </button>
        ) : (
          <span class="deal-chip">
            <span>{label}</span>
          </span>
        )}
      </div>
    </div>
  );
}
