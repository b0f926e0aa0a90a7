/** What every rule is made of. Each is one module of `rules/`, named in `rule-list.ts`. */

import { showField } from "../../core/quote.ts";
import { impossible, type Problem, type Refusal } from "../../core/refusal.ts";
import type { Entry } from "../../core/schema.ts";
import { type Dictionary, setEntry, type Value } from "../../prelude/values.ts";
import type { MapShape } from "../options/shape.ts";
import type { Ascent, Guide } from "./ascent.ts";
import type { Filling } from "./filling.ts";
import type { Room, Rulebook } from "./rulebook.ts";

/** A book, with the rules that its options put in force. */
export class RuleSet {
  readonly book: Rulebook;
  /** The search and `checkMap` both judge by these. */
  readonly rules: Rule[] = [];
  readonly proofs: Proof[] = [];

  constructor(book: Rulebook) {
    this.book = book;
  }
}

/** An option that states a rule for one room. */
export interface RoomOption {
  entry(): Entry;
  /** Adds to the set what the option says, where the room has it. */
  read(set: RuleSet, room: Room, value: Value): Refusal | undefined;
}

/** An option that states a rule for the whole map. */
export interface MapOption {
  entry(): Entry;
  /** Adds to the set what the option says. `null` and `false` never reach it. */
  read(set: RuleSet, value: Value): Refusal | undefined;
}

/** A rule in force. Plans are shared, so it keeps no state: that is for its guide. */
export interface Rule {
  /** The option that states the rule. */
  field(book: Rulebook): string[];
  /** The exact check: adds a problem for each way in which the map breaks the rule. */
  check(filling: Filling, problems: Problem[]): void;
  /**
   * Makes the rule known to the search. With no guide, what it bars in `ascent` must be enough to
   * keep it, as the search then leaves out its check.
   */
  guide(ascent: Ascent): Guide | undefined;
}

/** What follows from one rule by itself, before any link is drawn. */
export interface Proof {
  /** Narrows the book's `choices`, or shows that no map keeps the rule. */
  prove(shape: MapShape, book: Rulebook): Refusal | undefined;
}

/** A proof that no map keeps the rules in `fields`, which its sentence lists as the way out. */
export function clash(reason: string, details: Dictionary<Value>, fields: string[][]): Refusal {
  const distinct: string[][] = [];
  const shown: string[] = [];
  for (const field of fields) {
    const name = showField(field);
    if (shown.indexOf(name) >= 0) continue;
    shown.push(name);
    distinct.push(field);
  }
  setEntry(details, "fields", distinct);
  return impossible(reason, details, distinct);
}
