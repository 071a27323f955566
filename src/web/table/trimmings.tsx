import { Arrows } from "./arrows.tsx";
import { Badges } from "./badges.tsx";
import { celebrate } from "./celebration.ts";
import type { Annotations, Selection } from "./marks.ts";
import type { Scene } from "./scene.ts";
import { TurnedCard } from "./turned-card.tsx";

function Overlay({
  scene,
  selection,
  drawn = [],
  judged = [],
  turned,
}: Annotations & { scene: Scene; selection: Selection }) {
  return (
    <>
      {turned && <TurnedCard scene={scene} card={turned} />}
      <Arrows scene={scene} moves={drawn} />
      <Badges scene={scene} moves={judged} selection={selection} />
    </>
  );
}

/** What a table can be played without, so that a page may fetch it later. */
export const trimmings = { Overlay, celebrate };

export type Trimmings = typeof trimmings;
