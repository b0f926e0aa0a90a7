/** What the command says, as phrases, and the language in which this run words them. */
import { type Describable, describe, type Language } from "../formats/describe.ts";
import type { Schema } from "../kernel/core/schema.ts";
import { type ErrorCode, PathloomError, type Phrase } from "../library/error.ts";
import { Voice } from "../library/voice.ts";
import type { CLI } from "../sentences/en/cli.ts";
import { ENGLISH } from "../sentences/en/index.ts";
import type { MAP } from "../sentences/en/map.ts";
import type { UPGRADE } from "../sentences/en/upgrade.ts";

export type Reason = keyof typeof CLI | keyof typeof MAP | keyof typeof UPGRADE;
type Details = Phrase["details"];

/** A refusal as plain data, which can cross from one thread to another. */
export interface Refused {
  code: ErrorCode;
  cause: Phrase;
}

const MOST_NAMED = 8;

const voice = new Voice(ENGLISH);
const localLanguage = languageOf(process.env);
let chosenLanguage: Language | undefined;

/** The first of the locale's variables that is set decides, in the order that POSIX gives. */
function languageOf({ LC_ALL, LC_MESSAGES, LANG }: NodeJS.ProcessEnv): Language {
  return /^zh(?![a-z])/i.test(LC_ALL || LC_MESSAGES || LANG || "") ? "zh" : "en";
}

export function chooseLanguage(language: Language): void {
  chosenLanguage = language;
}

/** Only `--lang` sets the words inside a picture, so that a build is the same on every machine. */
export function fileLanguage(): Language | undefined {
  return chosenLanguage;
}

export function phrase(reason: Reason, details: Details = {}): Phrase {
  return { reason, details };
}

export function word(said: Describable | string): string {
  return typeof said === "string" ? said : describe(said, chosenLanguage ?? localLanguage);
}

export function sentence(reason: Reason, details: Details = {}): string {
  return word(phrase(reason, details));
}

/** The first few of a list, and how many more it has. */
export function firstFew(names: readonly string[]): Phrase | string[] {
  const named = names.slice(0, MOST_NAMED);
  const more = names.length - named.length;
  return more === 0 ? named : phrase("files-and-more", { named, more });
}

export function tooLarge(reason: Reason, details: Details): PathloomError {
  return voice.error("too-large", reason, details);
}

export function invalid(reason: Reason, details: Details = {}): PathloomError {
  return voice.error("invalid-input", reason, details);
}

/** The value of a flag that no library function judges, if it passes `schema`. */
export function checkFlag<Value>(flag: string, schema: Schema, value: unknown): Value {
  return voice.parse(schema, value, "", [flag]);
}

export function toRefused({ code, reason, details, message }: PathloomError): Refused {
  const cause = reason === "other" ? phrase("verbatim", { message }) : { reason, details };
  return { code, cause };
}

export function fromRefused({ code, cause }: Refused): PathloomError {
  return voice.error(code, cause.reason, cause.details);
}

/** A refusal that now begins with the file or level that it is about. Other errors pass. */
export function blame(error: unknown, subject: Phrase | string): unknown {
  if (!(error instanceof PathloomError)) return error;
  const { code, cause } = toRefused(error);
  return voice.error(code, "concerning", { subject, cause }, error.fields);
}

/** Runs `work`, and says in any refusal what it was working on. */
export function concerning<Result>(subject: Phrase | string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw blame(error, subject);
  }
}
