/** Takes `generator: 1` out of a file's text. */
import { isScalar, type Pair, visit, type YAMLMap } from "yaml";
import {
  keyOf,
  keysOf,
  lineStart,
  nodesOf,
  type Splice,
  spanOf,
  spliced,
} from "../formats/splices.ts";
import { GENERATOR } from "../kernel/core/pin.ts";

/** Where options lie: at the top, in a stage, or in an override. A room may have any name. */
const OPTIONS_PATH = /^(stages\/(overrides\/\d+\/)?(board|map))?$/;

function isRetiredPin(pair: Pair): boolean {
  const isCurrent = isScalar(pair.value) && Number(pair.value.value) === GENERATOR;
  return keyOf(pair) === "generator" && !isCurrent;
}

/** With its comma, and with its line if nothing else is on it. */
function removalOf(pair: Pair, options: YAMLMap, text: string): Splice[] {
  const { start } = spanOf(pair.key);
  const source = text.slice(start, spanOf(pair.value).end).trimEnd();
  const comma = options.flow ? /^\s*,[ \t]*/.exec(text.slice(start + source.length)) : null;
  const end = start + source.length + (comma?.[0].length ?? 0);
  const position = options.items.indexOf(pair);
  if (options.items.length === 1) return [{ start, end, text: options.flow ? "" : "{}" }];
  const restOfLine = /^[ \t]*(\r?\n|$)/.exec(text.slice(end));
  const line = lineStart(text, start);
  const removal =
    restOfLine !== null && text.slice(line, start).trim() === ""
      ? { start: line, end: end + restOfLine[0].length, text: "" }
      : { start, end, text: "" };
  if (!options.flow || comma !== null) return [removal];
  const earlierComma = text.indexOf(",", spanOf(options.items[position - 1].value).end);
  return [{ start: earlierComma, end: earlierComma + 1, text: "" }, removal];
}

/** A campaign, or a rules or options file, that no longer asks for generator 1. */
export function withoutRetiredPin(text: string): string {
  const splices: Splice[] = [];
  visit(nodesOf(text), {
    Map(_, options, ancestors) {
      const pin = options.items.find(isRetiredPin);
      if (pin === undefined || !OPTIONS_PATH.test(keysOf(ancestors).join("/"))) return;
      splices.push(...removalOf(pin, options, text));
    },
  });
  return spliced(text, splices);
}
