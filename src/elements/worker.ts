import { make, type Request } from "./make.ts";

// The script for a page is its own worker, so the page runs this file too.
if (typeof document === "undefined") {
  addEventListener("message", ({ data }: MessageEvent<Request>) => postMessage(make(data)));
}
