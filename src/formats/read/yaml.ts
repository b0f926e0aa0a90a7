/** YAML, of which JSON is a part. */
import * as yaml from "yaml";
import { MOST_NESTING } from "../../kernel/core/limits.ts";
import { PathloomError, type Phrase } from "../../library/error.ts";
import { printable } from "../characters.ts";
import { invalid, say } from "../voice.ts";
import { MOST_ALIAS_USES, MOST_ALIASED_VALUES } from "./limits.ts";
import { pastLimit, tooDeep } from "./refusal.ts";

/** Options that are text even when they look like a number: `seed: 007` is not seed 7. */
export const TEXT_KEYS = ["seed", "name", "label", "icon", "color"];
const DEEP_OPENING = new RegExp(`(?:[[{]\\s*|- +){${MOST_NESTING + 1}}`);
const FULL_WIDTH_PUNCTUATION = /[，：；【】｛｝“”\u3000\u00a0]/;
const LONGEST_CAUSE = 200;

export function parseYaml(text: string): unknown {
  if (DEEP_OPENING.test(text)) throw tooDeep();
  const lineCounter = new yaml.LineCounter();
  const options = { lineCounter, merge: true, prettyErrors: false, stringKeys: true };
  const document = yaml.parseDocument(text, options);
  const [fault] = document.errors.concat(document.warnings);
  if (fault?.code === "RESOURCE_EXHAUSTION") throw tooDeep();
  if (fault !== undefined) {
    const { line } = lineCounter.linePos(fault.pos[0]);
    throw invalid("broken-yaml", { line, cause: causeOf(fault), advice: adviceNear(line, text) });
  }
  try {
    checkSize(document);
    keepWhatWasTyped(document, lineCounter);
    // The parser's own count multiplies the uses of nested aliases, and so refuses modest files.
    return document.toJS({ maxAliasCount: -1 });
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep();
    if (!(error instanceof Error) || error instanceof PathloomError) throw error;
    throw invalid("unusable-yaml", { cause: printable(error.message.slice(0, LONGEST_CAUSE)) });
  }
}

/** The commonest faults have words of ours, and the rest the parser's, which are English alone. */
function causeOf({ code, message }: yaml.YAMLError): Phrase {
  if (code === "MULTIPLE_DOCS") return say("yaml-second-document");
  if (code === "DUPLICATE_KEY") return say("yaml-repeated-key");
  return say("yaml-parser", { words: printable(message.slice(0, LONGEST_CAUSE)) });
}

function adviceNear(line: number, text: string): Phrase {
  const nearby = text.split("\n", line + 1).slice(Math.max(0, line - 2));
  const character = FULL_WIDTH_PUNCTUATION.exec(nearby.join(""))?.[0];
  if (character === undefined) return say("yaml-mend");
  return character.trim() === "" ? say("yaml-retype-space") : say("yaml-retype", { character });
}

function isPlain(node: unknown): node is yaml.Scalar {
  return yaml.isScalar(node) && node.type === "PLAIN";
}

/** Undoes the readings of YAML that a designer would not expect. */
function keepWhatWasTyped(document: yaml.Document, lineCounter: yaml.LineCounter): void {
  yaml.visit(document, {
    Pair(_, { key, value }) {
      if (!yaml.isScalar(key) || !isPlain(value)) return;
      const isText = TEXT_KEYS.includes(String(key.value));
      if (isText && typeof value.value === "number") value.value = value.source;
      if (key.value !== "color" || value.value !== null || !value.comment) return;
      const { line } = lineCounter.linePos(key.range?.[0] ?? 0);
      throw invalid("color-is-comment", { line });
    },
    Seq(_, list) {
      if (!list.flow) return;
      list.items = list.items.flatMap((item) => {
        if (!isPlain(item) || !item.source?.includes("，")) return item;
        const parts = item.source.split("，").map((part) => part.trim());
        return parts.map((it) => document.createNode(/^-?\d+(\.\d+)?$/.test(it) ? +it : it));
      });
    },
  });
}

/** A few lines can stand for billions of values, so the aliases are walked before they are used. */
function checkSize(document: yaml.Document): void {
  const [anchors, targets] = [new Map<string, unknown>(), new Map<unknown, unknown>()];
  yaml.visit(document, {
    Alias: (_, alias) => void targets.set(alias, anchors.get(alias.source)),
    Value: (_, node) => void (node.anchor && anchors.set(node.anchor, node)),
  });
  let [uses, values] = [0, 0];
  function walk(node: unknown, depth: number): void {
    if (yaml.isAlias(node)) uses++;
    if (uses > MOST_ALIAS_USES || (++values > MOST_ALIASED_VALUES && uses > 0)) {
      throw pastLimit("limit-of-aliases", { uses: MOST_ALIAS_USES, values: MOST_ALIASED_VALUES });
    }
    const whole = targets.get(node) ?? node;
    if (!yaml.isCollection(whole)) return;
    if (depth > MOST_NESTING) throw tooDeep();
    for (const item of whole.items) walk(yaml.isPair(item) ? item.value : item, depth + 1);
  }
  walk(document.contents, 1);
}
