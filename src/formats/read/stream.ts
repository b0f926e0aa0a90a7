import type { Level } from "../level.ts";
import { decode, joinBytes } from "./decode.ts";
import { opensJsonLines } from "./json.ts";
import { levelsOfJsonLine, readLevels, withRules } from "./levels.ts";
import { checkReadOptions, type ReadOptions } from "./options.ts";
import { attempt, checkDocumentSize, inPart, onLine } from "./refusal.ts";

const NEWLINE = 10;

/** Reads a file piece by piece. JSON Lines is held a line at a time, and anything else whole. */
export class LevelReader {
  private readonly options: ReadOptions;
  private held: Uint8Array[] = [];
  private heldBytes = 0;
  /** Unknown until the first line has ended. */
  private isLines: boolean | undefined;
  private line = 0;

  constructor(options: ReadOptions) {
    this.options = checkReadOptions(options);
  }

  *push(chunk: Uint8Array): Generator<Level> {
    let rest = chunk;
    for (
      let end = rest.indexOf(NEWLINE);
      end >= 0 && this.isLines !== false;
      end = rest.indexOf(NEWLINE)
    ) {
      this.hold(rest.subarray(0, end + 1));
      rest = rest.subarray(end + 1);
      this.isLines ??= opensJsonLines(new TextDecoder().decode(joinBytes(this.held)));
      if (this.isLines) yield* this.takeLine();
    }
    this.hold(rest);
  }

  end(): Level[] {
    return this.isLines ? this.takeLine() : readLevels(joinBytes(this.held), this.options);
  }

  private hold(bytes: Uint8Array): void {
    this.heldBytes += bytes.length;
    checkDocumentSize(this.heldBytes);
    this.held.push(bytes);
  }

  private takeLine(): Level[] {
    const [bytes, { encoding }] = [joinBytes(this.held), this.options];
    // JSON Lines is meant to be UTF-8, and asking the detector of each line would take longest.
    const read = (): string =>
      attempt(() => decode(bytes, encoding ?? "utf-8")) ?? decode(bytes, encoding);
    const text = inPart(onLine(++this.line), read);
    this.held = [];
    this.heldBytes = 0;
    const levels = levelsOfJsonLine(text.trimEnd(), this.line, this.options);
    return levels.map((level) => withRules(level, this.options));
  }
}
