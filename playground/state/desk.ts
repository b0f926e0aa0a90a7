/** A desk is the one document of a tab. The form, the file, the level and the link follow from it. */
import * as v from "valibot";
import type { Attachments } from "./attachments.ts";
import { SAMPLER } from "./examples.ts";
import { type Fields, isFields, isSame } from "./fields.ts";

export const TABS = ["board", "map", "spire", "campaign"] as const;
/** How many floors ahead can be seen. 0 stands for no fog. */
export const FOGS = [0, 1, 2, 3, 5] as const;
/** The longest rules or campaign text, in characters, that the form can follow key by key. */
export const LONGEST_TEXT = 100_000;

export type Tab = (typeof TABS)[number];

/** What makes each tab's level: options, or the text of a file of them. */
export interface Sources {
  board: Fields;
  map: string;
  spire: Fields;
  campaign: string;
}

/** A level that stands by itself, and that no options on the page make. */
export interface Opened {
  /** Its file's name. One that came in a link has none. */
  name?: string;
  level: Fields;
  /** The gravity and border that have been chosen in place of a board's own. */
  rules?: Fields;
  /** Set once it has been changed by hand, so that nothing replaces it unasked. */
  isEdited?: true;
}

/** The part of a desk that decides its level. */
export interface Order<Source = unknown> {
  source: Source;
  /** Shown in place of the level that `source` makes. */
  opened?: Opened;
  /** The files that a campaign's stages name. */
  files?: Attachments;
  /** The chosen level of a campaign. */
  index?: number;
}

/** A game or a run. It names its level, so no edit need end it, and it never lands on another. */
export interface Progress {
  /** The level's `fingerprint`. */
  level: string;
  /** Its save, without the level. */
  save: Fields;
  /** The level itself, so that a link opens in a release whose options would give another. */
  held?: Fields;
  /** Set while the desk shows another level. */
  isAside?: true;
}

export interface Desk<Source = unknown> extends Order<Source> {
  /** The last order that gave a level, which is shown as old while the present one is refused. */
  lastGood?: Order<Source>;
  /** Options that a choice has ruled out, which come back when it is reversed. */
  aside?: Fields;
  /** Word pairs that cannot be read yet, kept as typed so that they can be mended. */
  refusedWords?: string;
  /** Digests of the text, words and drawings that are as files gave them, and so have a copy. */
  fromFiles?: readonly string[];
  progress?: Progress;
  fog?: (typeof FOGS)[number];
  /** Whether a map is shrunk to show as much of it as can be made out. */
  overview?: boolean;
  painting?: boolean;
  /** Whether the level is being edited by hand, and not played. */
  editing?: boolean;
}

export type Desks = { [Name in Tab]: Desk<Sources[Name]> };

/** What a tab gets: its desk, and the only ways to change it. */
export interface DeskProps<Source = unknown> {
  desk: Desk<Source>;
  /** Takes a step that can be undone. See `edited` for what a gesture is. */
  edit(change: (desk: Desk<Source>) => Partial<Desk<Source>>, gesture?: string): void;
  /** Notes that an order has given the level with this fingerprint. This is no step. */
  remember(lastGood: Order<Source>, fingerprint: string): void;
}

export function orderOf<Source>({ source, opened, files, index }: Order<Source>): Order<Source> {
  return { source, opened, files, index };
}

/** A desk that knows which level it shows. The same object, if it knew. */
export function noted(desk: Desk, lastGood: Order, fingerprint: string): Desk {
  const isAside = desk.progress?.level !== fingerprint || undefined;
  const next = { ...desk, lastGood, progress: desk.progress && { ...desk.progress, isAside } };
  return isSame(next, desk) ? desk : next;
}

export function forEachTab<Value>(make: (tab: Tab) => Value): Record<Tab, Value> {
  return Object.fromEntries(TABS.map((tab) => [tab, make(tab)])) as Record<Tab, Value>;
}

const fields = v.custom<Fields>(isFields);
const base64 = v.pipe(v.string(), v.regex(/^[\w+/]*=*$/));
const attachments = v.custom<Attachments>(
  (files) => isFields(files) && Object.values(files).every((file) => v.is(base64, file)),
);
const text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));

/** Throws unless `input`, which comes from a link or from storage, is a desk of this tab. */
export function parseDesk(tab: Tab, input: unknown): Desk {
  const order = {
    source: typeof FIRST_DESKS[tab].source === "string" ? text : fields,
    opened: v.optional(
      v.object({
        name: v.optional(v.string()),
        level: fields,
        rules: v.optional(fields),
        isEdited: v.optional(v.literal(true)),
      }),
    ),
    files: v.optional(attachments),
    index: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
  };
  const desk = v.object({
    ...order,
    lastGood: v.optional(v.object(order)),
    aside: v.optional(fields),
    refusedWords: v.optional(v.string()),
    fromFiles: v.optional(v.array(v.string())),
    progress: v.optional(
      v.object({
        level: v.string(),
        save: fields,
        held: v.optional(fields),
        isAside: v.optional(v.literal(true)),
      }),
    ),
    fog: v.optional(v.picklist(FOGS)),
    overview: v.optional(v.boolean()),
    painting: v.optional(v.boolean()),
    editing: v.optional(v.boolean()),
  });
  return v.parse(desk, input);
}

const FIRST_RULES = "seed: pathloom\npreset: lively\n";

export const FIRST_DESKS: Desks = {
  board: { source: { seed: "pathloom" } },
  map: { source: `${FIRST_RULES}layout:\n  orientation: right\n` },
  spire: { source: { seed: "AGCK93XT", layout: { orientation: "right" } } },
  campaign: { source: SAMPLER },
};

/** A phone opens on upright levels, as wide ones would be too small to tap. */
export const FIRST_DESKS_ON_A_PHONE: Desks = {
  ...FIRST_DESKS,
  board: { source: { ...FIRST_DESKS.board.source, rows: 8, cols: 7 } },
  map: { source: FIRST_RULES },
  spire: { source: { seed: FIRST_DESKS.spire.source.seed } },
};
