import {
  type Note,
  type PartnerOptions,
  readPartners,
  type Source,
} from "../../src/formats/index.ts";
import { type Refusal, toRefusal } from "./refusal.ts";

export interface WordReading {
  /** Missing if the list is refused. */
  couples?: [string, string][];
  notes: Note[];
  refusal?: Refusal;
}

/** Rows that are typed below a sheet's have a comma where the sheet's have a tab. */
function withTabs(text: string): string {
  const start = text.indexOf("\t");
  if (start < 0) return text;
  const typedRow = /^([^\t\n",，]+)[,，] *([^\t\n"]+)$/gm;
  return text.slice(0, start) + text.slice(start).replace(typedRow, "$1\t$2");
}

export function readWords(given: Source, how: PartnerOptions): WordReading {
  const source = typeof given === "string" && how.separator === undefined ? withTabs(given) : given;
  const notes: Note[] = [];
  try {
    const onNote = (note: Note): void => void notes.push(note);
    return { notes, couples: readPartners(source, { ...how, onNote }) };
  } catch (error) {
    return { notes, refusal: toRefusal(error) };
  }
}

export async function openWords(order: {
  files: File[];
  how: PartnerOptions;
}): Promise<WordReading> {
  return readWords(await order.files[0].arrayBuffer(), order.how);
}
