// A change to the snapshot may only add, unless CHANGELOG.md has the step. The tags' properties,
// methods and events are typed, and so are in api.txt.
import { expect, test } from "vitest";
import { useSite } from "./elements-page.ts";
import { eventually } from "./page.ts";

const site = useSite();

const BOARD = {
  ...{ rows: 2, cols: 4, cells: [1, 1, 2, 2, -1, -2, 1, 0] },
  ...{ frozen: [2], under: [1, 0, 0, 0, 0, 0, 0, 0] },
};

/** Opens a tag, and notes in `parts` each name of a part that it ever shows. */
async function watch(tag, attributes) {
  const page = await site.open(
    `<${tag} id="view" auto-generate="false" controls ${attributes}></${tag}>`,
  );
  await page.evaluate(() => {
    window.parts = new Set();
    const look = () => {
      for (const { part } of view.shadowRoot.querySelectorAll("[part]"))
        for (const name of part) parts.add(name.replace(/^(kind|room)-.*/, "$1-*"));
    };
    const changes = { subtree: true, childList: true, attributes: true };
    new MutationObserver(look).observe(view.shadowRoot, changes);
  });
  return page;
}

const seen = (page, part) =>
  eventually(() => page.evaluate((part) => parts.has(part), part)).toBe(true);

function listNames() {
  const { adoptedStyleSheets, innerHTML } = view.shadowRoot;
  const rules = adoptedStyleSheets.flatMap(({ cssRules }) => Array.from(cssRules));
  const styles = innerHTML + rules.map(({ cssText }) => cssText).join();
  const names = [
    ...view.constructor.observedAttributes.map((name) => `[${name}]`),
    ...Array.from(parts, (name) => `::part(${name})`),
    ...styles.match(/--pathloom-[\w-]+/g).map((name) => ` ${name}`),
  ];
  return [...new Set(names)].sort().map((name) => `${view.localName}${name}\n`);
}

/** Ends on a refusal, which has a part of its own. */
async function namesOn(page) {
  await page.evaluate(() => view.showLevel({}));
  await seen(page, "refusal");
  return page.evaluate(listNames);
}

async function boardNames() {
  const page = await watch("pathloom-board", 'seed="1"');
  await page.evaluate(() => view.generate());
  await page.evaluate((board) => view.showLevel(board), BOARD);
  await page.evaluate(() => view.pick(0));
  await page.evaluate(() => view.hint());
  await seen(page, "hinted");
  await page.evaluate(() => view.showLevel({ rows: 1, cols: 2, cells: [1, 1] }));
  for (const cell of [0, 1]) await page.evaluate((cell) => view.pick(cell), cell);
  await seen(page, "ending");
  return namesOn(page);
}

async function mapNames() {
  const page = await watch("pathloom-map", 'seed="1" fog="2" orientation="inward" overview');
  await page.evaluate(() => {
    view.options = { floors: 5, preset: "standard", rooms: { monster: { variants: ["bat"] } } };
    return view.generate();
  });
  await page.locator('[data-state="choice"]').first().hover();
  await seen(page, "lit");
  while (!(await page.evaluate(() => view.run.finished)))
    await page.evaluate(() => view.choose(view.run.choices()[0].id));
  await seen(page, "ending");
  return namesOn(page);
}

test("the tags' attributes, parts and style variables are those of the snapshot", async () => {
  const names = [...(await boardNames()), ...(await mapNames())];
  await expect(names.join("")).toMatchFileSnapshot("../fixtures/elements-api.txt");
});
