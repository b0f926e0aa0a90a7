import { expect, test } from "vitest";
import {
  dropFile,
  press,
  saveBy,
  settled,
  textEditor,
  type,
  usePlayground,
  write,
} from "./page.ts";

const site = usePlayground();
const open = (tab) => site.open({ tab, locale: "zh-CN" });
const explanation = (page) => page.locator(".explanation").first().textContent();

/** Names of products, formats and keys, the way to English, and the first campaign's own words. */
const NAMES =
  /Pathloom|English|TypeScript|GDScript|Godot|Unity|Cocos|Phaser|Defold|LÖVE|Tiled|XML|Excel|WPS|Graphviz|Lua|Ctrl|Shift|Tab|Esc|rules\.yaml|campaign\.yaml|\b(jsonl?|svg|png|lua|tiled|tmx|csv|dot|boss|intro|tides|finale)\b/g;
const ENGLISH_PHRASE = /[a-z]{2,} [a-z]{2,} [a-z]{2,}/i;

/** All that is read or heard, but for code and the user's own file. */
const wordsOn = (page) =>
  page.evaluate(() => {
    const copy = document.querySelector("#app").cloneNode(true);
    for (const view of document.querySelectorAll("pathloom-board, pathloom-map")) {
      copy.append(...Array.from(view.shadowRoot.children, (part) => part.cloneNode(true)));
    }
    for (const element of copy.querySelectorAll("code, textarea, .cm-content")) element.remove();
    return Array.from(copy.querySelectorAll("*"), (element) => [
      Array.from(element.childNodes, (node) => node instanceof Text && node.data).filter(Boolean),
      element.getAttribute("title"),
      element.ariaLabel,
    ])
      .flat(2)
      .join(" ");
  });

test("no tab holds an English word, and nor does a map's legend", async () => {
  const page = await open("board");
  for (const tab of ["连连看", "地图", "关卡包", "尖塔"]) {
    await press(page, tab);
    await settled(page);
    expect((await wordsOn(page)).replace(NAMES, "").match(/[a-z]{2,}/gi), tab).toBeNull();
  }
  const { text } = await saveBy(page, "下载 svg");
  const legend = Array.from(text.matchAll(/<text[^>]*>([^<]*)/g), ([, words]) => words).join(" ");
  expect(legend).toMatch(/燃烧.*精英/);
  expect(legend).not.toMatch(/[a-z]{3,}/);
});

test("refusals of options, rules, campaigns and files are in Chinese, and name labels", async () => {
  const page = await open("spire");
  const said = [];
  await type(page, "进阶", 21);
  expect(await explanation(page)).toContain("“进阶”");
  await type(page, "进阶", 1);
  await type(page, "种子", "a-b");
  said.push(await explanation(page));
  await press(page, "地图");
  await write(page, textEditor, "preset: standard\nrooms: { elite: { perRoute: [8, 9] } }");
  expect(await explanation(page)).toContain("“精英 › 每条路线”");
  await write(page, textEditor, "floors: [");
  said.push(await explanation(page));
  await press(page, "关卡包");
  await write(page, textEditor, "stages: [{ name: 一, levels: 1, board: { rows: 3, cols: 3 } }]");
  said.push(await explanation(page));
  await dropFile(page, "ragged.csv", "a,a\nb,b\nc");
  said.push(await page.locator(".notice .explanation").textContent());
  expect(said.filter((sentence) => ENGLISH_PHRASE.test(sentence))).toEqual([]);
});
