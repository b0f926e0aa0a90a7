import { basename, normalize } from "pathe";
import { readCampaign } from "../../src/formats/index.ts";
import { type Attachments, base64Of, MOST_ATTACHED_BYTES } from "../state/attachments.ts";
import { attempt } from "../state/attempt.ts";
import { type CampaignOrder, finderOf } from "./campaign.ts";
import { bytesIn, type Dropped, findDropped } from "./dropped.ts";

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** What may be a path in a campaign, even one with a slip in its syntax. */
function spelledIn(text: string): string[] {
  try {
    return textsIn(readCampaign(text));
  } catch {
    return text.split(/[\n,"'[\]{}]|: |- /).map((part) => part.trim());
  }
}

/**
 * The dropped files that a campaign names, itself or through another, each with its path there.
 *
 * @param from The campaign's own file, if that was dropped too.
 */
export function sideFilesOf(
  { text, files: held = {} }: CampaignOrder,
  files: readonly Dropped[],
  from?: Dropped,
): Map<Dropped, string> {
  const named = new Map<Dropped, string>();
  function claim(path: string): Dropped | undefined {
    const found = findDropped(files, from, path);
    if (found && found !== from && !named.has(found)) named.set(found, normalize(path));
    return found;
  }
  for (const path of spelledIn(text)) claim(path);
  const findHeld = finderOf(held, new Map());
  function sideFile(path: string): Uint8Array | undefined {
    const found = claim(path);
    return found ? bytesIn(found) : findHeld(path);
  }
  // The campaign's own tab explains what is wrong with it.
  attempt(() => readCampaign(text, { sideFile }));
  return named;
}

/** Each is held by its name or, where two share one, by its path. */
export function attachmentsFor(named: Map<Dropped, string>, held: Attachments = {}): Attachments {
  const paths = [...named.values(), ...Object.keys(held).filter((key) => key.includes("/"))];
  let room = MOST_ATTACHED_BYTES + 1;
  const entries = Array.from(named, ([dropped, path]) => {
    const isShared = paths.filter((other) => basename(other) === basename(path)).length > 1;
    // No more is read than shows them to be too much.
    const bytes = bytesIn(dropped, room);
    room -= bytes.length;
    return [isShared ? path : basename(path), base64Of(bytes)];
  });
  return Object.fromEntries(entries);
}
