/** Rules and campaign files: YAML, of which JSON is a part. */
import { type Document, isScalar, LineCounter, parseDocument, Scalar, visit } from "yaml";
import { LIMITS } from "../../core/limits.ts";
import { parse } from "../../core/schema.ts";
import { show } from "../../core/wording.ts";
import type { MapOptions } from "../../library/map/types.ts";
import { mapOptionsSchema } from "../../map/option-schema.ts";
import type { Campaign } from "../../pack/types.ts";
import { isRecord } from "../level.ts";
import { decode, type Source } from "./decode.ts";
import { faultOnLine, pastLimit, tooDeep, unreadable } from "./refusal.ts";

/** Options that are text even when they look like a number: `seed: 007` is not seed 7. */
const TEXT_KEYS = ["seed", "name", "label", "icon", "color"];
const COMMENTS = /(^|\s)#.*/g;
const MOST_RULE_ENTRIES = 10_000;
const DEEP_OPENING = new RegExp(`(?:[[{]\\s*|- +){${LIMITS.nesting + 1}}`);
const FULL_WIDTH_PUNCTUATION = /[，：；【】｛｝“”\u3000\u00a0]/;

/** Reads a rules file: the options of `generateMap`, in YAML or JSON. */
export function readRules(source: Source): MapOptions {
  const text = decode(source);
  // YAML is slow to parse, so a file with more entries than any rules have is refused unparsed.
  if (text.replace(COMMENTS, "").split(/[,:]|- /, MOST_RULE_ENTRIES).length === MOST_RULE_ENTRIES) {
    throw pastLimit(`${LIMITS.roomTypes} rooms and ${LIMITS.floors} floors`);
  }
  return parse(mapOptionsSchema, readSettings(text, "floors: 15"), "the rules");
}

/** Reads a campaign in YAML or JSON. Its stages are checked when it is planned or generated. */
export function readCampaign(source: Source): Campaign {
  return readSettings(decode(source), "stages:") as unknown as Campaign;
}

function readSettings(text: string, example: string): Record<string, unknown> {
  const settings = parseYaml(text);
  if (!isRecord(settings)) {
    const found = settings === null ? "it is empty" : `it holds only ${show(settings)}`;
    throw unreadable(
      `${found}: write one setting a line, such as "${example}", with a plain colon and a space`,
    );
  }
  checkDepth(settings, 1);
  // Editors read this key to find the JSON Schema.
  delete settings.$schema;
  return settings;
}

function parseYaml(text: string): unknown {
  if (DEEP_OPENING.test(text)) throw tooDeep();
  const lineCounter = new LineCounter();
  const options = { lineCounter, merge: true, prettyErrors: false, stringKeys: true };
  const document = parseDocument(text, options);
  const [fault] = document.errors.concat(document.warnings);
  if (fault?.code === "RESOURCE_EXHAUSTION") throw tooDeep();
  if (fault !== undefined) {
    const { line } = lineCounter.linePos(fault.pos[0]);
    const nearby = text.split("\n", line + 1).slice(Math.max(0, line - 2));
    const stray = FULL_WIDTH_PUNCTUATION.exec(nearby.join(""));
    const advice = stray
      ? `type the ${stray[0].trim() ? show(stray[0]) : "special space"} near it in plain ASCII`
      : "mend it";
    const cause = fault.code === "MULTIPLE_DOCS" ? "a second document begins" : fault.message;
    throw faultOnLine(line, `is not valid YAML or JSON (${cause}): ${advice}`);
  }
  try {
    keepWhatWasTyped(document, lineCounter);
    return document.toJS();
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep();
    if (!(error instanceof Error) || error.name === "PathloomError") throw error;
    if (/alias count/i.test(error.message)) throw pastLimit("100 uses of one alias");
    throw unreadable(`it is not valid YAML (${error.message}): mend it`);
  }
}

/** Undoes the readings of YAML that a designer would not expect. */
function keepWhatWasTyped(document: Document, lineCounter: LineCounter): void {
  visit(document, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || !isScalar(value) || value.type !== Scalar.PLAIN) return;
      const isText = TEXT_KEYS.includes(String(key.value));
      if (isText && typeof value.value === "number") value.value = value.source;
      if (key.value !== "color" || value.value !== null || !value.comment) return;
      const { line } = lineCounter.linePos(key.range?.[0] ?? 0);
      throw faultOnLine(line, 'has a color that begins with "#", which starts a comment: quote it');
    },
    Seq(_, list) {
      if (!list.flow) return;
      list.items = list.items.flatMap((item) => {
        if (!isScalar(item) || item.type !== Scalar.PLAIN || !item.source?.includes("，"))
          return item;
        const parts = item.source.split("，").map((part) => part.trim());
        return parts.map((part) => new Scalar(/^-?\d+(\.\d+)?$/.test(part) ? Number(part) : part));
      });
    },
  });
}

function checkDepth(value: unknown, depth: number): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > LIMITS.nesting) throw tooDeep();
  for (const inner of Object.values(value)) checkDepth(inner, depth + 1);
}
