/**
 * Cuts one of our own SVGs into pieces that can be drawn apart. It is no parser for SVG at large:
 * it relies on our writers, which escape every `<` and `>` in text, and write no comments
 * and no references from one element to another.
 */

/** A run of neighbouring elements, with the opening tags of the groups that they lie in. */
export interface Piece {
  groups: readonly string[];
  /** Slices of the source, which are joined only when they are drawn, to spare a copy of it. */
  elements: readonly string[];
}

/** Elements are written row by row or floor by floor, so a run this long covers a small area. */
const MOST_ELEMENTS = 200;

function openingTag(element: string): string {
  return element.slice(0, element.indexOf(">") + 1);
}

function childrenOf(element: string): string[] {
  const children: string[] = [];
  let depth = 0;
  let start = 0;
  for (let open = element.indexOf("<", 1); open >= 0; open = element.indexOf("<", open + 1)) {
    const end = element.indexOf(">", open) + 1;
    if (depth === 0) start = open;
    if (element[open + 1] === "/") depth--;
    else if (element[end - 2] !== "/") depth++;
    if (depth === 0) children.push(element.slice(start, end));
  }
  return children;
}

export class Pieces {
  readonly all: Piece[] = [];
  private readonly root: string;

  constructor(svg: string) {
    this.root = openingTag(svg);
    this.cut(childrenOf(svg), []);
  }

  /** An SVG of these pieces alone, with some attributes of its root changed. */
  document(pieces: readonly Piece[], attributes: Record<string, string | number> = {}): string {
    const body = pieces
      .map(
        ({ groups, elements }) => groups.concat(elements).join("") + "</g>".repeat(groups.length),
      )
      .join("");
    const root = this.root.replace(/ (\w+)="[^"]*"/g, (whole, name) =>
      name in attributes ? ` ${name}="${attributes[name]}"` : whole,
    );
    return `${root}${body}</svg>`;
  }

  private cut(elements: readonly string[], groups: readonly string[]): void {
    let run: string[] = [];
    const endRun = (): void => {
      if (run.length > 0) this.all.push({ groups, elements: run });
      run = [];
    };
    for (const element of elements) {
      const children = element.startsWith("<g") ? childrenOf(element) : [];
      if (children.length > MOST_ELEMENTS) {
        endRun();
        this.cut(children, [...groups, openingTag(element)]);
      } else {
        run.push(element);
        // A backdrop lies under every strip, and must not drag its neighbours along.
        if (run.length === MOST_ELEMENTS || element.startsWith("<rect")) endRun();
      }
    }
    endRun();
  }
}
