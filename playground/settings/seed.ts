import { USUAL_SEED } from "../state/usual-seed.ts";
import { editText } from "./edit.ts";
import { fieldsOf } from "./read.ts";

export function lacksSeed(text: string): boolean {
  const fields = fieldsOf(text);
  return fields !== undefined && fields.seed === undefined;
}

/** A file that makes the page's levels anywhere. With no seed, the command would choose its own. */
export function withSeed(text: string): string {
  return lacksSeed(text) ? editText(text, [[["seed"], USUAL_SEED]]) : text;
}
