import { type Migration, migrated } from "./migrate.ts";

addEventListener("message", ({ data }: MessageEvent<Migration>) => {
  // Unlike a rejected promise, a reported error reaches the page.
  migrated(data).then((desk) => postMessage(desk), reportError);
});
