/** A stage's `board` or `map`. Its schema tells a ramp from names that a user chose. */
import { glimpse } from "../core/glimpse.ts";
import { MOST_NESTING } from "../core/limits.ts";
import { invalid, Refusal, tooLarge } from "../core/refusal.ts";
import { anything, type Schema } from "../core/schema.ts";
import type { float, int } from "../prelude/numbers.ts";
import { fieldOf, isList, isObject, isText, type Value } from "../prelude/values.ts";
import { copyWithout } from "./fields.ts";
import { SMOOTHLY } from "./ramp.ts";
import { fixedSchedule, Schedule } from "./schedule.ts";
import { listsCycle, readCycle, readParts, readRamp, type ScheduleReader } from "./varying.ts";

/** These add or take away tiles, whose number must stay even. */
const COUNTS_OF_TILES: readonly string[] = ["walls", "gaps", "stacks", "counts"];

function formsOfSchema(schema: Schema): readonly Schema[] {
  return schema.kind === "either" ? schema.parts : [schema];
}

function schemaOfPart(schema: Schema, whole: Value, name: string): Schema {
  for (const form of formsOfSchema(schema)) {
    if (form.kind === "list" && !isObject(whole)) return form.parts[0];
    if (form.kind === "dictionary") return form.parts[1];
    for (const entry of form.entries) {
      if (entry.name === name) return entry.schema;
    }
  }
  return anything();
}

function holdsNames(schema: Schema): boolean {
  for (const form of formsOfSchema(schema)) {
    if (form.kind === "dictionary") return true;
  }
  return false;
}

function takesFractions(schema: Schema): boolean {
  for (const part of schema.parts) {
    if (takesFractions(part)) return true;
  }
  return schema.kind === "number";
}

export function refuseUnread(path: Value, field: string[]): Refusal {
  return invalid("file-not-read", { field, path: glimpse(path) }, [field]);
}

/** Reads options in which any part may be a ramp or a cycle. */
export class OptionsReader implements ScheduleReader {
  private readonly schema: Schema;
  /** Where the options lie in the stage. */
  private readonly top: string[];
  /** Where this part lies in the options. */
  private readonly path: string[];
  private readonly depth: int;

  constructor(schema: Schema, top: string[], path: string[], depth: int) {
    this.schema = schema;
    this.top = top;
    this.path = path;
    this.depth = depth;
  }

  read(given: Value): Schedule | Refusal {
    if (!isObject(given) && !isList(given)) return fixedSchedule(given);
    if (this.depth > MOST_NESTING) {
      const option = this.top.concat(this.path.slice(0, 1));
      return tooLarge("stage-too-deep", { field: option, most: MOST_NESTING }, [option]);
    }
    if (!isObject(given)) return readParts(given, this);
    const field = this.top.concat(this.path);
    // A room or a variant may have any name, `from` and `cycle` included, but is never a list.
    const isNamed = holdsNames(this.schema);
    const isCycle = isNamed ? listsCycle(given) : fieldOf(given, "cycle") !== undefined;
    if (isCycle) return readCycle(given, field, this.again());
    if (isNamed) return readParts(given, this);
    const file = fieldOf(given, "file");
    if (isText(file)) return refuseUnread(file, field.concat(["file"]));
    if (this.path.length === 0 && isObject(file)) return this.overRules(given, file);
    const isRamp = fieldOf(given, "from") !== undefined || fieldOf(given, "to") !== undefined;
    return isRamp ? readRamp(given, field, this.usualStep()) : readParts(given, this);
  }

  within(whole: Value, name: string): ScheduleReader {
    const schema = schemaOfPart(this.schema, whole, name);
    return new OptionsReader(schema, this.top, this.path.concat([name]), this.depth + 1);
  }

  private again(): ScheduleReader {
    return new OptionsReader(this.schema, this.top, this.path, this.depth + 1);
  }

  private usualStep(): float {
    if (takesFractions(this.schema)) return SMOOTHLY;
    return this.path.length > 0 && COUNTS_OF_TILES.indexOf(this.path[0]) >= 0 ? 2 : 1;
  }

  /** A map's options over those of its rules file, which a reader has put in place of the path. */
  private overRules(given: Value, rules: Value): Schedule | Refusal {
    const under = this.again().read(rules);
    if (under instanceof Refusal) return under;
    const over = this.again().read(copyWithout(given, ["file"]));
    if (over instanceof Refusal) return over;
    const layers = new Schedule("layers");
    layers.addItem(under);
    layers.addItem(over);
    return layers;
  }
}
