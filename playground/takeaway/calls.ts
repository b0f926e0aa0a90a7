/** The call that makes a level, in each language that Pathloom runs in. */
import type { Fields } from "../state/fields.ts";
import type { Recipe } from "../work/level.ts";
import { csharpOptions } from "./csharp-options.ts";
import { braced, literal, quoted, type Syntax } from "./literal.ts";

const NAMES = {
  board: { camel: "generateBoard", snake: "generate_board", options: "BoardOptions" },
  map: { camel: "generateMap", snake: "generate_map", options: "MapOptions" },
  spire: { camel: "generateSpireMap", snake: "generate_spire_map", options: "SpireOptions" },
};
const IDENTIFIER = /^[A-Za-z]\w*$/;
const LUA_KEYWORD =
  /^(and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|then|true|until|while)$/;

const TYPESCRIPT: Syntax = {
  text: quoted,
  null: "null",
  list: (items) => `[${items}]`,
  key(name) {
    // In an object literal, only a computed `__proto__` is an ordinary key.
    if (name === "__proto__") return '["__proto__"]: ';
    return `${IDENTIFIER.test(name) ? name : quoted(name)}: `;
  },
};

/** Lua 5.1 has no `\u`, so a control character is written in decimal. */
function luaText(text: string): string {
  const escaped = (character: string): string => {
    if (character < " ") return `\\${String(character.charCodeAt(0)).padStart(3, "0")}`;
    return character === '"' || character === "\\" ? `\\${character}` : character;
  };
  return `"${Array.from(text, escaped).join("")}"`;
}

const LUA: Syntax = {
  text: luaText,
  null: "pathloom.null",
  list: braced,
  key: (name) =>
    `${IDENTIFIER.test(name) && !LUA_KEYWORD.test(name) ? name : `[${luaText(name)}]`} = `,
};

/** Godot reads a fraction of over 15 digits inexactly, but a whole number and a power of two exactly. */
function godotNumber(number: number): string {
  if (Number.isInteger(number) || String(number).length <= 15) return String(number);
  let halvings = 0;
  while (!Number.isInteger(number * 2 ** halvings)) halvings++;
  return `${number * 2 ** halvings} / pow(2, ${halvings})`;
}

const GDSCRIPT: Syntax = { ...TYPESCRIPT, number: godotNumber, key: (name) => `${quoted(name)}: ` };

function gdscript(path: string, { generator, options }: Recipe): string[] {
  return [
    `const Pathloom = preload("res://${path}")`,
    `var level = Pathloom.${NAMES[generator].snake}(${literal(GDSCRIPT, options)})`,
  ];
}

const WRITERS = {
  typescript: ({ generator, options }: Recipe): string[] => [
    `import { ${NAMES[generator].camel} } from "pathloom";`,
    `const level = ${NAMES[generator].camel}(${literal(TYPESCRIPT, options)});`,
  ],
  lua: ({ generator, options }: Recipe): string[] => [
    'local pathloom = require("pathloom")',
    `local level = pathloom.${NAMES[generator].snake}(${literal(LUA, options)})`,
  ],
  godot: (recipe: Recipe): string[] => gdscript("addons/pathloom/pathloom.gd", recipe),
  godot3: (recipe: Recipe): string[] => gdscript("pathloom.gd", recipe),
  unity({ generator, options }: Recipe): string[] {
    const { camel, options: type } = NAMES[generator];
    const argument = csharpOptions(type, options as Fields);
    return ["using Pathloom;", `var level = Levels.G${camel.slice(1)}(${argument});`];
  },
};

/** TypeScript, or a runtime by the name that `pathloom runtime` gives it. */
export type Target = keyof typeof WRITERS;

export const TARGETS = Object.keys(WRITERS) as Target[];

export function toCall(target: Target, recipe: Recipe): string {
  return WRITERS[target](recipe).join("\n");
}
