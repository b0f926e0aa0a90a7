/**
 * Vitest reads every imported name through a getter at each use, which makes the kernel's hot loops
 * several times slower. This plugin reads each name once. That is sound because no module of the
 * product assigns to an export, and `npm run check:imports` allows no cycle.
 */
import type { Plugin } from "vite";

const PRODUCT = /\/(src|test\/oracles)\/.*(?<!\.test)\.ts$/;
const NAMED_IMPORT = /^import \{([^}]*)\} from ("\.[^"]*");/gm;

export const boundImports: Plugin = {
  name: "bound-imports",
  // By then the types are gone.
  enforce: "post",
  transform(source, id) {
    if (!PRODUCT.test(id)) return undefined;
    const code = source.replace(
      NAMED_IMPORT,
      (_, names, path, at) =>
        `import * as $${at} from ${path}; const {${names.replaceAll(" as ", ": ")}} = $${at};`,
    );
    // Every line stays where it was, and so does the source map.
    return { code, map: null };
  },
};
