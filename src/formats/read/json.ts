import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { MOST_NESTING } from "../../kernel/core/limits.ts";
import { invalid, type Reason, say } from "../voice.ts";
import { withoutStrings, withPlainSpaces } from "./decode.ts";
import { tooDeep } from "./refusal.ts";

/** Comments and code fences are no JSON, but the message about them should be JSON's. */
const PREAMBLE = /^(\s*((\/\/|```).*\n|\/\*[\s\S]*?\*\/))*\s*/;
export const OBJECT_OPENING = /^\{\s*(["']|\w+\s*:|\/[/*]|\}?\s*$)/;
const ARRAY_OPENING = /^\[\s*(["\d-]|[[{]\s*["'\d\s[n-]|\[?\]{0,2}\s*$)/;
const OPENING_LENGTH = 4096;
/** By the parser's name for the fault. */
const CAUSES: Record<string, [Reason, string?]> = {
  ColonExpected: ["json-mark-expected", ":"],
  CommaExpected: ["json-mark-expected", ","],
  CloseBraceExpected: ["json-mark-expected", "}"],
  CloseBracketExpected: ["json-mark-expected", "]"],
  UnexpectedEndOfString: ["json-mark-expected", '"'],
  PropertyNameExpected: ["json-name-expected"],
  ValueExpected: ["json-value-expected"],
  InvalidCommentToken: ["json-comment"],
};

/** Whether a file is meant as JSON. A packed board may begin with a bracket for a tile. */
export function looksLikeJson(text: string, openings = [OBJECT_OPENING, ARRAY_OPENING]): boolean {
  return openings.some((it) => it.test(text.slice(0, OPENING_LENGTH).replace(PREAMBLE, "")));
}

/** Whether a file whose first line is this has one document a line. */
export function opensJsonLines(line: string): boolean {
  return /^\s*\{\s*"[^"]*"\s*:.*\}\s*$/s.test(line) && openBrackets(line) === 0;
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
    const [reason, mark] = CAUSES[error && printParseErrorCode(error)] ?? ["json-stray-text"];
    throw invalid("invalid-json", { line, cause: say(reason, { mark }) });
  }
}

/** How many brackets are still open at the end of the text. Refuses nesting past the limit. */
export function openBrackets(text: string): number {
  let depth = 0;
  // A string that is left open runs to the end of its line.
  const syntax = withoutStrings(text).replace(/".*/g, "");
  for (const [bracket] of syntax.matchAll(/[[\]{}]/g)) {
    depth = "[{".includes(bracket) ? depth + 1 : Math.max(0, depth - 1);
    if (depth > MOST_NESTING) throw tooDeep();
  }
  return depth;
}
