/** Everything that the page shows follows from one `Workspace`, which is what its URL holds. */
import * as v from "valibot";
import { SAMPLER } from "../campaign/examples.ts";

export const TABS = ["board", "map", "spire", "campaign"] as const;
export const LANGUAGES = ["en", "zh"] as const;
export const THEMES = ["light", "dark"] as const;
/** How many floors ahead can be seen. 0 stands for no fog. */
export const FOGS = [0, 1, 2, 3, 5] as const;

export type Tab = (typeof TABS)[number];
export type Language = (typeof LANGUAGES)[number];
export type Theme = (typeof THEMES)[number];

/** Options as they were typed or read. Only the library judges their values. */
export type Fields = { readonly [name: string]: unknown };

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The work on one tab. `source` makes the level: options, or the text of a file of them. */
export interface Desk<Source = unknown> {
  source: Source;
  /** A level from a file, which is shown in place of the one that `source` makes. */
  opened?: { name: string; level: Fields };
  /** The game or the run so far: its save, without the level. */
  progress?: Fields;
  /** The chosen level of a campaign. */
  index?: number;
  fog?: (typeof FOGS)[number];
  /** Whether a map is shrunk to show as much of it as can be made out. */
  overview?: boolean;
  painting?: boolean;
}

export interface Desks {
  board: Desk<Fields>;
  map: Desk<string>;
  spire: Desk<Fields>;
  campaign: Desk<string>;
}

export interface Workspace extends Desks {
  tab: Tab;
  /** Absent until chosen, like `theme`. */
  language?: Language;
  theme?: Theme;
}

const fields = v.custom<Fields>(isFields);

function deskSchema<Source>(source: v.GenericSchema<Source>): v.GenericSchema<Desk<Source>> {
  return v.object({
    source,
    opened: v.optional(v.object({ name: v.string(), level: fields })),
    progress: v.optional(fields),
    index: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
    fog: v.optional(v.picklist(FOGS)),
    overview: v.optional(v.boolean()),
    painting: v.optional(v.boolean()),
  }) as v.GenericSchema<Desk<Source>>;
}

/** The longest rules or campaign text, in characters, that the form can follow key by key. */
export const LONGEST_TEXT = 100_000;

const text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));

export const desksSchema: v.GenericSchema<Partial<Desks>> = v.object({
  board: v.optional(deskSchema(fields)),
  map: v.optional(deskSchema(text)),
  spire: v.optional(deskSchema(fields)),
  campaign: v.optional(deskSchema(text)),
});

const FIRST_RULES = "seed: pathloom\npreset: balanced\n";

export const FIRST_DESKS: Desks = {
  board: { source: { seed: "pathloom" } },
  map: { source: `${FIRST_RULES}layout:\n  orientation: right\n` },
  spire: { source: { seed: "AGCK93XT", layout: { orientation: "right" } } },
  campaign: { source: SAMPLER },
};

/** A phone opens on upright levels, as wide ones would be too small to tap. */
export function firstWorkspace(isNarrow: boolean): Workspace {
  const workspace: Workspace = { tab: "board", ...FIRST_DESKS };
  if (!isNarrow) return workspace;
  return {
    ...workspace,
    board: { source: { ...workspace.board.source, rows: 8, cols: 7 } },
    map: { source: FIRST_RULES },
    spire: { source: { seed: workspace.spire.source.seed } },
  };
}
