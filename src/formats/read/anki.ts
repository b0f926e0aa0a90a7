/** Anki's text files: docs.ankiweb.net/importing/text-files.html */
import { Parser } from "htmlparser2";

const HEADER = /^#(separator|html|columns|tags|deck|notetype|if matches|\w+ column) *:(.*)/i;
const CLOZE = /\{\{c[\d,]+::((?:(?!\{\{|::).){0,500}?)(?:::.{0,200}?)?\}\}/gs;
const SOUND = /\[sound:[^\]]{0,300}\]/g;
const UNSEEN = /^(style|script|rt|rp)$/;
const BLOCK = /^(br|hr|div|p|li|t[dh]|h\d)$/;

/** The values of the `#key:value` lines at the top of a text. */
export function ankiHeaders(text: string): Map<string, string> {
  const lines = /^\s*(#.*\n\s*){0,99}/.exec(text)?.[0].split("\n") ?? [];
  const found = lines.map((line) => HEADER.exec(line) ?? []).filter(([line]) => line);
  return new Map(found.map(([, key, value]) => [key.toLowerCase(), value]));
}

/** The words that a field shows on the back of its card. */
export function fieldText(field: string, isHtml: boolean): string {
  // Twice, as one cloze may hold another.
  const plain = field.replace(CLOZE, "$1").replace(CLOZE, "$1").replace(SOUND, "");
  if (!isHtml || !/[<&]/.test(plain)) return plain;
  let [shown, isSeen] = ["", true];
  const onTag = (name: string, opens: boolean): void => {
    if (UNSEEN.test(name)) isSeen = !opens;
    // Without its mark, 10³ would read as 103.
    shown += BLOCK.test(name) ? " " : opens && name === "sup" ? "^" : "";
  };
  new Parser({
    onopentagname: (name) => onTag(name, true),
    onclosetag: (name) => onTag(name, false),
    ontext: (text) => {
      if (isSeen) shown += text;
    },
  }).end(plain);
  return shown.replace(/\s+/g, " ");
}
