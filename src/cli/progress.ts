import type { Target } from "./output/target.ts";
import { sentence } from "./speech.ts";
import { isLiveTerminal } from "./terminal.ts";

export interface Progress {
  advance(levels: number): void;
  /** Takes the bar off the screen while `speak` writes there. */
  pause(speak: () => void): void;
}

const UNSEEN: Progress = { advance() {}, pause: (speak) => speak() };

/** Runs `work` under a progress bar, if a person is watching and the levels go elsewhere. */
export async function withProgress(
  total: number,
  target: Target,
  work: (progress: Progress) => Promise<void>,
): Promise<void> {
  const sharesScreen = target.path === undefined && process.stdout.isTTY;
  if (!isLiveTerminal(process.stderr) || sharesScreen) return work(UNSEEN);
  const { default: bars } = await import("cli-progress");
  const bar = new bars.SingleBar({
    format: `{bar} ${sentence("progress", { done: "{value}/{total}", time: "{eta_formatted}" })}`,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 30,
    etaBuffer: 50,
    clearOnComplete: true,
    // The bar is cut to the terminal's width instead, which leaves no mode to restore.
    linewrap: true,
  });
  let done = 0;
  bar.start(total, done);
  try {
    await work({
      advance(levels) {
        done += levels;
        bar.update(done);
      },
      pause(speak) {
        bar.stop();
        speak();
        bar.start(total, done);
      },
    });
  } finally {
    bar.stop();
  }
}
