import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { MOST_NESTING } from "../../kernel/core/limits.ts";
import type { Phrase } from "../../library/error.ts";
import { invalid, say } from "../voice.ts";
import { withPlainSpaces } from "./decode.ts";
import { tooDeep } from "./refusal.ts";

/** Comments and code fences are no JSON, but the message about them should be JSON's. */
const PREAMBLE = /^(\s*((\/\/|```).*\n|\/\*[\s\S]*?\*\/))*\s*/;
const OBJECT_OPENING = /^\{\s*(["']|\w+\s*:|\/[/*]|\}\s*$)/;
const ARRAY_OPENING = /^\[\s*(["\d-]|[[{]\s*["'\d\s[n-]|\[?\]\]?\s*$)/;
const OPENING_LENGTH = 4096;
const MISSING_MARKS: Record<string, string> = {
  ColonExpected: ":",
  CommaExpected: ",",
  CloseBraceExpected: "}",
  CloseBracketExpected: "]",
  UnexpectedEndOfString: '"',
};

/** Whether a file is meant as JSON. A packed board may begin with a bracket for a tile. */
export function looksLikeJson(text: string): boolean {
  const opening = text.slice(0, OPENING_LENGTH).replace(PREAMBLE, "");
  return OBJECT_OPENING.test(opening) || ARRAY_OPENING.test(opening);
}

/** Whether a file whose first line is this has one document a line. */
export function opensJsonLines(line: string): boolean {
  return (
    /^\s*\{\s*"[^"]*"\s*:/.test(line) && line.trimEnd().endsWith("}") && openBrackets(line) === 0
  );
}

/** @param firstLine The number in its file of the text's first line. */
export function parseJson(text: string, firstLine = 1): unknown {
  // Parsers recurse, so deep nesting is refused before any of them meets it.
  openBrackets(text);
  try {
    return JSON.parse(withPlainSpaces(text));
  } catch {
    // Engines do not all say where the fault is.
    const faults: ParseError[] = [];
    parse(withPlainSpaces(text), faults, { disallowComments: true });
    const { offset = 0, error } = faults[0] ?? {};
    const line = firstLine + text.slice(0, offset).split("\n").length - 1;
    throw invalid("invalid-json", { line, cause: causeOf(error && printParseErrorCode(error)) });
  }
}

/** @param fault The parser's name for it. */
function causeOf(fault = ""): Phrase {
  if (fault in MISSING_MARKS) return say("json-mark-expected", { mark: MISSING_MARKS[fault] });
  if (fault === "PropertyNameExpected") return say("json-name-expected");
  if (fault === "ValueExpected") return say("json-value-expected");
  return say(fault.includes("Comment") ? "json-comment" : "json-stray-text");
}

/** How many brackets are still open at the end of the text. Refuses nesting past the limit. */
export function openBrackets(text: string): number {
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString && character === "\\") at++;
    else if (isInString) isInString = character !== "\n";
    else if (character === "[" || character === "{") depth++;
    else if (character === "]" || character === "}") depth = Math.max(0, depth - 1);
    if (depth > MOST_NESTING) throw tooDeep();
  }
  return depth;
}
