import { Check, X } from "lucide";
import { isCard } from "../../cards/card.ts";
import { targetOf } from "../../games/move.ts";
import { topPiece } from "../../games/position.ts";
import { Icon } from "../widgets/icon.tsx";
import type { Spot } from "./controls/controls.ts";
import { clamp } from "./layout/geometry.ts";
import { endsOf, type JudgedMove, type Selection } from "./marks.ts";
import { rectOf, type Scene } from "./scene.ts";

/** A round tick keeps the result; a square with a cross, or with the cost in cards, loses it. */
export function Badge({ outcome, cost }: Pick<JudgedMove, "outcome" | "cost">) {
  const sign = outcome === "unknown" ? "?" : cost ? cost : <Icon shape={outcome === "keeps" ? Check : X} />;
  return (
    <span class="badge" data-outcome={outcome} aria-hidden="true">
      {sign}
    </span>
  );
}

interface BadgesProps {
  readonly scene: Scene;
  readonly moves: readonly JudgedMove[];
  readonly selection: Selection;
}

/** On each card that can move, what its moves come to. Once a card is picked up, on each place that it can go. */
export function Badges({ scene, moves, selection }: BadgesProps) {
  const inHand = selection.dragged ?? selection.lifted;
  const groups = new Map<string, { spot: Spot; badges: Map<string, JudgedMove> }>();
  for (const judged of moves) {
    const [from, to] = endsOf(scene, judged.move);
    // Either card of a pair can be the one to pick up.
    const partner =
      judged.move !== "draw" && isCard(targetOf(judged.move)) ? topPiece(scene.position, to.pile) : undefined;
    const sources = partner ? [from, to] : [from];
    const spots = !inHand ? sources : from.card === inHand ? [to] : partner === inHand ? [from] : [];
    for (const spot of spots) {
      const key = spot.card ?? topPiece(scene.position, spot.pile) ?? spot.pile;
      const group = groups.get(key) ?? { spot, badges: new Map() };
      groups.set(key, group);
      group.badges.set(`${judged.outcome}${judged.cost}`, judged);
    }
  }
  return [...groups].map(([key, { spot, badges }]) => {
    const { x, y, width, height } = rectOf(scene, spot);
    const isCovered = spot.card && spot.card !== topPiece(scene.position, spot.pile);
    const style = {
      fontSize: `${clamp(width / 5.5, 12, 22)}px`,
      left: `${x + width / 2}px`,
      top: `${y + (isCovered ? scene.layout.index * 0.7 : height * 0.62)}px`,
    };
    return (
      <div key={key} class="badges" style={style} data-for={key}>
        {[...badges]
          .sort(([a], [b]) => a.localeCompare(b))
          .map(([kind, judged]) => (
            <Badge key={kind} {...judged} />
          ))}
      </div>
    );
  });
}
