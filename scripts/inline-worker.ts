/** As in Vite, `import Job from "./job.ts?worker&inline"` gives a worker that makes no request. */
import { dirname, resolve } from "node:path";
import { Rolldown } from "tsdown";

const SUFFIX = "?worker&inline";

/** @param defineCode Gives the statements that define `code`, which the worker of a file runs. */
function workerPlugin(defineCode: (file: string) => Promise<string> | string): Rolldown.Plugin {
  return {
    name: "inline-worker",
    resolveId: (source, importer = "") =>
      source.endsWith(SUFFIX) ? `\0${resolve(dirname(importer), source)}.js` : null,
    async load(id) {
      if (!id.includes(SUFFIX)) return null;
      return `
        ${await defineCode(id.slice(1, id.indexOf(SUFFIX)))}
        let url;
        export default function InlineWorker() {
          url ??= URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
          return new Worker(url);
        }`;
    },
  };
}

/** For a module: the worker is bundled apart, and carried as text. */
export const bundledWorker: Rolldown.Plugin = workerPlugin(async (file) => {
  const bundle = await Rolldown.rolldown({ input: file });
  const { output } = await bundle.generate({ format: "iife", minify: true });
  await bundle.close();
  return `const code = ${JSON.stringify(output[0].code)};`;
});

/** What must stand round a script that is its own worker, so that it can read its own text. */
export const OWN_WORKER_FRAME = { opening: "(function wholeScript(){", closing: "})();" };

/** For a script: the worker runs all of it again, so what the two share travels once. */
export const ownWorker: Rolldown.Plugin = workerPlugin(
  (file) => `import ${JSON.stringify(file)}; const code = "(" + wholeScript + ")()";`,
);
