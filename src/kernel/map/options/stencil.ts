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
  /** Its key in the object that holds it, or "". */
  private readonly name: string;
  private readonly value: Value;
  private readonly isList: boolean;
  /** The items of a list, or the fields of an object. */
  private parts: Stencil[] | undefined = undefined;

  constructor(name: string, value: Value) {
    this.name = name;
    this.value = value;
    this.isList = isList(value);
    if (!this.isList && !isObject(value)) return;
    const parts: Stencil[] = [];
    if (this.isList) {
      for (const item of asList(value)) parts.push(new Stencil("", item));
    } else {
      const fields = asObject(value);
      for (const key of namesOf(fields)) parts.push(new Stencil(key, getEntry(fields, key)));
    }
    this.parts = parts;
  }

  copy(): Value {
    const { parts } = this;
    if (parts === undefined) return this.value;
    if (this.isList) {
      const items: Value[] = [];
      for (const part of parts) items.push(part.copy());
      return items;
    }
    const fields: Dictionary<Value> = {};
    for (const part of parts) {
      setEntry(fields, part.name, part.parts === undefined ? part.value : part.copy());
    }
    return fields;
  }
}
