/** The room rules of one map. Here and in the algorithms, a room is its index in order of name. */
import { MOST_FLOORS } from "../../core/limits.ts";
import type { Options } from "../../core/options.ts";
import { ints } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { type Dictionary, setEntry, type Value } from "../../prelude/values.ts";
import { type Bounds, boundsOf, fromBottom } from "../options/forms.ts";

export const NO_ROOM: int = -1;

/** One room's rules, with its floors counted from the bottom. */
export class Room {
  readonly name: string;
  readonly options: Options;
  readonly weight: float;
  readonly minFloor: int;
  readonly maxFloor: int;
  readonly mayRepeat: boolean;
  readonly total: Bounds | undefined;
  readonly perRoute: Bounds | undefined;
  readonly maxGap: int | undefined;

  constructor(name: string, options: Options, floors: int) {
    this.name = name;
    this.options = options;
    this.weight = options.number("weight");
    this.minFloor = options.has("minFloor") ? fromBottom(options.whole("minFloor"), floors) : 0;
    this.maxFloor = options.has("maxFloor")
      ? fromBottom(options.whole("maxFloor"), floors)
      : MOST_FLOORS;
    this.mayRepeat = options.flag("repeat");
    this.total = options.has("total") ? boundsOf(options.value("total")) : undefined;
    this.perRoute = options.has("perRoute") ? boundsOf(options.value("perRoute")) : undefined;
    this.maxGap = options.has("maxGap") ? options.whole("maxGap") : undefined;
  }

  /** The keys that lead to one of the room's options. */
  field(option: string): string[] {
    return ["rooms", this.name, option];
  }
}

export class Rulebook {
  readonly floors: int;
  /** Without the boss, which is outside all rules. */
  readonly names: string[];
  readonly rooms: Room[] = [];
  /** Each floor's room, or `NO_ROOM`. */
  readonly fixed: int[];
  hasDistinctForks: boolean = false;
  /** For each floor, the rooms that it can hold whatever the links are. Planning lists them. */
  readonly choices: int[][] = [];
  /** Each fixed floor's number, as the user or the preset wrote it. */
  private readonly fixedAs: int[];
  /** The option `rooms` with the preset merged in. */
  private readonly merged: Dictionary<Value>;

  constructor(floors: int, names: string[], merged: Dictionary<Value>) {
    this.floors = floors;
    this.names = names;
    this.fixed = ints(floors, NO_ROOM);
    this.fixedAs = ints(floors, 0);
    this.merged = merged;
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
    setEntry(recorded, "distinctForks", this.hasDistinctForks);
  }
}
