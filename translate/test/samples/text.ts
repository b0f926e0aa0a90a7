import {
  joinTexts,
  sortTexts,
  splitText,
  textLength,
  textOf,
  unitsOf,
} from "../../../src/kernel/prelude/text.ts";
import { show } from "./show.ts";

export function templates(): string {
  const count = -3;
  let line = `${count}`;
  line += `${count + 4}${count * 2} {a} %d "q" \\ $`;
  return show([line, `${count}` === "-3", unitsOf("\n\t\r\b\u0001\u007f1")]);
}

export function utf16(): string {
  const units = unitsOf("aé连😀");
  const names = ["～", "😀", "b", "B", "", "ab", "a", "连"];
  sortTexts(names);
  return show([units, textLength("aé连😀"), textOf(units) === "aé连😀", names]);
}

export function splitting(): string {
  return show([
    splitText("a..b.", "."),
    splitText("", ":"),
    joinTexts(splitText("1{{2", "{{"), "%"),
  ]);
}
