import type { Remarks } from "../model.ts";

/** Gathers indented lines. */
export class Lines {
  private readonly lines: string[] = [];
  private readonly unit: string;
  private depth = 0;
  private startsBlock = true;

  /** @param unit One level of indentation. */
  constructor(unit: string) {
    this.unit = unit;
  }

  /** Adds text, which may have several lines, at the present depth. */
  add(text: string): void {
    const margin = this.unit.repeat(this.depth);
    for (const line of text.split("\n")) this.lines.push(line === "" ? "" : margin + line);
    this.startsBlock = false;
  }

  /** Adds a blank line, unless it would follow another or open a block. */
  blank(): void {
    if (!this.startsBlock && this.lines.at(-1) !== "") this.lines.push("");
  }

  /** Adds the blank line and comments that the source had. */
  remarks({ comment, followsBlankLine }: Remarks, marker: string): void {
    if (followsBlankLine) this.blank();
    for (const line of comment) this.add(`${marker} ${line}`.trimEnd());
  }

  indented(write: () => void): void {
    this.depth++;
    this.startsBlock = true;
    write();
    this.depth--;
  }

  text(): string {
    return `${this.lines.join("\n")}\n`;
  }
}
