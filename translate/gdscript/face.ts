/** Puts the hand-written faces of some features together. */

import { handWritten } from "../hand-written.ts";
import { FEATURES, type Feature } from "../parts.ts";

/** A function's help, its name, its parameters and its result. */
const FUNCTION = /^((?:##.*\n)*)static func ([a-z]\w*)\((.*)\) -> (\w+):$/gm;

/** The functions of a face that is left out, each of which says so. */
function standInsFor(face: string, only: Feature): string {
  const functions = Array.from(face.matchAll(FUNCTION), ([, help, name, parameters, result]) => {
    const unread = parameters.replace(/\w+(?=:)/g, "_$&");
    const refusal = `_Face.missing("${name}", "${only}")`;
    // One that would give an object gives null, as it does for any other refusal.
    const body = result.startsWith("_") ? `${refusal}\n\treturn null` : `return ${refusal}`;
    return `${help}static func ${name}(${unread}) -> Variant:\n\t${body}\n`;
  });
  return functions.join("\n\n");
}

export function faceOf(features: readonly Feature[]): string {
  const faces = FEATURES.map((feature) => {
    const face = handWritten(`gdscript/face/${feature}.gd`);
    return features.includes(feature) ? face : standInsFor(face, features[0]);
  });
  return [
    handWritten("gdscript/face/core.gd"),
    ...faces,
    handWritten("gdscript/face/crossing.gd"),
  ].join("\n\n");
}
