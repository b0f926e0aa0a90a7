import { printable } from "./characters.ts";
import { definedEntries } from "./fields.ts";
import { longFields } from "./json.ts";
import { isMap, type Level } from "./level.ts";
import { obstaclesOf } from "./obstacles.ts";

const KEYWORDS =
  "and break do else elseif end false for function goto if in local nil not or repeat return then true until while".split(
    " ",
  );

/** Lua 5.1 has no `\u` or `\x`, so what is unprintable is written as its bytes, in decimal. */
function luaString(text: string): string {
  const characters = Array.from(text, (character) => {
    if (character === '"' || character === "\\") return `\\${character}`;
    if (printable(character) === character) return character;
    const bytes = Array.from(new TextEncoder().encode(character));
    return bytes.map((byte) => `\\${String(byte).padStart(3, "0")}`).join("");
  });
  return `"${characters.join("")}"`;
}

export function luaKey(key: string): string {
  return /^[A-Za-z_]\w*$/.test(key) && !KEYWORDS.includes(key) ? key : `[${luaString(key)}]`;
}

export function luaValue(value: unknown, nullAs = "nil"): string {
  if (typeof value === "string") return luaString(value);
  if (value === null) return nullAs;
  if (typeof value !== "object") return String(value);
  const items = Array.isArray(value)
    ? value.map((item) => luaValue(item, nullAs))
    : definedEntries(value).map(([key, field]) => `${luaKey(key)} = ${luaValue(field, nullAs)}`);
  return items.length === 0 ? "{}" : `{ ${items.join(", ")} }`;
}

/** Lua's sequences start at 1, so whatever indexes one moves up. Floors and columns do not. */
export function countedFromOne(level: Level): Level {
  if (isMap(level)) {
    const nodes = level.nodes.map((node) => ({
      ...node,
      id: node.id + 1,
      next: node.next.map((id) => id + 1),
    }));
    return { ...level, nodes };
  }
  const solution = level.solution?.map(({ a, b }) => ({ a: a + 1, b: b + 1 }));
  const frozen = obstaclesOf(level).frozen?.map((cell) => cell + 1);
  return { ...level, solution, ...(frozen && { frozen }) };
}

/** A module that returns the level, for Lua 5.1 and later, and LuaJIT. */
export function levelLua(level: Level): string {
  const shifted = countedFromOne(level);
  const long = longFields(shifted, luaValue);
  const fields = definedEntries(shifted).map(([key, value]) => {
    const lines = long.get(key);
    const text = lines === undefined ? luaValue(value) : `{\n    ${lines.join(",\n    ")},\n  }`;
    return `  ${luaKey(key)} = ${text},\n`;
  });
  const note = isMap(level)
    ? "A Pathloom map. Node ids count from 1; floors and columns count from 0."
    : "A Pathloom board. Cell indexes count from 1.";
  return `-- ${note}\nreturn {\n${fields.join("")}}\n`;
}
