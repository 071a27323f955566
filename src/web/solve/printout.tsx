import type { Move } from "../../games/move.ts";
import type { Position } from "../../games/position.ts";
import { gameOf } from "../../games/registry.ts";
import { kitFor } from "../table/kits/all.ts";
import { Picture } from "../table/picture.tsx";
import { Signs } from "../widgets/signs.tsx";
import { instructionsFor } from "./instructions.ts";

const PICTURE = { width: 640, height: 420 };

/** Hidden on the screen, and all that is printed. */
export function Printout({ start, moves }: { readonly start: Position; readonly moves: readonly Move[] }) {
  return (
    <div class="printout">
      <h2>{gameOf(start).name}: a solution</h2>
      <Picture kit={kitFor(gameOf(start))} position={start} size={PICTURE} label="The start" />
      <div class="printed-stages">
        {instructionsFor(start, moves).map(({ goal, steps }) => (
          <section key={steps[0]?.number}>
            <h3>{goal}</h3>
            <ol>
              {steps.map(({ number, words }) => (
                <li key={number} value={number}>
                  <Signs text={words} />
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
    </div>
  );
}
