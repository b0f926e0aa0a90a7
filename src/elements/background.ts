/** Generation, off the page's thread. */
import { type Answer, make, type Request } from "./make.ts";
import MakingWorker from "./worker.ts?worker&inline";

/** The last worker to finish, whose code is warm. */
let idle: Worker | undefined;

function askWorker(request: Request, signal: AbortSignal): Promise<Answer | undefined> {
  return new Promise((resolve, reject) => {
    const worker = idle ?? new MakingWorker();
    idle = undefined;
    // A generator never yields, so it is stopped only with its worker.
    function stop(): void {
      worker.onmessage = null;
      worker.terminate();
      resolve(undefined);
    }
    signal.addEventListener("abort", stop);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
      stop();
    };
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      signal.removeEventListener("abort", stop);
      idle?.terminate();
      idle = worker;
      resolve(data);
    };
    worker.postMessage(request);
  });
}

/** Nothing, if it is aborted. A page whose security policy forbids the worker does the work itself. */
export function makeInBackground(
  request: Request,
  signal: AbortSignal,
): Promise<Answer | undefined> {
  return askWorker(request, signal).catch(() => (signal.aborted ? undefined : make(request)));
}

/** JSON would turn a number such as NaN into null, which may mean "none" and pass unnoticed. */
export function spellOptions(options: unknown): string {
  return JSON.stringify(options, (_, value: unknown) =>
    typeof value === "number" && !Number.isFinite(value) ? String(value) : value,
  );
}
