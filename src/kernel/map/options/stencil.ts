import {
  asList,
  asObject,
  type Dictionary,
  getEntry,
  isList,
  isObject,
  namesOf,
  setEntry,
  type Value,
} from "../../prelude/values.ts";

/** Plain data, taken apart once so that many copies can be made of it which share nothing. */
export class Stencil {
  readonly value: Value;
  /** Its key in the object that holds it, or "". */
  private readonly name: string;
  private readonly isList: boolean;
  private readonly isLeaf: boolean;
  /** The items of a list, or the fields of an object. */
  private readonly parts: Stencil[] = [];

  constructor(name: string, value: Value) {
    this.name = name;
    this.value = value;
    this.isList = isList(value);
    this.isLeaf = !this.isList && !isObject(value);
    if (this.isList) {
      for (const item of asList(value)) this.parts.push(new Stencil("", item));
    } else if (!this.isLeaf) {
      const fields = asObject(value);
      for (const key of namesOf(fields)) this.parts.push(new Stencil(key, getEntry(fields, key)));
    }
  }

  /** Gives `fields` a copy of each field of an object. */
  copyInto(fields: Dictionary<Value>): void {
    const { parts } = this;
    for (let at = 0; at < parts.length; at++) {
      const part = parts[at];
      setEntry(fields, part.name, part.isLeaf ? part.value : part.copy());
    }
  }

  /** A copy of a list or an object. */
  copy(): Value {
    if (this.isList) {
      const items: Value[] = [];
      for (const part of this.parts) items.push(part.isLeaf ? part.value : part.copy());
      return items;
    }
    const fields: Dictionary<Value> = {};
    this.copyInto(fields);
    return fields;
  }
}
