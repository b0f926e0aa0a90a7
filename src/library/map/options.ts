import type { GameData, Seed } from "../types.ts";

/** A ready-made set of room rules, scaled to `floors`. */
export type Preset = "standard" | "balanced" | "risky" | "lively" | "bare";

/** How the floors are linked. */
export type Method = "two-pass" | "walk";

/** The way that a run travels. `inward` and `outward` make rings, round the boss or the start. */
export type Orientation = "up" | "down" | "left" | "right" | "inward" | "outward";

/** The least and the most, both included. */
export type Bounds = readonly [number, number];

/** Values by floor, such as `7`, or by span, such as `"8..-2"`. A negative floor counts from the top. */
export interface ByFloors<Value> {
  readonly [span: string]: Value;
}

/** One of a room's encounters. */
export interface VariantOptions {
  /** Relative odds among the room's variants. Default: 1. */
  weight?: number;
  minFloor?: number;
  maxFloor?: number;
  /** It is on at most one node of the map. Default: false. */
  unique?: boolean;
  /** Merged over its room's `data`, key by key, onto each node that holds it. */
  data?: GameData;
}

/**
 * What must hold for one room, and how it is drawn. Every rule but `weight` is hard. The fields
 * merge into those of the preset's room, and `null` removes one of its rules.
 */
export interface RoomOptions {
  /** Relative odds where the rules leave a choice. 0 means only on fixed floors. Default: 1. */
  weight?: number;
  /** The lowest floor that the room may be on. A negative floor counts from the top. */
  minFloor?: number | null;
  /** The highest floor that the room may be on. A negative floor counts from the top. */
  maxFloor?: number | null;
  /** When false, the room is never at both ends of a link. Default: true. */
  repeat?: boolean;
  /** No route passes more than this many in a row. */
  maxStreak?: number | null;
  /** On every route, at least this many other nodes lie between two of the room. */
  minGap?: number | null;
  /** How many the whole map has. */
  total?: number | Bounds | null;
  /** As `total`, counting only a span of floors. */
  totalIn?: ByFloors<number | Bounds> | null;
  /** How many every route passes, fixed floors included. */
  perRoute?: number | Bounds | null;
  /** No route has more than this many nodes in a row without the room. */
  maxGap?: number | null;
  /** How many any one floor holds, fixed floors aside. */
  perFloor?: number | Bounds | null;
  /** As `perRoute`, counting only a span of floors. */
  perRouteIn?: ByFloors<number | Bounds> | null;
  /** Some route passes at most `atMost`, and some route at least `atLeast`. */
  someRoute?: { atMost?: number; atLeast?: number } | null;
  /** No link leads from one of these rooms to this one. */
  notAfter?: readonly string[] | null;
  /** Every route to this room has passed that one before. */
  after?: string | null;
  /** Each node of the room gets one of these as its `variant`. A number is a weight. */
  variants?: readonly string[] | { readonly [variant: string]: number | VariantOptions } | null;
  /** No route meets one variant on two floors that are this many or fewer apart. */
  variantGap?: number | null;
  /** The game's own, copied to each node of the room as its `data`. */
  data?: GameData | null;
  /** What a drawing calls the room. Default: its name. */
  label?: string;
  /** The room's colour in a drawing. */
  color?: string;
  /** The name of a built-in icon, or a short text such as an emoji. */
  icon?: string;
}

/** Pixels. A spacing grows, and a jitter shrinks, where the drawing would not be clear otherwise. */
export interface FloorLayout {
  /** The least distance from the floor below. Default: 80. */
  floorSpacing?: number;
  /** The least distance between the places of a floor's nodes. Default: 80. */
  nodeSpacing?: number;
  /** The most that a node is nudged towards its neighbours on the floor. Default: 15. */
  jitterAcross?: number;
  /** The most that a node is nudged towards another floor. Default: 20. */
  jitterAlong?: number;
}

export interface LayoutOptions extends FloorLayout {
  /** Default: `"up"`. */
  orientation?: Orientation;
  /** The radius of the disc that is kept clear around each node. Default: 14. */
  nodeRadius?: number;
  /** What these floors have in place of the rest. The floor `boss` may be named too. */
  at?: ByFloors<FloorLayout>;
}

/** The options of `generateMap`, and equally the contents of a rules file. */
export interface MapOptions {
  /** With no seed, one is chosen and recorded in the map. */
  seed?: Seed;
  /** A pin: a release that could not give this very map would refuse. */
  generator?: 2;
  /** What `rooms` and `fixed` merge into. Default: `"standard"`, or none if `rooms` is given. */
  preset?: Preset;
  /** From 1 to 500, not counting the boss. Default: 15, or 8 with the `bare` preset. */
  floors?: number | Bounds;
  /** Default: `"two-pass"`. */
  method?: Method;
  /** Two-pass only: how many nodes a floor has, from 1 to 64. Default: `[4, 6]`. */
  width?: number | Bounds;
  /** Two-pass only: the number of nodes on each floor. Sets `floors`, and replaces `width`. */
  widths?: readonly number[];
  /** Two-pass only: from 0 to 4, multiplies the odds of a link that is not needed. Default: 1. */
  branching?: number;
  /** Walk only: how many walks climb the grid, from 1 to 256. Default: 6. */
  walks?: number;
  /** Walk only: the width of the grid, from 1 to 64. Default: 7. */
  columns?: number;
  /** How many nodes floor 0 has. From a range, here or in `floors`, the seed draws one number. */
  starts?: number | Bounds;
  /** These floors' widths. One of one node is linked to all of its neighbours. */
  widthAt?: ByFloors<number | Bounds>;
  /** Whether a boss follows the top floor. Default: true, or false with the `bare` preset. */
  boss?: boolean;
  /** Up to 64 rooms by name; `null` removes a preset's. `boss` takes only variants, data and looks. */
  rooms?: { readonly [room: string]: RoomOptions | null };
  /** The room of a whole floor; `null` frees a preset's. A negative floor counts from the top. */
  fixed?: { readonly [floor: string]: string | null };
  /**
   * The nodes that one node leads to hold different rooms, but for fixed floors and the rooms in
   * `except`. Default: true with every preset but `bare`, and otherwise false.
   */
  distinctForks?: boolean | { except: readonly string[] };
  /** No two ways from one node to another pass the same rooms. Default: true only with `lively`. */
  distinctBranches?: boolean;
  /** No route passes more than this many nodes in a row with only one link onward. 4 with `lively`. */
  maxCorridor?: number | null;
  /** On these floors, only these rooms, at these odds. */
  pools?: ByFloors<{ readonly [room: string]: number }>;
  layout?: LayoutOptions;
}

/** A room's options as a map records them. */
export interface RecordedRoomOptions extends RoomOptions {
  total?: Bounds | null;
  perRoute?: Bounds | null;
  variants?: { readonly [variant: string]: VariantOptions } | null;
}

/** The options that a map records. A preset is spelt out as its `rooms` and `fixed`. */
export interface RecordedMapOptions extends MapOptions {
  floors?: number;
  starts?: number;
  rooms?: { readonly [room: string]: RecordedRoomOptions | null };
  /** Spire maps only. */
  act?: number;
  /** Spire maps only. */
  ascension?: number;
}

/** Which routes `analyzeMap` and `bestRoute` consider. */
export interface RouteOptions {
  /** The id of the node that they start at, whose own room counts. Default: any on floor 0. */
  from?: number;
}

/** What passing each room is worth. A room that is left out is worth 0. */
export interface RoomScores {
  readonly [room: string]: number;
}

export interface VisitOptions {
  /** Allows any node of the next floor, as for an item that ignores links. Default: false. */
  fly?: boolean;
}
