/** Chooses the fonts for a picture: our own, and then the system's for what those lack. */
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";
import { drawableBy } from "./coverage.ts";

export interface Fonts {
  buffers: Uint8Array[];
  /** The characters that no font has. */
  missing: string[];
}

/** A file that the build copies beside the command. */
export function assetPath(name: string): string {
  return fileURLToPath(new URL(`./assets/${name}`, import.meta.url));
}

const PLAIN = assetPath("DejaVuSans.ttf");
const BOLD = assetPath("DejaVuSans-Bold.ttf");
const EMOJI = assetPath("NotoEmoji_700Bold.ttf");
/** Sans-serif fonts with the simplified forms of Chinese characters, tried before any other. */
const FAVOURITES = /^(PingFang|Hiragino Sans GB|msyh\.|NotoSans(CJK|SC).*Regular|wqy)/i;
const UNSEEN = /[\s\p{Default_Ignorable_Code_Point}]/u;

const FONT_FOLDERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ["/System/Library/Fonts", "/Library/Fonts", join(homedir(), "Library/Fonts")],
  win32: [
    join(process.env.WINDIR ?? "C:\\Windows", "Fonts"),
    join(homedir(), "AppData/Local/Microsoft/Windows/Fonts"),
  ],
};
const UNIX_FONT_FOLDERS = [
  "/usr/share/fonts",
  "/usr/local/share/fonts",
  join(homedir(), ".local/share/fonts"),
  join(homedir(), ".fonts"),
];

let systemFonts: string[] | undefined;
/** The font that draws each character met so far, or nothing if none does. */
const fontOf = new Map<string, string | undefined>();
const loaded = new Map<string, Uint8Array>();

function listSystemFonts(): string[] {
  const paths = (FONT_FOLDERS[process.platform] ?? UNIX_FONT_FOLDERS).flatMap((cwd) =>
    globSync("**/*.{ttf,otf,ttc,otc}", { cwd, absolute: true, caseSensitiveMatch: false }).sort(),
  );
  const rank = (path: string): number => (FAVOURITES.test(basename(path)) ? 0 : 1);
  return paths.sort((one, other) => rank(one) - rank(other));
}

function* candidates(): Generator<string> {
  yield* [PLAIN, EMOJI];
  systemFonts ??= listSystemFonts();
  yield* systemFonts;
}

function findFonts(characters: readonly string[]): void {
  let lacking = characters.filter((character) => !fontOf.has(character));
  for (const character of lacking) fontOf.set(character, undefined);
  for (const path of candidates()) {
    for (const character of drawableBy(path, lacking)) fontOf.set(character, path);
    lacking = lacking.filter((character) => fontOf.get(character) === undefined);
    if (lacking.length === 0) return;
  }
}

function load(path: string): Uint8Array {
  const bytes = loaded.get(path) ?? readFileSync(path);
  loaded.set(path, bytes);
  return bytes;
}

export function fontsFor(text: string): Fonts {
  const characters = Array.from(new Set(text)).filter((character) => !UNSEEN.test(character));
  if (characters.length === 0) return { buffers: [], missing: [] };
  findFonts(characters);
  const needed = characters.flatMap((character) => fontOf.get(character) ?? []);
  return {
    buffers: Array.from(new Set([PLAIN, BOLD, ...needed]), load),
    missing: characters.filter((character) => fontOf.get(character) === undefined),
  };
}
