import { make, type Request } from "./make.ts";

addEventListener("message", ({ data }: MessageEvent<Request>) => postMessage(make(data)));
