import type { Span } from "./job.ts";

/** Long enough to hide the cost of a hand-over, and short enough for a lively progress bar. */
const CHUNK_MILLISECONDS = 40;
const MOST_LEVELS = 256;
const FASTEST_GROWTH = 4;

/**
 * Cuts spans into chunks that take about the same time. One level may take a thousand times as long
 * as another, so each span, which is a stage, starts again from chunks of one.
 */
export class Chunker {
  private readonly spans: readonly Span[];
  private position = 0;
  private taken = 0;
  private size = 1;

  constructor(spans: readonly Span[]) {
    this.spans = spans;
  }

  next(): Span | undefined {
    const span: Span | undefined = this.spans[this.position];
    if (span === undefined) return undefined;
    const start = span.start + this.taken;
    const end = Math.min(start + this.size, span.end);
    this.taken += end - start;
    if (end === span.end) {
      this.position++;
      this.taken = 0;
      this.size = 1;
    }
    return { start, end };
  }

  /** Sizes the coming chunks by the time that one took. */
  learn({ start, end }: Span, milliseconds: number): void {
    if (start < (this.spans[this.position]?.start ?? end)) return;
    const growth = Math.min(CHUNK_MILLISECONDS / milliseconds, FASTEST_GROWTH);
    this.size = Math.max(1, Math.min(Math.floor((end - start) * growth), MOST_LEVELS));
  }
}
