/** Seeded runs of edits, moves, undos, tab switches and reloads, against a plain model of the page. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { generateBoard, generateMap } from "../../src/index.ts";
import {
  choose,
  FIRST_BOARD,
  field,
  play,
  positionOf,
  press,
  reload,
  rulesFile,
  settled,
  shownLevel,
  type,
  usePlayground,
  write,
} from "./page.ts";

const site = usePlayground();
const STEPS = 45;
const RULES = "# act one\nseed: 007\nfloors: 6 # note\nlayout: { orientation: right }\n";

/** For each tab: its level, what makes two levels play the same, a step of play, and its look. */
const TABS = {
  Boards: {
    first: { ...FIRST_BOARD, rows: 4, cols: 4, gravity: "none" },
    make: generateBoard,
    identity: JSON.stringify,
    canStep: (board, steps) => steps < board.solution.length,
    step: (page, board, steps) => play(page, board.solution[steps]),
    progress: async (page, board) =>
      (board.cells.length - (await page.locator('.cell[data-value="1"]').count())) / 2,
    async expectForm(page, { rows, gravity }) {
      expect(await field(page, "Rows").inputValue()).toBe(String(rows));
      expect(await page.getByRole("radio", { name: gravity, exact: true }).isChecked()).toBe(true);
    },
  },
  Maps: {
    first: { floors: 6, orientation: "right", remarks: "" },
    make: ({ floors, orientation }) =>
      generateMap({ seed: "007", floors, layout: { orientation } }),
    identity: ({ floors }) => floors,
    canStep: (map, steps) => steps < map.floors,
    step: (page) => page.locator('.node[aria-disabled="false"]').first().click(),
    progress: async (page) => (await positionOf(page)).split(" ").filter(Boolean).length,
    async expectForm(page, options) {
      expect(await field(page, "Floors").inputValue()).toBe(String(options.floors));
      expect(await rulesFile(page).inputValue()).toBe(textOf(options));
    },
  },
};

const textOf = ({ floors, orientation, remarks }) =>
  RULES.replace("6", floors).replace("right", orientation) + remarks;

/** Each tab is a list of states and a place in it. */
class Model {
  tab = "Boards";
  tabs = Object.fromEntries(
    Object.entries(TABS).map(([name, { first }]) => [
      name,
      { states: [{ options: first, shown: first }], at: 0 },
    ]),
  );

  get kind() {
    return TABS[this.tab];
  }
  get line() {
    return this.tabs[this.tab];
  }
  get state() {
    return this.line.states[this.line.at];
  }
  get level() {
    return this.kind.make(this.state.shown);
  }
  get steps() {
    const { played, shown } = this.state;
    return played?.on === this.kind.identity(shown) ? played.steps : 0;
  }

  take(changes) {
    const { line, state } = this;
    line.states.splice(++line.at, Infinity, { ...state, ...changes });
  }
  set(changes) {
    const options = { ...this.state.options, ...changes };
    const isRefused = options.rows === 0 || options.floors === 0;
    this.take({ options, shown: isRefused ? this.state.shown : options });
  }
}

const another = (values, present, draw) =>
  values.filter((value) => value !== present)[draw % (values.length - 1)];

/** Each does one thing to both the page and the model, or nothing where it does not apply. */
const ACTIONS = {
  async number(page, model, draw) {
    const [label, name] = model.tab === "Boards" ? ["Rows", "rows"] : ["Floors", "floors"];
    const value = another([0, 4, 6], model.state.options[name], draw);
    await type(page, label, value);
    await field(page, label).blur();
    model.set({ [name]: value });
  },
  async choice(page, model, draw) {
    const { gravity, orientation } = model.state.options;
    if (model.tab === "Boards") {
      model.set({ gravity: another(["none", "down"], gravity, draw) });
      return choose(page, model.state.options.gravity);
    }
    model.set({ orientation: another(["right", "left"], orientation, draw) });
    await page.locator("details:has([data-field='layout.orientation'])").evaluate((group) => {
      group.open = true;
    });
    await choose(page, orientation === "right" ? "Left" : "Right");
  },
  async remark(page, model, draw) {
    if (model.tab !== "Maps") return;
    model.set({ remarks: `${model.state.options.remarks}# ${draw}\n` });
    await write(page, rulesFile, textOf(model.state.options));
  },
  async step(page, model) {
    const { kind, level, steps, state } = model;
    if (!kind.canStep(level, steps)) return;
    await kind.step(page, level, steps);
    model.take({ played: { on: kind.identity(state.shown), steps: steps + 1 } });
  },
  async restart(page, model) {
    if (model.steps === 0) return;
    await press(page, "Restart");
    model.take({ played: undefined });
  },
  async undo(page, { line }, draw) {
    if (line.at === 0) return;
    await (draw % 2 ? page.keyboard.press("Control+z") : press(page, /^Undo the/));
    line.at--;
  },
  async redo(page, { line }, draw) {
    if (line.at === line.states.length - 1) return;
    await (draw % 2 ? page.keyboard.press("Control+Shift+Z") : press(page, /^Redo the/));
    line.at++;
  },
  async tab(page, model) {
    model.tab = model.tab === "Boards" ? "Maps" : "Boards";
    await press(page, model.tab);
  },
  reload,
};
const NAMES = [...Object.keys(ACTIONS), "number", "step", "step", "undo", "undo", "redo"];

async function openModelled() {
  const page = await site.open({ tab: "map" });
  await write(page, rulesFile, RULES);
  await press(page, "Boards");
  await type(page, "Rows", 4);
  await type(page, "Columns", 4);
  await field(page, "Columns").blur();
  return page;
}

test.each([1, 2])("the page follows the model, from seed %i", async (seed) => {
  const page = await openModelled();
  const model = new Model();
  const done = [];
  const draws = fc.noBias(fc.tuple(fc.constantFrom(...NAMES), fc.nat(99)));
  for (const [name, draw] of fc.sample(draws, { seed, numRuns: STEPS })) {
    done.push(name);
    await ACTIONS[name](page, model, draw);
    await settled(page);
    await page.waitForSelector("[data-level]");
    const { kind, state, level, steps } = model;
    await kind.expectForm(page, state.options);
    expect(await shownLevel(page), done.join()).toEqual(level);
    expect(await kind.progress(page, level), done.join()).toBe(steps);
    const marks = await page.locator(".stage .old-mark").count();
    expect(marks, done.join()).toBe(state.shown === state.options ? 0 : 1);
  }
});
