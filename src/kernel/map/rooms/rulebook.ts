/** The room rules of one map. Here and in the algorithms, a room is its index in order of name. */
import { glimpse } from "../../core/glimpse.ts";
import type { Options } from "../../core/options.ts";
import { invalid, type Refusal } from "../../core/refusal.ts";
import { suggest } from "../../core/suggest.ts";
import { flags, ints } from "../../prelude/lists.ts";
import { type float, type int, MOST_INT } from "../../prelude/numbers.ts";
import { type Dictionary, getEntry, namesOf, setEntry, type Value } from "../../prelude/values.ts";
import { Bounds } from "../bounds.ts";
import { fromBottom, readFloorRange } from "../options/forms.ts";
import type { SpanCount } from "../options/spans.ts";
import { Stencil } from "../options/stencil.ts";
import { refuseHeavyData } from "./node-data.ts";
import type { Variant } from "./variant.ts";

export const NO_ROOM: int = -1;

export const NO_POOL: int = -1;

/** Each room's weight on some floors. */
export interface Pool {
  weights: float[];
  isOneFloor: boolean;
  field: string[];
}

/** One room's rules, with its floors counted from the bottom. */
export class Room {
  /** Its place in the book, or `NO_ROOM` for the boss. */
  readonly index: int;
  readonly name: string;
  readonly weight: float;
  readonly minFloor: int;
  readonly maxFloor: int;
  /** Its value is absent if the room has none. */
  readonly data: Stencil;
  // The rest is what its rules tell each other. Each is set by its rule's module.
  mayRepeat: boolean = true;
  maxStreak: int = MOST_INT;
  /** How many other nodes must lie between two of the room. */
  spacing: int = 0;
  /** The option that does most to keep the room's nodes apart, or "". */
  thinning: string = "";
  total: Bounds | undefined = undefined;
  perRoute: Bounds | undefined = undefined;
  maxGap: int | undefined = undefined;
  perFloor: Bounds | undefined = undefined;
  readonly perRouteIn: SpanCount[] = [];
  /** `someRoute`: its `atMost` and its `atLeast`. */
  safeRoute: int = MOST_INT;
  greedyRoute: int = 0;
  readonly notAfter: int[] = [];
  after: int = NO_ROOM;
  readonly variants: Variant[] = [];
  variantGap: int = 0;

  constructor(index: int, name: string, options: Options, floors: int) {
    const { least, most } = readFloorRange(options, floors);
    this.index = index;
    this.name = name;
    this.weight = options.number("weight");
    this.minFloor = least;
    this.maxFloor = most;
    this.data = new Stencil("", options.given("data"));
  }

  keepApart(spacing: int, option: string): void {
    if (this.thinning !== "" && spacing <= this.spacing) return;
    this.spacing = spacing;
    this.thinning = option;
  }

  /** The keys that lead to one of the room's options. */
  field(option: string): string[] {
    return ["rooms", this.name, option];
  }

  /** @param places The most nodes that the map may have. */
  refuseData(places: int): Refusal | undefined {
    let refusal = refuseHeavyData(this.data.value, this.field("data"), places);
    for (const variant of this.variants) {
      const field = ["rooms", this.name, "variants", variant.name, "data"];
      refusal = refusal ?? refuseHeavyData(variant.data.value, field, places);
    }
    return refusal;
  }

  /** How many `perRouteIn` alone makes a route pass on the floors of `within`, from `floor` up. */
  owedOn(floor: int, within: Bounds): int {
    const from = Math.max(floor, within.least);
    let most = 0;
    for (const count of this.perRouteIn) {
      const { span, bounds } = count;
      if (span.least >= from && span.most <= within.most) most = Math.max(most, bounds.least);
    }
    return most;
  }
}

export class Rulebook {
  readonly floors: int;
  /** Without the boss, which is outside all rules. */
  readonly names: string[];
  readonly rooms: Room[] = [];
  /** Each floor's room, or `NO_ROOM`. */
  readonly fixed: int[];
  /** The options in force that state a rule of the whole map. */
  readonly mapRules: Dictionary<Value> = { distinctForks: false };
  /** For each room, whether `distinctForks` holds for it. */
  readonly isForkShy: boolean[];
  /** The boss, if the options speak of it. Only its variants and data count. */
  boss: Room | undefined = undefined;
  /** Whether any room gives its nodes a variant or data. */
  isFurnished: boolean = false;
  readonly pools: Pool[] = [];
  /** Each floor's place in `pools`, if it has one. */
  readonly poolIndex: int[];
  /** For each floor, the rooms that it can hold whatever the links are. Planning lists them. */
  readonly choices: int[][] = [];
  /** Each fixed floor's number, as the user or the preset wrote it. */
  private readonly fixedAs: int[];
  /** The option `rooms` with the preset merged in. */
  private readonly merged: Dictionary<Value>;

  constructor(floors: int, names: string[], merged: Dictionary<Value>) {
    this.floors = floors;
    this.names = names;
    this.isForkShy = flags(names.length, false);
    this.poolIndex = ints(floors, NO_POOL);
    this.fixed = ints(floors, NO_ROOM);
    this.fixedAs = ints(floors, 0);
    this.merged = merged;
  }

  allFloors(): Bounds {
    return new Bounds(0, this.floors - 1);
  }

  /** The room that the option at `field` names. */
  findRoom(name: string, field: string[]): int | Refusal {
    const room = this.names.indexOf(name);
    if (room >= 0) return room;
    const advice = suggest(name, this.names);
    return invalid("no-such-room", { field, room: glimpse(name), advice }, [field]);
  }

  holdsOnly(floor: int, room: int): boolean {
    return this.choices[floor].length === 1 && this.choices[floor][0] === room;
  }

  /** Takes a room from a floor's choices, unless it is the last. */
  bar(floor: int, room: int): void {
    const others: int[] = [];
    for (const other of this.choices[floor]) {
      if (other !== room) others.push(other);
    }
    if (others.length > 0) this.choices[floor] = others;
  }

  poolOn(floor: int): Pool | undefined {
    const index = this.poolIndex[floor];
    return index === NO_POOL ? undefined : this.pools[index];
  }

  weightOn(floor: int, room: int): float {
    const index = this.poolIndex[floor];
    return index === NO_POOL ? this.rooms[room].weight : this.pools[index].weights[room];
  }

  roomsWithVariants(): Room[] {
    const { boss } = this;
    const varied: Room[] = [];
    for (const room of this.rooms) {
      if (room.variants.length > 0) varied.push(room);
    }
    if (boss !== undefined && boss.variants.length > 0) varied.push(boss);
    return varied;
  }

  /** The option that says which rooms `floor` is offered. */
  choiceField(floor: int): string[] {
    if (this.fixed[floor] !== NO_ROOM) return this.fixedField(floor);
    const pool = this.poolOn(floor);
    return pool === undefined ? ["rooms"] : pool.field;
  }

  /** Fixes a floor, which may be counted from the top, or frees it with `NO_ROOM`. */
  fix(written: int, room: int): void {
    const floor = fromBottom(written, this.floors);
    this.fixed[floor] = room;
    this.fixedAs[floor] = written;
  }

  /** The option that fixes `floor`. */
  fixedField(floor: int): string[] {
    return ["fixed", `${this.fixedAs[floor]}`];
  }

  /** Writes the rules as options that need no preset. */
  record(recorded: Dictionary<Value>): void {
    const fixed: Dictionary<Value> = {};
    for (let floor = 0; floor < this.floors; floor++) {
      const room = this.fixed[floor];
      if (room !== NO_ROOM) setEntry(fixed, `${this.fixedAs[floor]}`, this.names[room]);
    }
    setEntry(recorded, "rooms", this.merged);
    setEntry(recorded, "fixed", fixed);
    for (const name of namesOf(this.mapRules)) {
      setEntry(recorded, name, getEntry(this.mapRules, name));
    }
  }
}
