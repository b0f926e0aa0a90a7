/** The words of a name in any case, or of a path. */
function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .replace(/([A-Z])([A-Z][a-z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter((word) => word !== "");
}

export function snakeCase(name: string): string {
  return wordsOf(name).join("_");
}

export function pascalCase(name: string): string {
  return wordsOf(name)
    .map((word) => word[0].toUpperCase() + word.slice(1))
    .join("");
}

/** Respells the camel-case names that a comment has in backquotes or after `@param`. */
export function respell(line: string, spell: (name: string) => string): string {
  return line.replace(/(?<=`)[a-z]+[A-Z]\w*(?=`)|(?<=@param )\w+/g, spell);
}
