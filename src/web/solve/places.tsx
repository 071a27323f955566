import { useLayoutEffect, useRef } from "preact/hooks";
import type { Card } from "../../cards/card.ts";
import { cardName } from "../../cards/names.ts";
import { span } from "../../games/game.ts";
import { type Column, FOUNDATIONS, isFoundation, type PileName, type Variant } from "../../games/position.ts";
import { dealtRedeals, type Game, gameFor, isClearing } from "../../games/registry.ts";
import { liesInRows } from "../../notation/screen-rows.ts";
import { capitalised } from "../base/format.ts";
import { columnInHeap } from "../table/layout/clearing.ts";
import { pileName } from "../table/words.ts";
import { Choice } from "../widgets/fields.tsx";
import type { Editing } from "./editing.ts";
import { cardsAt, type Entry, hasRoom, isSameSpot, placeAt, placesIn, type Spot } from "./entry.ts";
import { CardSign } from "./picker.tsx";
import { RuleChoices } from "./rule-choices.tsx";

interface PlacesProps extends Editing {
  readonly repeated: readonly Card[];
  /** Whether the face-up places that are empty are to stand out as missing. */
  readonly marksGaps: boolean;
  readonly onSelect: (spot: Spot) => void;
  readonly onChooseGame: (game: Variant) => void;
  readonly onRedeals: (redeals: number) => void;
}

/** "Column 3, card 2", "Cell 1". */
export function spotName(entry: Entry, { pile, index }: Spot): string {
  const name = capitalised(
    pile === "f" && isClearing(gameFor(entry.game)) ? "played" : pileName(entry, pile),
  );
  const isAlone = placesIn(entry, pile).length + Number(hasRoom(entry, pile)) === 1;
  return isAlone ? name : `${name}, card ${index + 1}`;
}

function Tile({ at, column, ...props }: PlacesProps & { readonly at: Spot; readonly column?: number }) {
  const { entry, spot, repeated, marksGaps, onSelect } = props;
  const place = placeAt(entry, at);
  const isCurrent = isSameSpot(at, spot);
  const isRepeat = cardsAt(entry, at).some((card) => repeated.includes(card));
  const isMissing = place && !place.card && (place.unread !== undefined || (marksGaps && !place.isDown));
  const content = place?.card ? cardName(place.card) : place ? "empty" : "add a card";
  const notes = [content, place?.isDown && "face down", isRepeat && "named too often"];
  return (
    <button
      type="button"
      class="place"
      style={column === undefined ? undefined : { gridColumn: `${2 * column + 1} / span 2` }}
      tabIndex={isCurrent ? 0 : -1}
      aria-label={`${spotName(entry, at)}: ${notes.filter(Boolean).join(", ")}`}
      aria-current={isCurrent}
      data-place={`${at.pile}.${at.index + 1}`}
      data-holds={place?.card ?? (place ? "nothing" : "room")}
      data-down={place?.isDown || undefined}
      data-wrong={isRepeat || isMissing || undefined}
      onClick={() => onSelect(at)}
    >
      {place?.card ? <CardSign card={place.card} /> : place ? place.unread : <Room pile={at.pile} />}
    </button>
  );
}

function Room({ pile }: { readonly pile: PileName }) {
  if (!isFoundation(pile)) return <span aria-hidden="true">+</span>;
  return (
    <svg viewBox="-65 -65 130 130" aria-hidden="true">
      <use href={`#suit-${pile[1]}`} />
    </svg>
  );
}

function tilesOf(props: PlacesProps, pile: PileName, column?: number) {
  const length = placesIn(props.entry, pile).length + Number(hasRoom(props.entry, pile));
  return Array.from({ length }, (_, index) => (
    <Tile key={`${pile}${index}`} {...props} at={{ pile, index }} column={column} />
  ));
}

function Group({
  label,
  piles,
  ...props
}: PlacesProps & { readonly label: string; readonly piles: readonly PileName[] }) {
  if (piles.length === 0) return null;
  return (
    <fieldset class="group">
      <legend>{label}</legend>
      {piles.flatMap((pile) => tilesOf(props, pile))}
    </fieldset>
  );
}

function Tableau({ game, ...props }: PlacesProps & { readonly game: Game }) {
  if (!isClearing(game) || !liesInRows(game)) {
    return (
      <div class="columns">
        {game.columns.map((pile) => (
          <div key={pile}>{tilesOf(props, pile)}</div>
        ))}
      </div>
    );
  }
  return game.rules.rows.map((row) => (
    <div key={row[0]} class="heap-row">
      {row
        .map((place): Column => `t${place}`)
        .flatMap((pile) => tilesOf(props, pile, columnInHeap(game, pile)))}
    </div>
  ));
}

/** A game's layout, with every place in full view as a tile. */
export function Places(props: PlacesProps) {
  const { entry, spot, onRedeals, onChooseGame } = props;
  const game = gameFor(entry.game);
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const current = root.current?.querySelector<HTMLElement>(".place[aria-current=true]");
    current?.scrollIntoView({ block: "nearest" });
    if (document.activeElement?.matches(".place")) current?.focus();
  }, [spot]);
  const across = liesInRows(game) ? game.rules.rows.at(-1)?.length : game.columns.length;
  const ifIn = (name: PileName) => (game.piles.includes(name) ? [name] : []);
  return (
    <section
      class="places"
      aria-label={`${game.name} layout`}
      ref={root}
      style={{ "--across": Math.max(8, Number(across)), "--used": across }}
    >
      <RuleChoices game={game} onChoose={onChooseGame} />
      {game.family === "building" && (
        <div class="groups">
          <Group {...props} label="Cells" piles={game.cells} />
          <Group {...props} label="Foundations: top cards" piles={FOUNDATIONS} />
        </div>
      )}
      <Tableau {...props} game={game} />
      <Group {...props} label="Reserve" piles={game.family === "building" ? game.reserve : []} />
      <Group {...props} label={game.family === "run" ? "Tray" : "Waste: top card last"} piles={ifIn("w")} />
      <Group {...props} label="Stock: next card first" piles={ifIn("s")} />
      <Group
        {...props}
        label={`${game.family === "spider" ? "Finished runs" : "Played"}: needed only with blanks`}
        piles={game.family === "building" ? [] : ["f"]}
      />
      {dealtRedeals(game) > 0 && (
        <Choice
          label="Passes left after this"
          value={`${entry.redeals}`}
          options={span(dealtRedeals(game), 0).map((count) => [`${count}`, count])}
          onChange={(count) => onRedeals(Number(count))}
        />
      )}
    </section>
  );
}
