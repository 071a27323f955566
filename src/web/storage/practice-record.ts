import * as v from "valibot";
import { FORMAT_VERSION } from "../../attempt/attempt.ts";
import { isFromNewerVersion } from "../../attempt/stored.ts";
import { isDealNumber } from "../../cards/shuffle.ts";
import { VARIANTS } from "../../games/registry.ts";

const KINDS = ["lesson", "puzzle", "mistake"] as const;

const instant = v.pipe(v.number(), v.minValue(0));

/** A go is `missed` at its first wrong move or help, and is then `finished` at its end. Any other is `solved`. */
const mark = v.object({ at: instant, result: v.picklist(["solved", "missed", "finished"]) });

const COMMON = {
  version: v.literal(FORMAT_VERSION),
  id: v.string(),
  game: v.picklist(VARIANTS),
  marks: v.array(mark),
};

const practiceRecord = v.union([
  v.object({ ...COMMON, kind: v.literal("lesson") }),
  v.object({ ...COMMON, kind: v.literal("puzzle"), theme: v.string(), level: v.number() }),
  v.object({
    ...COMMON,
    kind: v.literal("mistake"),
    theme: v.optional(v.string()),
    start: v.union([v.pipe(v.number(), v.check(isDealNumber)), v.string()]),
    /** The log that leads to the position, and the move that was made there. */
    after: v.string(),
    move: v.string(),
    madeAt: instant,
  }),
]);

/** What a player has done with one lesson, puzzle or mistake of their own. See docs/stored-data.md. */
export type PracticeRecord = v.InferOutput<typeof practiceRecord>;
export type Kind = PracticeRecord["kind"];
export type RecordOf<K extends Kind> = Extract<PracticeRecord, { kind: K }>;
export type Mark = v.InferOutput<typeof mark>;

/** Begins with the kind, so that a page reads only the records that it needs. */
export const practiceId = (kind: Kind, name: string) => `${kind}/${name}`;

/** Gives nothing for a record that is misshapen, or from a later release. */
export function readPractice(data: unknown): PracticeRecord | undefined {
  const { success, output } = v.safeParse(practiceRecord, data);
  return success && output.id.startsWith(practiceId(output.kind, "")) ? output : undefined;
}

/** By its version, or by naming a kind or a game that this release lacks. */
export function isLaterPractice(data: unknown): boolean {
  const { kind, game, marks } = Object(data);
  const isNew = (name: unknown, known: readonly string[]) =>
    typeof name === "string" && !known.includes(name);
  return isFromNewerVersion(data) || (Array.isArray(marks) && (isNew(kind, KINDS) || isNew(game, VARIANTS)));
}

/** Marks are only ever added, so two copies merge without loss, in any order and any number of times. */
export function mergePractice<R extends PracticeRecord>(kept: R | undefined, incoming: R): R {
  const marks = [...(kept?.marks ?? []), ...incoming.marks];
  const distinct = new Map(marks.map((each) => [`${each.at} ${each.result}`, each]));
  return { ...(kept ?? incoming), marks: [...distinct.values()].sort((a, b) => a.at - b.at) };
}

export const isDone = ({ marks }: PracticeRecord) => marks.some(({ result }) => result !== "missed");
