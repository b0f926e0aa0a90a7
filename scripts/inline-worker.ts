import { dirname, resolve } from "node:path";
import { Rolldown } from "tsdown";

const SUFFIX = "?worker&inline";

/** As in Vite, `import Job from "./job.ts?worker&inline"` gives a worker that makes no request. */
export const inlineWorker: Rolldown.Plugin = {
  name: "inline-worker",
  resolveId: (source, importer = "") =>
    source.endsWith(SUFFIX) ? `\0${resolve(dirname(importer), source)}.js` : null,
  async load(id) {
    if (!id.includes(SUFFIX)) return null;
    const bundle = await Rolldown.rolldown({ input: id.slice(1, id.indexOf(SUFFIX)) });
    const { output } = await bundle.generate({ format: "iife", minify: true });
    await bundle.close();
    return `
      const code = ${JSON.stringify(output[0].code)};
      let url;
      export default function InlineWorker() {
        url ??= URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
        return new Worker(url);
      }`;
  },
};
