/**
 * A workspace as the fragment of a URL, which a browser never sends to the host:
 * `#tab=map&lang=zh&theme=dark&state=…`. The state is the desks' JSON in zlib and base64url;
 * zlib's checksum is what tells a link that was cut short or mistyped.
 */
import * as v from "valibot";
import { desksSchema, FIRST_DESKS, LANGUAGES, TABS, THEMES, type Workspace } from "./workspace.ts";

/** The library's own limit for a document. A few kilobytes of zlib can hold far more. */
const MOST_BYTES = 16_777_216;

const linkSchema = v.strictObject({
  tab: v.optional(v.picklist(TABS)),
  lang: v.optional(v.picklist(LANGUAGES)),
  theme: v.optional(v.picklist(THEMES)),
  state: v.optional(v.string()),
});

/** What a link holds. A damaged one holds nothing. */
export interface Reading {
  workspace: Partial<Workspace>;
  isDamaged: boolean;
}

async function compress(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function expand(state: string): Promise<string> {
  const binary = atob(state.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError("the link holds too much");
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream.pipeThrough(limit)).text();
}

export async function writeLink(workspace: Workspace): Promise<string> {
  const { tab, language, theme } = workspace;
  // The open desk is written even when untouched, so that the link outlives a change of defaults.
  const desks = TABS.filter((name) => name === tab || workspace[name] !== FIRST_DESKS[name]);
  const json = JSON.stringify(Object.fromEntries(desks.map((name) => [name, workspace[name]])));
  const parameters = new URLSearchParams({ tab });
  if (language) parameters.set("lang", language);
  if (theme) parameters.set("theme", theme);
  parameters.set("state", await compress(json));
  return `#${parameters}`;
}

export async function readLink(hash: string): Promise<Reading> {
  try {
    const parameters = Object.fromEntries(new URLSearchParams(hash.slice(1)));
    const { tab, lang, theme, state } = v.parse(linkSchema, parameters);
    const workspace: Partial<Workspace> =
      state === undefined
        ? {}
        : { ...FIRST_DESKS, ...v.parse(desksSchema, JSON.parse(await expand(state))) };
    if (tab) workspace.tab = tab;
    if (lang) workspace.language = lang;
    if (theme) workspace.theme = theme;
    return { workspace, isDamaged: false };
  } catch {
    return { workspace: {}, isDamaged: true };
  }
}
