/** Files that came together, and how one finds another. */
import { basename, dirname, join, normalize } from "pathe";

export interface Dropped {
  file: File;
  /** From the dropped folder's own name down. A loose file has only its name. */
  path: string;
}

/** Only a worker has it. The library asks for a side file in the middle of a read. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** Just past the library's limit, so that it refuses a huge file which has not been read whole. */
const MOST_BYTES = 16_777_217;

export function bytesIn({ file }: Dropped, most: number = MOST_BYTES): Uint8Array {
  return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(0, most)));
}

export function isLoose({ path }: Dropped): boolean {
  return !path.includes("/");
}

/**
 * The file that `from` means by a path. Where either is loose, their folders are not known, and a
 * name will do if only one file has it.
 */
export function findDropped(
  files: readonly Dropped[],
  from: Dropped | undefined,
  given: string,
): Dropped | undefined {
  const path = normalize(given);
  const inPlace = from && join(dirname(from.path), path);
  const namesakes = files.filter(({ file }) => file.name === basename(path));
  const adrift = namesakes.filter((each) => from === undefined || isLoose(from) || isLoose(each));
  const likeliest = [
    namesakes.filter((each) => each.path === inPlace),
    adrift.filter((each) => `/${each.path}`.endsWith(`/${path}`)),
    adrift,
  ].find(({ length }) => length > 0);
  return likeliest?.length === 1 ? likeliest[0] : undefined;
}
