/**
 * The open tab as the fragment of a URL, which a browser never sends to the host:
 * `#tab=map&lang=zh&theme=dark&state=…`. The state is its desk's JSON in zlib and base64url;
 * zlib's checksum is what tells a link that was cut short or mistyped.
 */
import { strToU8, zlibSync } from "fflate";
import { base64Of, bytesOf } from "../state/attachments.ts";
import { type Desk, forEachTab, parseDesk, TABS, type Tab } from "../state/desk.ts";
import { valueAt } from "../state/fields.ts";
import { LANGUAGES, type Snapshot, THEMES, type View, type Workspace } from "../state/workspace.ts";
import { abridged, unabridged } from "./abridge.ts";
import { withHeldLevel } from "./held-level.ts";
import { deskOfVersion1, deskOfVersion2 } from "./older.ts";

/** Pathloom 1.0 wrote no version, and 1.1 wrote 2. */
const VERSION = 3;
/** The library's own limit for a document. A few kilobytes of zlib can hold far more. */
const MOST_BYTES = 16_777_216;

function compress(text: string): string {
  const base64 = base64Of(zlibSync(strToU8(text)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function expand(state: string): Promise<string> {
  const bytes = bytesOf(state.replaceAll("-", "+").replaceAll("_", "/"));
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

export function writeLink({ view, timelines }: Workspace): string {
  const state = JSON.stringify({
    version: VERSION,
    [view.tab]: abridged(timelines[view.tab].present),
  });
  const parameters = new URLSearchParams({ tab: view.tab });
  if (view.language) parameters.set("lang", view.language);
  if (view.theme) parameters.set("theme", view.theme);
  parameters.set("state", compress(state));
  return `#${parameters}`;
}

function viewOf(parameters: URLSearchParams): Partial<View> {
  const tab = TABS.find((each) => each === parameters.get("tab"));
  const language = LANGUAGES.find((each) => each === parameters.get("lang"));
  const theme = THEMES.find((each) => each === parameters.get("theme"));
  return { ...(tab && { tab }), ...(language && { language }), ...(theme && { theme }) };
}

async function deskOf(tab: Tab, held: unknown): Promise<Desk | undefined> {
  const [version, given] = [valueAt(held, ["version"]), valueAt(held, [tab])];
  if (version === undefined) return deskOfVersion1(tab, given);
  if (version !== 2 && version !== VERSION)
    throw new RangeError("the link is of an unknown version");
  if (given === undefined) return undefined;
  const desk = parseDesk(tab, unabridged(given));
  return version === VERSION ? withHeldLevel(tab, desk) : deskOfVersion2(tab, desk);
}

async function desksOf(state: string): Promise<Snapshot["desks"]> {
  const held: unknown = JSON.parse(await expand(state));
  const desks = await Promise.all(TABS.map((tab) => deskOf(tab, held)));
  return forEachTab((tab) => desks[TABS.indexOf(tab)]);
}

/** Nothing, if the link is damaged. What a messenger or a mailer has added to it is passed over. */
export async function readLink(hash: string): Promise<Snapshot | undefined> {
  const parameters = new URLSearchParams(hash.slice(1).replace(/[?#]/g, "&"));
  const state = parameters.get("state");
  try {
    return { view: viewOf(parameters), desks: state === null ? undefined : await desksOf(state) };
  } catch {
    return undefined;
  }
}
