import leven from "leven";

const LONGEST_QUOTE = 40;

/** A user's value as a message shows it: short, on one line, and with no control characters. */
export function show(value: unknown): string {
  if (typeof value === "string") {
    const short = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
    return JSON.stringify(short).replace(/[\u007f-\u009f\u2028\u2029]/g, "\ufffd");
  }
  if (Array.isArray(value)) {
    const isShort = value.length <= 4 && value.every((item) => typeof item !== "object");
    return isShort
      ? `[${value.map(show).join(", ")}]`
      : `a list of ${plural(value.length, "item")}`;
  }
  if (ArrayBuffer.isView(value)) return "a typed array (Array.from makes a list of it)";
  if (value === undefined) return "nothing";
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** `"1 tile"`, `"2 tiles"`. */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** `did you mean "rows"?` when one of `names` is near `typed`, and otherwise the whole list. */
export function suggest(typed: string, names: readonly string[]): string {
  const word = typed.slice(0, LONGEST_QUOTE).toLowerCase();
  let nearest: string | undefined;
  let least = Math.max(2, Math.floor(word.length / 2)) + 1;
  for (const name of names) {
    const distance = leven(word, name.toLowerCase());
    if (distance < least) {
      nearest = name;
      least = distance;
    }
  }
  return nearest === undefined
    ? `choose from ${names.join(", ")}`
    : `did you mean ${show(nearest)}?`;
}
