/** The options that decide a map's nodes and links. */
import type { Options } from "../../core/options.ts";
import { GENERATOR } from "../../core/pin.ts";
import type { Random } from "../../core/random.ts";
import { flags } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { asInt, asList, type Dictionary, setEntry, type Value } from "../../prelude/values.ts";
import { Bounds } from "../bounds.ts";
import { boundsOf } from "./forms.ts";
import { inKeyOrder } from "./key-order.ts";
import { presetHasBoss } from "./presets.ts";

const TWO_PASS_OPTIONS: readonly string[] = ["width", "widths", "branching"];
const WALK_OPTIONS: readonly string[] = ["walks", "columns"];

export class MapShape {
  readonly floors: int;
  readonly method: string;
  /** Whether the method is `walk`, whose nodes stand on a grid. */
  readonly isGrid: boolean;
  readonly width: Bounds;
  /** The number of nodes on each floor, or an empty list if they are to be drawn. */
  readonly widths: int[] = [];
  readonly branching: float;
  readonly walks: int;
  readonly columns: int;
  readonly hasBoss: boolean;
  starts: int | undefined = undefined;
  /** How many nodes may stand side by side. The picture allows for them all, whatever the seed. */
  slots: int = 0;
  /** For each floor, whether an option gives it a width of its own. */
  readonly isStated: boolean[];
  /** For each floor, the least and the most nodes that the options allow. */
  private readonly allowed: Bounds[] = [];
  /**
   * Two-pass: for each floor, the widths above 1 from which the floors above
   * can be linked. One node can be linked to any floor.
   */
  readonly linkable: Bounds[] = [];
  private readonly options: Options;

  constructor(options: Options, floors: int) {
    this.options = options;
    this.floors = floors;
    this.method = options.text("method");
    this.isGrid = this.method === "walk";
    this.width = boundsOf(options.value("width"));
    this.branching = options.number("branching");
    this.walks = options.whole("walks");
    this.columns = options.whole("columns");
    this.hasBoss = options.has("boss") ? options.flag("boss") : presetHasBoss(options);
    if (options.has("widths")) {
      for (const width of asList(options.value("widths"))) this.widths.push(asInt(width));
    }
    const usual = this.isGrid ? new Bounds(1, Math.min(this.walks, this.columns)) : this.width;
    this.isStated = flags(floors, false);
    for (let floor = 0; floor < floors; floor++) this.allowed.push(usual);
  }

  widthOf(floor: int): Bounds {
    return this.allowed[floor];
  }

  /** Gives a floor a width of its own. */
  state(floor: int, width: Bounds): void {
    this.allowed[floor] = width;
    this.isStated[floor] = true;
  }

  /** The option that decides how wide `floor` is. */
  widthField(floor: int): string[] {
    if (this.widths.length > 0) return ["widths"];
    if (floor === 0 && this.options.has("starts")) return ["starts"];
    if (this.isStated[floor]) return ["widthAt"];
    return [this.isGrid ? "walks" : "width"];
  }

  /** Two-pass: a width for `floor`, above one of `lower` nodes or none. */
  drawWidth(floor: int, lower: int, random: Random): int {
    const linkable = this.linkable[floor];
    const least = Math.max(linkable.least, (lower + 1) >> 1);
    let most = lower > 1 ? Math.min(linkable.most, 2 * lower) : linkable.most;
    // A floor that came to one node by chance is no choke point: the next widens as any other.
    if (lower === 1 && !this.isStated[floor - 1]) most = Math.min(most, least);
    if (least > most) return 1;
    const mayBeOne = this.allowed[floor].least === 1 && (lower <= 2 || this.isStated[floor]);
    if (!mayBeOne) return least === most ? least : random.between(least, most);
    const width = random.between(least - 1, most);
    return width < least ? 1 : width;
  }

  /** Works out `slots`, once every width has been stated. */
  countSlots(): void {
    let widest = this.widths.length === 0 ? this.width.most : 0;
    for (const width of this.allowed) widest = Math.max(widest, width.most);
    this.slots = this.isGrid ? this.columns : widest;
  }

  /** The start of a map's record: the pin, the height and the method, with every default filled in. */
  recordMethod(): Dictionary<Value> {
    const { floors, method, widths, branching, walks, columns } = this;
    const generator = GENERATOR;
    if (this.isGrid) return { generator, floors, method, walks, columns };
    if (widths.length > 0) return { generator, floors, method, widths: widths.slice(), branching };
    return { generator, floors, method, width: this.width.pair(), branching };
  }

  /** Writes the rest of the shape as options. */
  record(recorded: Dictionary<Value>): void {
    const { options, starts } = this;
    if (starts !== undefined) setEntry(recorded, "starts", starts);
    if (options.has("widthAt")) setEntry(recorded, "widthAt", inKeyOrder(options.value("widthAt")));
    setEntry(recorded, "boss", this.hasBoss);
  }
}

/** The options that only `method` takes. */
export function optionsOfMethod(method: string): readonly string[] {
  return method === "walk" ? WALK_OPTIONS : TWO_PASS_OPTIONS;
}

/** The heights that the options themselves allow, by `floors` or by `widths`. */
export function statedFloors(options: Options): Bounds | undefined {
  if (options.has("floors")) return boundsOf(options.value("floors"));
  return options.has("widths") ? boundsOf(asList(options.value("widths")).length) : undefined;
}
