import type { Level } from "../level.ts";
import { decode } from "./decode.ts";
import {
  levelsOfJsonLine,
  opensJsonLines,
  type ReadOptions,
  readLevels,
  withRules,
} from "./levels.ts";
import { checkDocumentSize, inPart } from "./refusal.ts";

const NEWLINE = 10;

/** Reads a file piece by piece. JSON Lines is held a line at a time, and anything else whole. */
export class LevelReader {
  private readonly rules: ReadOptions;
  private held: Uint8Array[] = [];
  private heldBytes = 0;
  /** Unknown until the first line has ended. */
  private isLines: boolean | undefined;
  private line = 0;

  constructor(rules: ReadOptions) {
    this.rules = rules;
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
      this.isLines ??= opensJsonLines(new TextDecoder().decode(this.joined()));
      if (this.isLines) yield* this.takeLine();
    }
    this.hold(rest);
  }

  end(): Level[] {
    return this.isLines ? this.takeLine() : readLevels(this.joined(), this.rules);
  }

  private hold(bytes: Uint8Array): void {
    this.heldBytes += bytes.length;
    checkDocumentSize(this.heldBytes);
    this.held.push(bytes);
  }

  private joined(): Uint8Array {
    const whole = new Uint8Array(this.heldBytes);
    let at = 0;
    for (const part of this.held) {
      whole.set(part, at);
      at += part.length;
    }
    return whole;
  }

  private takeLine(): Level[] {
    const text = inPart(`line ${++this.line}`, () => decode(this.joined()));
    this.held = [];
    this.heldBytes = 0;
    return levelsOfJsonLine(text.trimEnd(), this.line).map((level) => withRules(level, this.rules));
  }
}
