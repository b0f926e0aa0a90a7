/** The ways in which a language's requests and answers may differ from JavaScript's, and no others. */
import type { Answer, Case, Language, Request } from "./protocol.ts";

/** The keys that hold a cell, a row, a column or a node's id, or a list of them. */
const INDEX_KEYS = new Set([
  "a",
  "b",
  "id",
  "cell",
  "tile",
  "from",
  "frozen",
  "to",
  "row",
  "col",
  "next",
  "nodes",
]);
/** The keys below which the names are the user's. */
const USERS_KEYS = new Set(["options", "rooms", "data"]);
/** How many of a step's first arguments are cells or ids. */
const INDEX_ARGUMENTS = { play: 2, removePair: 2, wouldLose: 2, visit: 1 };
/** Which of a call's arguments hold cells or ids. */
const INDEXED_INPUT = {
  solve: [0],
  rate: [0],
  analyzeMap: [0, 1],
  bestRoute: [0, 2],
  newGame: [0],
  newRun: [0],
};
/** These refuse in Lua and GDScript as they did in 1.0, with less than a whole refusal. */
const OF_RELEASE_1 = new Set(["newGame", "newRun", "reshuffle"]);

const isObject = (value: unknown) => typeof value === "object" && value !== null;

function countFrom1(value, isIndex = false) {
  if (typeof value === "number") return isIndex ? value + 1 : value;
  if (Array.isArray(value)) return value.map((item) => countFrom1(item, isIndex));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [
    key,
    USERS_KEYS.has(key) ? item : countFrom1(item, INDEX_KEYS.has(key)),
  ]);
  return Object.fromEntries(entries);
}

export function requestFor(language: Language, { call, input, steps, time }: Request): Request {
  if (language !== "lua") return { call, input, steps, time };
  return {
    call,
    input: input?.map((each, at) => (INDEXED_INPUT[call]?.includes(at) ? countFrom1(each) : each)),
    steps: steps?.map(([member, ...rest]) => [
      member,
      ...rest.map((each, at) => (at < INDEX_ARGUMENTS[member] ? countFrom1(each, true) : each)),
    ]),
    time,
  };
}

/** Where a runtime's answer first departs from the library's, or undefined if it conforms. */
export function departure(language: Language, asked: Case, wanted: Answer, got: Answer) {
  const compare = (name: string, one: Answer, other: Answer, path: string) => {
    const [a, b] = comparable(language, asked, name, one, other ?? { crash: "no answer" });
    return difference(a, b, path, language === "lua");
  };
  if (asked.steps === undefined || !Array.isArray(wanted.value) || !Array.isArray(got.value)) {
    return compare(asked.call, wanted, got, "answer");
  }
  return asked.steps
    .map((step, at) =>
      compare(step[0], wanted.value[at], got.value[at], `step ${at} ${JSON.stringify(step)}`),
    )
    .find((found) => found !== undefined);
}

/** Two answers to one call or step, less whatever they are allowed to differ in. */
function comparable(language: Language, asked: Case, name: string, one: Answer, other: Answer) {
  const [wanted, got] = JSON.parse(JSON.stringify([one, other]));
  if (language === "lua" && name !== "save") wanted.value = countFrom1(wanted.value);
  if (got.value?.ok === true && wanted.value?.ok === undefined) delete got.value.ok;
  if (wanted.value?.ok === false) {
    const { reason, message } = got.value ?? {};
    wanted.value = {
      ok: false,
      reason: wanted.value.reason,
      message: message && wanted.value.message,
    };
    if (got.value?.ok === false) got.value = { ok: false, reason, message };
  }
  if (
    wanted.error &&
    got.error &&
    OF_RELEASE_1.has(name) &&
    ["lua", "gdscript"].includes(language)
  ) {
    for (const key of Object.keys(wanted.error)) if (!(key in got.error)) delete wanted.error[key];
  }
  if (language === "lua" && (asked.quotesIndex || wanted.value?.ok === false)) {
    for (const said of [wanted.error, got.error, wanted.value, got.value]) maskNumbers(said);
  }
  if (language === "lua") {
    countCellsFrom1(wanted.error, "message");
    countCellsFrom1(wanted.value, "reason");
    for (const said of [wanted.error, got.error]) maskPlaces(said);
  }
  return [wanted, got];
}

function countCellsFrom1(said, key: string): void {
  if (typeof said?.[key] !== "string") return;
  said[key] = said[key].replace(/cell \d+ \(row \d+, col \d+\)/g, (cell: string) =>
    cell.replace(/\d+/g, (index) => `${Number(index) + 1}`),
  );
}

/** A place in a list counts from 1 in Lua, but a name that is a number does not. */
function maskPlaces(said): void {
  if (typeof said?.message !== "string") return;
  said.message = said.message.replace(/(?<=[\w\]])\[\d+\]/g, "[#]");
  said.fields &&= said.fields.map((path) => path.map((key) => key.replace(/^\d+$/, "#")));
}

function maskNumbers(said): void {
  const masked = (text: string) => text.replace(/-?\d+/g, "#");
  if (typeof said?.message === "string") said.message = masked(said.message);
  if (Array.isArray(said?.fields))
    said.fields = said.fields.map((path) => path.map(String).map(masked));
}

function difference(wanted, got, path: string, hasOneTable: boolean): string | undefined {
  if ((wanted ?? null) === (got ?? null)) return undefined;
  const isFraction = typeof wanted === "number" && !Number.isSafeInteger(wanted);
  if (isFraction && typeof got === "number" && Math.abs(got / wanted - 1) < 1e-13) return undefined;
  if (isObject(wanted) && isObject(got)) {
    const keys = [
      ...new Set(
        ["crash", "error"]
          .filter((key) => key in got)
          .concat(Object.keys(wanted), Object.keys(got)),
      ),
    ];
    if (Array.isArray(wanted) === Array.isArray(got) || (hasOneTable && keys.length === 0)) {
      const own = (object, key: string) => (Object.hasOwn(object, key) ? object[key] : undefined);
      for (const key of keys) {
        const found = difference(own(wanted, key), own(got, key), `${path}.${key}`, hasOneTable);
        if (found !== undefined) return found;
      }
      return undefined;
    }
  }
  const [a, b] = [wanted, got].map((value) => JSON.stringify(value)?.slice(0, 400) ?? "nothing");
  return `${path}: wanted ${a}, got ${b}`;
}
