import type { Seed } from "../core/seed.ts";

export type Preset = "standard" | "balanced" | "bare";

/** How the floors are linked. */
export type Method = "two-pass" | "walk";

/** The way that a run travels across the picture. */
export type Orientation = "up" | "down" | "left" | "right";

/** The least and the most, both included. */
export type Bounds = readonly [number, number];

/** What must hold for one room, and how it is drawn. Every rule but `weight` is hard. */
export interface RoomOptions {
  /** Relative odds where the rules leave a choice. 0 means only on fixed floors. */
  weight?: number;
  minFloor?: number;
  maxFloor?: number;
  /** When false, the room is never at both ends of a link. */
  repeat?: boolean;
  /** How many the whole map has. */
  total?: Bounds;
  /** How many every route passes, fixed floors included. */
  perRoute?: Bounds;
  /** No route has more than this many nodes in a row without the room. */
  maxGap?: number;
  label?: string;
  color?: string;
  icon?: string;
}

export interface LayoutOptions {
  orientation?: Orientation;
}

export interface MapOptions {
  /** With no seed, one is chosen and recorded in the map. */
  seed?: Seed;
  preset?: Preset;
  /** Not counting the boss. */
  floors?: number;
  /** How many nodes a floor has. */
  width?: number | Bounds;
  /** The number of nodes on each floor. */
  widths?: readonly number[];
  /** Exactly this many nodes on floor 0. */
  starts?: number;
  method?: Method;
  branching?: number;
  walks?: number;
  columns?: number;
  boss?: boolean;
  rooms?: { readonly [room: string]: RoomOptions | null };
  /** The room of a whole floor. A negative floor counts from the top. */
  fixed?: { readonly [floor: string]: string | null };
  distinctForks?: boolean;
  layout?: LayoutOptions;
}

export interface MapNode {
  /** The node's index in `nodes`. */
  id: number;
  floor: number;
  /** The rank from the left in a two-pass map, and the grid column otherwise. */
  column: number;
  room: string;
  /** Pixels from the left of the picture. */
  x: number;
  /** Pixels from the top of the picture. */
  y: number;
  /** The ids of the nodes that this one leads to. */
  next: number[];
  /** Marks the burning elite of a Spire map. */
  burning?: boolean;
}

export interface Picture {
  width: number;
  height: number;
  nodeRadius: number;
}

/** A map as it is stored. */
export interface RouteMap {
  format: "pathloom-map";
  version: 1;
  /** The algorithm that made the map, such as `"map/1"`. */
  generator?: string;
  seed?: string;
  /** The campaign stage that the map belongs to. */
  stage?: string;
  /** Not counting the boss, which is on the floor with this number. */
  floors: number;
  picture: Picture;
  /** Sorted by floor, then column. */
  nodes: MapNode[];
  /** With `seed`, these make the map again. */
  options?: MapOptions;
}
