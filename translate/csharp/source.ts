/** One file of C# being written. */
import { Lines } from "../print/lines.ts";
import { pascalCase } from "../print/names.ts";
import { INDENT, wrap } from "./wrap.ts";

const WIDTH = 120;

export class Source extends Lines {
  private margin: number;

  /** @param margin How far the text will be indented where it is put. */
  constructor(margin = 0) {
    super(INDENT);
    this.margin = margin;
  }

  fits(text: string): boolean {
    return this.margin + text.length <= WIDTH;
  }

  /** Adds one line of code, broken if it is long. */
  code(text: string): void {
    for (const line of wrap(text, WIDTH - this.margin)) this.add(line);
  }

  block(head: string, write: () => void, tail = ""): void {
    this.code(head);
    this.add("{");
    this.margin += INDENT.length;
    this.indented(write);
    this.margin -= INDENT.length;
    this.code(`}${tail}`);
  }

  /** A comment of the source as a doc comment. Notes on parameters become part of its text. */
  summary(comment: readonly string[]): void {
    const lines = comment.map((line) =>
      line
        .replace(/^@param (\w+)/, "`$1`:")
        .replaceAll("&", "&amp;")
        .replaceAll("<", "&lt;")
        .replaceAll(">", "&gt;")
        .replace(/`([^`]+)`/g, "<c>$1</c>"),
    );
    const short = `/// <summary>${lines[0]}</summary>`;
    if (lines.length === 1 && this.fits(short)) {
      this.add(short);
    } else if (lines.length > 0) {
      // Tags make a line longer than it was in the source.
      const pieces = new RegExp(
        `(?=\\S).{1,${WIDTH - this.margin - "/// ".length}}(?= |$)|\\S+|^$`,
        "g",
      );
      const folded = lines.flatMap((line) => line.match(pieces) ?? []);
      for (const line of ["<summary>", ...folded, "</summary>"]) this.add(`/// ${line}`.trimEnd());
    }
  }
}

/** The comment with the names that it quotes in C#'s case, if `isRenamed` says so. */
export function respelled(
  comment: readonly string[],
  isRenamed: (name: string) => boolean,
): string[] {
  return comment.map((line) =>
    line.replace(/(?<=`)\w+(?=`)/g, (name) => (isRenamed(name) ? pascalCase(name) : name)),
  );
}

/** A string literal. All but ASCII and Chinese is escaped, as editors may mangle or hide it. */
export function quoted(text: string): string {
  return JSON.stringify(text).replace(
    /[^ -~\u2018-\u201d\u2026\u3001-\u9fff\uff01-\uff5e]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A whole file. Its `using` directives are inside, where no name of the game's can hide theirs. */
export function inNamespace(
  name: string,
  usings: readonly string[],
  write: (source: Source) => void,
): string {
  const source = new Source();
  source.block(`namespace ${name}`, () => {
    for (const using of usings) source.add(`using ${using};`);
    source.blank();
    write(source);
  });
  return source.text();
}
