/** A campaign's files by name or path, each in base64, since a desk is JSON and a workbook is not text. */
export type Attachments = { readonly [name: string]: string };

/** In all. A link to the campaign carries them. */
export const MOST_ATTACHED_BYTES = 1_000_000;

export function base64Of(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

export function isTooMuch(files: Attachments): boolean {
  const characters = Object.values(files).reduce((sum, { length }) => sum + length, 0);
  return (characters * 3) / 4 > MOST_ATTACHED_BYTES;
}

/** Reads no more of a huge file than shows it to be too much. */
export async function attachmentsOf(files: readonly File[]): Promise<Attachments> {
  const entries = files.map(async (file) => {
    const start = await file.slice(0, MOST_ATTACHED_BYTES + 1).arrayBuffer();
    return [file.name, base64Of(new Uint8Array(start))];
  });
  return Object.fromEntries(await Promise.all(entries));
}
