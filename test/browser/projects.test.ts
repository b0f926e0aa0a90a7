/** Work lasts: over a closed tab, beside another tab, and when the browser's storage fails. */
import { expect, test } from "vitest";
import {
  dropFile,
  eventually,
  field,
  noticeOf,
  press,
  reload,
  saveBy,
  seriousFindings,
  settled,
  type,
  usePlayground,
} from "./page.ts";

const site = usePlayground();
const seedOf = (page) => eventually(() => field(page, "Seed").inputValue());
const showProjects = (page) => press(page, /^Projects: /);
const othersOf = (page) =>
  eventually(() => page.locator(".project > :first-child").allTextContents());

async function anotherTab(page) {
  const other = await page.context().newPage();
  await other.goto(site.url);
  await settled(other);
  return other;
}

test("work is there after its tab is closed, as projects that are named, exported and deleted", async () => {
  const closed = await site.open();
  await type(closed, "Seed", "first");
  await press(closed, "Spire");
  await type(closed, "Seed", "ABC");
  await closed.close();

  const page = await anotherTab(closed);
  await seedOf(page).toBe("ABC");
  await showProjects(page);
  await field(page, "This project's name").fill("森林 1");
  const exported = await saveBy(page, "Export");
  expect(exported.name).toBe("森林-1.pathloom.json");
  await press(page, "New project");
  await othersOf(page).toEqual(["森林 1"]);
  expect(await seriousFindings(page)).toEqual([]);
  await seedOf(page).toBe("pathloom");
  page.once("dialog", (question) => question.accept());
  await press(page, "Delete: 森林 1");
  await othersOf(page).toEqual([]);
  await page.keyboard.press("Escape");

  await dropFile(page, "later.json", exported.text.replace('"version":1', '"version":2'));
  expect(await noticeOf(page)).toMatch(/from a later Pathloom/);
  await dropFile(page, exported.name, exported.text);
  await seedOf(page).toBe("ABC");
  await press(page, "Boards");
  await seedOf(page).toBe("first");
  await press(page, "Projects: 森林 1");
  await othersOf(page).toEqual(["New project"]);
});

test("two tabs that change one project each keep their own, and one that only looks makes no copy", async () => {
  const one = await site.open();
  await type(one, "Seed", "shared");
  const [two, looker] = [await anotherTab(one), await anotherTab(one)];
  await type(one, "Seed", "one");
  await press(looker, "Maps");
  await settled(looker);
  await type(two, "Seed", "two");
  expect(await noticeOf(two)).toMatch(/Both are kept.*My levels \(2\)/);
  await type(two, "Seed", "two again");
  await reload(two);
  await seedOf(two).toBe("two again");
  await reload(looker);
  await press(looker, "Boards");
  await seedOf(looker).toBe("one");
  await press(looker, "Projects: My levels");
  await othersOf(looker).toEqual(["My levels (2)"]);
});

test("while storage is full the page says so and holds the work, and stores it when there is room", async () => {
  const page = await site.open();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const warning = page.getByRole("alert").filter({ hasText: "not being saved" });
  await type(page, "Seed", "precious");
  await warning.waitFor();
  expect((await saveBy(page, "Export")).text).toContain("precious");
  await showProjects(page);
  await press(page, "New project");
  await seedOf(page).toBe("pathloom");
  await press(page, "My levels");
  await seedOf(page).toBe("precious");
  await page.evaluate(() => void window.makeRoom());
  await type(page, "Rows", 6);
  await warning.waitFor({ state: "detached" });
  await seedOf(await anotherTab(page)).toBe("precious");
});

test("where storage is blocked, the page works and says so from the start", async () => {
  const page = await site.open();
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  });
  await reload(page);
  await page.getByText("Your work is not being saved").waitFor();
  expect(await page.locator(".tile").count()).toBe(144);
});
