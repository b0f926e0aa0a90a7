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

export function readWords(source: Source, how: PartnerOptions): WordReading {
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
