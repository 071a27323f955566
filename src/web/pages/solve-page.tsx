/** @jsxImportSource preact */
import { TableAbove } from "./chrome.tsx";
import { Document, type Site } from "./document.tsx";

export function SolvePage({ site }: { readonly site: Site }) {
  return (
    <Document
      site={site}
      path="solve/"
      root="../"
      title="Solitaire solver: FreeCell, Klondike and more · Openhand"
      description="Stuck in another app, or on real cards? Enter any deal of ten solitaires, and follow a short solution one move at a time."
      picture="solve"
      assets={site.assets("solve")}
      hasTable
    >
      <TableAbove root="../">
        <h1>Solve my deal</h1>
        <p class="lead">
          Stuck in another app, or on real cards? Enter the position, and Openhand says whether it can be won,
          and how. The solving is done in this browser.
        </p>
        <h2>Entering the cards</h2>
        <ul>
          <li>
            Tap each card in the pack below the layout, going down each column from its deepest card. The last
            one fills itself.
          </li>
          <li>
            To correct a card, tap its place and then the right one. If that is somewhere else, the two change
            places.
          </li>
          <li>
            For a game under way, + adds a card to a pile, Remove takes a place away, and End pile drops the
            rest of its empty ones. In Klondike and Spider, Face up turns a blue place over.
          </li>
          <li>
            On a keyboard, type <kbd>7</kbd> <kbd>h</kbd>. The arrows move, <kbd>Backspace</kbd> erases,{" "}
            <kbd>Delete</kbd> removes a place, <kbd>.</kbd> ends a pile and <kbd>Enter</kbd> solves.
          </li>
          <li>Paste takes a board as text, in the layouts of most other solvers, or a deal number.</li>
        </ul>
        <h2>Cards that you cannot see</h2>
        <p>
          Leave face-down cards and an unseen stock blank. The coach then advises the move with the best
          chance, and asks for each card as it turns up. Once all are known, it gives a proved answer.
        </p>
      </TableAbove>
    </Document>
  );
}
