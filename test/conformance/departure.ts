/** The ways in which a language's answers may differ from JavaScript's, and no others. */
import { countFrom1 } from "./dialect.ts";
import type { Answer, Case, Language } from "./protocol.ts";

/** In Lua and GDScript these give less than a whole refusal. */
const TERSE = new Set(["newGame", "newRun"]);

const isObject = (value: unknown) => typeof value === "object" && value !== null;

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
  if (wanted.error && got.error && TERSE.has(name) && ["lua", "gdscript"].includes(language)) {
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
