import { type int, quotient } from "../prelude/numbers.ts";
import { joinTexts, numberText, splitText } from "../prelude/text.ts";
import {
  asFlag,
  asFloat,
  asList,
  asObject,
  asText,
  type Dictionary,
  fieldOf,
  getEntry,
  isFlag,
  isList,
  isNumber,
  isObject,
  isText,
  type Value,
} from "../prelude/values.ts";
import { quote, showField } from "./quote.ts";
import type { Phrase } from "./refusal.ts";

/**
 * Puts phrases into the sentences of one language. In a sentence, `{{name}}` stands for a detail:
 * a phrase is worded in turn, and a list's items are joined by commas. A style may follow a colon.
 * With no name, as in `{{:minFloor}}`, the gap stands for that option, or for its label.
 *
 * | Style | Shows |
 * | --- | --- |
 * | `quote` | A user's value, with its text in quotes and a list in brackets. |
 * | `field` | The keys that lead to an option, as `rooms.elite.perRoute[0]`. |
 * | `fields` | A list of such options, as alternatives. |
 * | `option` | The name of an option, or its label. |
 * | `index` | A cell, row, column or node id, or a list of them, as the runtime counts. |
 * | `share` | A number from 0 to 1, with two decimals. |
 * | `#tile` | A count and an English noun: `1 tile`, `2 tiles`. |
 */
export class Wording {
  private readonly tables: readonly Dictionary<string>[];
  private readonly origin: int;
  private readonly labels: Dictionary<string>;

  /**
   * @param origin The number of the first cell, row, column and node: 1 in Lua, and otherwise 0.
   * @param labels What to call some options, by the name that they would otherwise be shown as.
   */
  constructor(tables: readonly Dictionary<string>[], origin: int, labels: Dictionary<string>) {
    this.tables = tables;
    this.origin = origin;
    this.labels = labels;
  }

  knows(reason: string): boolean {
    return this.sentenceOf(reason) !== undefined;
  }

  word(phrase: Phrase): string {
    return this.fill(phrase.reason, phrase.details);
  }

  private sentenceOf(reason: string): string | undefined {
    for (const table of this.tables) {
      const sentence = getEntry(table, reason);
      if (sentence !== undefined) return sentence;
    }
    return undefined;
  }

  private fill(reason: string, details: Dictionary<Value>): string {
    const pieces = splitText(this.sentenceOf(reason) ?? reason, "{{");
    let filled = pieces[0];
    for (let at = 1; at < pieces.length; at++) {
      const gapAndRest = splitText(pieces[at], "}}");
      const nameAndStyle = splitText(gapAndRest[0], ":");
      const style = nameAndStyle.length > 1 ? nameAndStyle[1] : "";
      const name = nameAndStyle[0];
      const shown = name === "" ? this.labelOf(style) : this.show(getEntry(details, name), style);
      filled = `${filled}${shown}${joinTexts(gapAndRest.slice(1), "}}")}`;
    }
    return filled;
  }

  private show(detail: Value, style: string): string {
    const isQuoted = style === "quote" || style === "index";
    if (style === "option") return this.labelOf(asText(detail));
    if (isText(detail)) return isQuoted ? quote(asText(detail)) : asText(detail);
    if (isNumber(detail)) return this.showNumber(detail, style);
    if (isFlag(detail)) return asFlag(detail) ? "true" : "false";
    if (isList(detail)) return this.showList(asList(detail), style);
    if (!isObject(detail)) return "null";
    return this.fill(asText(fieldOf(detail, "reason")), asObject(fieldOf(detail, "details")));
  }

  private showNumber(detail: Value, style: string): string {
    const amount = asFloat(detail);
    if (style === "index") return numberText(amount + this.origin);
    if (style === "share") {
      const hundredths = Math.round(amount * 100);
      return `${quotient(hundredths, 100)}.${quotient(hundredths, 10) % 10}${hundredths % 10}`;
    }
    const noun = splitText(style, "#");
    if (noun.length === 1) return numberText(amount);
    return `${numberText(amount)} ${noun[1]}${amount === 1 ? "" : "s"}`;
  }

  private showList(items: readonly Value[], style: string): string {
    const itemStyle = style === "fields" ? "field" : style;
    const shown: string[] = [];
    for (const item of items) shown.push(this.show(item, itemStyle));
    if (style === "quote") return `[${joinTexts(shown, ", ")}]`;
    if (style !== "field") {
      return joinTexts(shown, this.fill(style === "fields" ? "list-or" : "list-comma", {}));
    }
    return this.labelOf(showField(shown));
  }

  private labelOf(name: string): string {
    return getEntry(this.labels, name) ?? name;
  }
}
