import { Unzip, UnzipInflate } from "fflate";
import { PathloomError } from "../../library/error.ts";
import { invalid } from "../voice.ts";
import { pastLimit } from "./refusal.ts";

/** A sheet of 100,000 rows is some 30 MiB of XML. */
const MOST_MEBIBYTES = 64;
/** Deflate packs at most a thousand to one, so no step unpacks much more than 16 MB. */
const STEP_BYTES = 16_384;

/**
 * The XML files of an archive, by their paths in lower case. It is unpacked in steps, since
 * `unzipSync` trusts the sizes that an archive declares, and cannot be stopped at a limit.
 */
export function unzipXml(bytes: Uint8Array): Map<string, string> {
  const files = new Map<string, string>();
  let unpacked = 0;
  const unzip = new Unzip((file) => {
    if (!/\.(xml|rels)$/i.test(file.name)) return;
    const [path, decoder] = [file.name.replace(/\\/g, "/").toLowerCase(), new TextDecoder()];
    let text = "";
    file.ondata = (error, part, isLast) => {
      if (error !== null) throw error;
      unpacked += part.length;
      if (unpacked > MOST_MEBIBYTES << 20) {
        throw pastLimit("limit-unpacked", { most: MOST_MEBIBYTES });
      }
      text += decoder.decode(part, { stream: !isLast });
      if (isLast) files.set(path, text);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += STEP_BYTES) {
      unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof PathloomError ? error : invalid("broken-workbook");
  }
  return files;
}
