/**
 * The sheets of an Excel workbook (ECMA-376). No library for this is both synchronous and bounded:
 * read-excel-file and ExcelJS return promises, and SheetJS unpacks whatever it is given.
 */

/// <reference path="./saxen.d.ts" />
import { decodeXML } from "entities";
import { format, getFormatFromId, isDateFormat, isPercentFormat, parseDate } from "numfmt";
import { resolve } from "pathe";
import { Parser } from "saxen";
import { invalid, type NoteOptions, note } from "../voice.ts";
import { attempt } from "./refusal.ts";
import { unzipXml } from "./zip.ts";

/** A filled cell. Rows and columns count from 1. */
export interface Cell {
  row: number;
  col: number;
  /** As the sheet shows it. */
  text: string;
  /** Its number, unless that is a date, a time or a percentage. */
  number?: number;
  /** The last row and column of the cells that it is merged over. */
  end?: [number, number];
}

export interface Sheet {
  name: string;
  isHidden: boolean;
  cells: Cell[];
}

/** What a cell shows, by its value, its type and the index of its style. */
type Show = (value: string, type: string, style: number) => Pick<Cell, "text" | "number">;
type Attributes = Record<string, string>;
/** Is told that an element opens. What it returns is given the element's text, as that closes. */
type Visitor = (name: string, attributes: () => Attributes) => unknown;

const RULE_SHEET = /gravity|\b(ice|frozen|under|stacks?|walls?|rules?)\b|重力|[冰叠墙]|规则/i;
const DAYS_TO_1904 = 1462;
/** Excel shows these by the computer's region, which no file records. */
const REGIONAL_FORMATS: Attributes = {
  14: "yyyy-mm-dd",
  22: "yyyy-mm-dd h:mm",
  31: 'yyyy"年"m"月"d"日"',
  57: 'yyyy"年"m"月"',
  58: 'm"月"d"日"',
};

/** Streams a part, as the tree of a long sheet would take seconds to build. */
function visit(part: string | undefined, visitor: Visitor): void {
  const open: { name: string; onClose: unknown }[] = [];
  let text = "";
  const add = (more: string): void => {
    const name = open[open.length - 1]?.name;
    // A guide to pronunciation stands inside the text that it explains.
    if ((name === "t" || name === "v") && open[open.length - 2]?.name !== "rPh") text += more;
  };
  const parser = new Parser()
    .on("openTag", (tag, attributes) => {
      const name = tag.slice(tag.indexOf(":") + 1);
      open.push({ name, onClose: visitor(name, attributes) });
    })
    .on("closeTag", () => {
      const onClose = open.pop()?.onClose;
      if (typeof onClose !== "function") return;
      onClose(text.replace(/_x([\dA-F]{4})_/g, (_, hex) => String.fromCharCode(+`0x${hex}`)));
      text = "";
    })
    .on("text", (more) => add(decodeXML(more)))
    .on("cdata", add)
    .on("error", () => {
      throw invalid("broken-workbook");
    });
  if (part !== undefined) parser.parse(part.trim());
}

/** The attributes of each element of a name, from the first element named `after` on. */
function listOf(part: string | undefined, wanted: string, after = wanted): Attributes[] {
  const list: Attributes[] = [];
  let hasBegun = false;
  visit(part, (name, attributes) => {
    hasBegun ||= name === after;
    if (hasBegun && name === wanted) list.push(attributes());
  });
  return list;
}

function tabsOf(bytes: Uint8Array): (Omit<Sheet, "cells"> & { read(): Cell[] })[] {
  const parts = unzipXml(bytes);
  /** Finds the path of a part that `from` links to, by the link's `Id` or the end of its `Type`. */
  function linksOf(from: string): (key: string) => string {
    const links = listOf(parts.get(from.replace(/[^/]*$/, "_rels/$&.rels")), "Relationship");
    return (key) => {
      const link = links.find(({ Id, Type }) => Id === key || Type?.endsWith(`/${key}`));
      return link?.Target ? resolve("/", from, "..", link.Target).slice(1).toLowerCase() : "";
    };
  }
  const main = linksOf("")("officeDocument") || "xl/workbook.xml";
  const tabs = listOf(parts.get(main), "sheet");
  if (tabs.length === 0) throw invalid("file-is-zip");
  const linked = linksOf(main);
  const isFrom1904 = /1|true/.test(listOf(parts.get(main), "workbookPr")[0]?.date1904);
  const strings: string[] = [];
  visit(parts.get(linked("sharedStrings")), (name) => name === "si" && strings.push.bind(strings));
  const show = showing(strings, patternsOf(parts.get(linked("styles"))), isFrom1904);
  return tabs.map((tab) => {
    const id = tab[Object.keys(tab).find((key) => key.endsWith(":id")) ?? ""];
    const read = (): Cell[] => cellsOf(parts.get(linked(id)), show);
    return { name: decodeXML(tab.name ?? ""), isHidden: /hidden/i.test(tab.state), read };
  });
}

/** The filled sheets of a workbook. One named `board` stands alone, and the rest are told of. */
export function sheetsOf(bytes: Uint8Array, options: NoteOptions): Sheet[] {
  const tabs = tabsOf(bytes);
  const board = tabs.find(({ name }) => name.toLowerCase() === "board");
  for (const { name, read } of tabs.filter((tab) => board && tab !== board)) {
    // A fault on a sheet that nobody wants is no refusal.
    if (attempt(read)?.length === 0) continue;
    note(options, RULE_SHEET.test(name) ? "sheet-of-rule" : "sheet-beside-board", { name });
  }
  const wanted = board ? [{ ...board, isHidden: false }] : tabs;
  return wanted.map((tab) => ({ ...tab, cells: tab.read() })).filter(({ cells }) => cells.length);
}

/** Each style's number format. */
function patternsOf(styles: string | undefined): string[] {
  const own = listOf(styles, "numFmt").reverse();
  const codes = new Map(own.map(({ numFmtId, formatCode = "" }) => [numFmtId, formatCode]));
  return listOf(styles, "xf", "cellXfs").map(({ numFmtId: id }) =>
    decodeXML(codes.get(id) ?? REGIONAL_FORMATS[id] ?? (+id < 82 ? getFormatFromId(+id) : "")),
  );
}

/** The row and column of a reference, such as `C7`. */
function placeOf(reference: string): [number, number] {
  const digits = reference.search(/\d/);
  let col = 0;
  for (let at = 0; at < digits; at++) col = 26 * col + reference.charCodeAt(at) - 64;
  return [Number(reference.slice(digits)), col];
}

/** A row or cell that does not say where it is follows the one before. */
function cellsOf(sheet: string | undefined, show: Show): Cell[] {
  if (sheet === undefined) throw invalid("broken-workbook");
  const cells: Cell[] = [];
  const ends = new Map<string, [number, number]>();
  let [row, col, awaitsValue] = [0, 0, false];
  visit(sheet, (name, attributes) => {
    if (name === "row") [row, col] = [Number(attributes().r ?? row + 1), 0];
    if (name === "f") awaitsValue = true;
    if (name === "mergeCell") {
      const [first, last = first] = `${attributes().ref}`.split(":").map(placeOf);
      ends.set(`${first}`, last);
    }
    if (name !== "c") return undefined;
    const { r, s, t: type = "n" } = attributes();
    [col, awaitsValue] = [r === undefined ? col + 1 : placeOf(r)[1], false];
    if (!(Number.isInteger(row) && row > 0 && col > 0)) throw invalid("broken-workbook");
    return (value: string): void => {
      if (value.trim() !== "") {
        const { text, number } = show(value, type, +s || 0);
        if (number !== undefined || text.trim() !== "") cells.push({ row, col, text, number });
      } else if (awaitsValue && type !== "str") {
        throw invalid("formula-without-value", { line: row });
      }
    };
  });
  if (ends.size > 0) for (const cell of cells) cell.end = ends.get(`${cell.row},${cell.col}`);
  return cells;
}

function showing(strings: string[], patterns: string[], isFrom1904: boolean): Show {
  return (value, type, style) => {
    if (type === "s" && !(value in strings)) throw invalid("broken-workbook");
    if (type === "s") return { text: strings[+value] };
    if (type === "b") return { text: value === "1" ? "TRUE" : "FALSE" };
    const number = type === "d" ? parseDate(value.replace(/T|Z$/g, " ").trim())?.value : +value;
    if (!/^[nd]$/.test(type) || !Number.isFinite(number)) return { text: value };
    const pattern = patterns[style] || "General";
    const isDate = isDateFormat(pattern);
    // A time, or a length of time, is counted from no day.
    const days = isFrom1904 && isDate && type === "n" && /[yd]/i.test(pattern) ? DAYS_TO_1904 : 0;
    const text = format(pattern, Number(number) + days, { throws: false, invalid: value }).trim();
    return { text, number: isDate || isPercentFormat(pattern) ? undefined : number };
  };
}
