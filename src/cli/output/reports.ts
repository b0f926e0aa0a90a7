/** What `solve`, `check` and `rate` say about levels: for a person as text, or as data. */

import type { Command } from "commander";
import { printable } from "../../formats/characters.ts";
import { jsonLine } from "../../formats/json.ts";
import { type Entry, type ReadFlags, readEntries } from "../input/levels.ts";
import { concerning, phrase, word } from "../speech.ts";
import { JSON_LIST, LINES } from "./joiners.ts";
import { type Sink, streamSink } from "./sink.ts";
import { addOutputFlags, chooseFormat, type OutputFlags, outputPath } from "./target.ts";

export interface Report {
  data: object;
  lines: string[];
}

const REPORT_FORMATS = ["text", "json", "jsonl"] as const;

export function addReportFlags(command: Command): void {
  addOutputFlags(command, REPORT_FORMATS, "the file to write the report to");
}

/** Writes reports as they come. As JSON they form a list, unless the first is marked `alone`. */
export class Reporter {
  private readonly path: string | undefined;
  private readonly format: string;
  private sink: Sink | undefined;

  constructor(flags: OutputFlags) {
    this.path = outputPath(flags);
    this.format = chooseFormat(flags.format, this.path, REPORT_FORMATS, phrase("a-report"));
  }

  get isText(): boolean {
    return this.format === "text";
  }

  async add({ data, lines }: Report, alone = false): Promise<void> {
    const isList = this.format === "json" && !alone;
    this.sink ??= streamSink(this.path, isList ? JSON_LIST : LINES);
    const text = this.isText ? lines.map(printable).join("\n") : jsonLine(data);
    await this.sink.add([[{ name: "report", data: `${text}\n` }]]);
  }

  async finish(): Promise<void> {
    await this.sink?.finish();
  }
}

/** Reports on each level of a file. Among several, each report says which level it is about. */
export async function reportOnEach(
  file: string,
  flags: OutputFlags & ReadFlags,
  judge: (entry: Entry) => Report,
): Promise<void> {
  const reporter = new Reporter(flags);
  for await (const entry of readEntries(file, flags)) {
    const { index, name, level } = entry;
    const { data, lines } = concerning(name, () => judge(entry));
    if (index === undefined) {
      await reporter.add({ data, lines }, true);
    } else {
      const indented = lines.map((line) => `  ${line}`.trimEnd());
      await reporter.add({
        data: { index, seed: level.seed, ...data },
        lines: [word(name), ...indented],
      });
    }
  }
  await reporter.finish();
}
