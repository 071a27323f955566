/** @jsxImportSource preact */
import { renderToString } from "preact-render-to-string";
import sharp from "sharp";
import { type Card, suitOf } from "../src/cards/card.ts";
import { GAME_IDS, type GameId } from "../src/games/position.ts";
import { dealPosition } from "../src/games/referee.ts";
import { GAMES } from "../src/games/registry.ts";
import { PICTURE_SIZE } from "../src/web/pages/home-page.tsx";
import { CardFace } from "../src/web/table/card-face.tsx";
import { kitFor } from "../src/web/table/kits/all.ts";
import { Picture } from "../src/web/table/picture.tsx";
import { Logo } from "../src/web/widgets/icon.tsx";
import { COURTS } from "./courts.ts";
import { GLYPHS, lettering } from "./glyphs.ts";

const SOCIAL_SIZE = { width: 1200, height: 630 };
const HAND: readonly Card[] = ["TC", "JD", "QS", "KH", "AS"];

const INKS =
  "<style>.suit-C,.suit-S{fill:#17191f}.suit-D,.suit-H{fill:#d01c29}.covered .body{display:none}</style>";
const FELT =
  '<radialGradient id="felt" r=".8"><stop stop-color="#1f7d54"/><stop offset="1" stop-color="#0e4a2f"/></radialGradient>' +
  '<rect width="100%" height="100%" fill="url(#felt)"/>';

function svg({ width, height }: typeof SOCIAL_SIZE, content: string): Buffer {
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${content}</svg>`,
  );
}

const PACK_ART = `${INKS}<defs>${GLYPHS}${COURTS}</defs>`;

function layoutOf(game: GameId): string {
  const size = { width: PICTURE_SIZE.width - 48, height: PICTURE_SIZE.height - 32 };
  // A tall table gives a building game larger cards, but would put a reserve on a row of its own.
  const rules = GAMES[game];
  const isRoomy = rules.family === "building" && rules.reserve.length === 0;
  const table = isRoomy ? { ...size, height: 2 * size.height } : size;
  const position = dealPosition(game, 2 + GAME_IDS.indexOf(game));
  const picture = renderToString(
    <Picture kit={kitFor(rules)} position={position} size={table} label={game} />,
  );
  return picture.replace("<svg", `<svg x="24" y="16" width="${size.width}" height="${size.height}"`);
}

function openHand(): string {
  const cards = HAND.map((card, index) => (
    <g
      key={card}
      class={`suit-${suitOf(card)}`}
      transform={`rotate(${(index - 2) * 13} 360 760)translate(255 50)scale(2.1)`}
    >
      <rect width="100" height="140" rx="8" fill="#fffdf8" filter="url(#shadow)" />
      <CardFace card={card} index={22} edge="top" classic />
    </g>
  ));
  const shadow =
    '<filter id="shadow" x="-30%" y="-30%" width="160%" height="160%"><feDropShadow dx="-1" dy="2" stdDeviation="3" flood-opacity=".4"/></filter>';
  return `${shadow}<g transform="translate(54 20)scale(.85)">${cards.map((card) => renderToString(card)).join("")}</g>`;
}

function social(title: string, picture: string): Promise<Buffer> {
  const line = (text: string, size: number, y: number, fill: string) =>
    `<path transform="translate(56 ${y})" fill="${fill}" d="${lettering(text, size).data}"/>`;
  const [name = "", variant] = title.split(/ \(|\)/);
  const words =
    line(name, 80, 300, "#fffdf6") +
    line(variant ?? "Solitaire that you can win", 34, 356, "#dfebe3") +
    line("Openhand", 40, 574, "#ffd166");
  const content = `${PACK_ART}${FELT}${words}<g transform="translate(470 80)">${picture}</g>`;
  return sharp(svg(SOCIAL_SIZE, content)).jpeg({ quality: 80 }).toBuffer();
}

const tile = (picture: string) =>
  sharp(svg(PICTURE_SIZE, PACK_ART + picture))
    .webp({ quality: 70, alphaQuality: 70 })
    .toBuffer();

/** A maskable icon fills its square, and keeps the mark inside the circle that every mask leaves. */
function icon(isMaskable: boolean): Buffer {
  const inset = isMaskable ? 96 : 44;
  const mark = renderToString(<Logo />).replace(
    "<svg",
    `<svg x="${inset}" y="${inset}" width="${512 - 2 * inset}" height="${512 - 2 * inset}"`,
  );
  const heart = GLYPHS.match(/<path id="suit-H"[^>]*>/)?.[0];
  return svg(
    { width: 512, height: 512 },
    `<defs>${heart}</defs><rect width="512" height="512" rx="${isMaskable ? 0 : 112}" fill="#16653f"/>${mark}`,
  );
}

const png = (source: Buffer, size: number) => sharp(source).resize(size).png({ palette: true }).toBuffer();

/** Every picture of the site by its path, drawn only when asked for. */
export const PICTURES: ReadonlyMap<string, () => Promise<Buffer>> = new Map([
  ...GAME_IDS.flatMap((id) => [
    [`pictures/${id}.webp`, () => tile(layoutOf(id))] as const,
    [`pictures/${id}-social.jpg`, () => social(GAMES[id].name, layoutOf(id))] as const,
  ]),
  ["pictures/home.webp", () => tile(openHand())],
  ["pictures/home-social.jpg", () => social("Ten games", openHand())],
  ["pictures/stats-social.jpg", () => social("Statistics", openHand())],
  ["pictures/learn-social.jpg", () => social("Lessons", openHand())],
  ["pictures/puzzles-social.jpg", () => social("Puzzles", openHand())],
  ["pictures/solve-social.jpg", () => social("Solver", openHand())],
  ["icons/icon.svg", async () => icon(false)],
  ["icons/icon-192.png", () => png(icon(false), 192)],
  ["icons/icon-512.png", () => png(icon(false), 512)],
  ["icons/maskable-180.png", () => png(icon(true), 180)],
  ["icons/maskable-512.png", () => png(icon(true), 512)],
]);
