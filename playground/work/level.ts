import { type GeneratorName, type Level, readLevel } from "../../src/formats/index.ts";
import { generateBoard, generateMap, generateSpireMap, MapRun } from "../../src/index.ts";
import { rulesOf } from "../settings/read.ts";
import { attempt } from "../state/attempt.ts";
import type { Opened, Order, Sources, Tab } from "../state/desk.ts";
import { type Fields, isFields, isSame } from "../state/fields.ts";
import { USUAL_SEED } from "../state/usual-seed.ts";
import { planCampaign } from "./campaign.ts";
import { type Findings, judgeLevel } from "./findings.ts";
import { fingerprintOf } from "./fingerprint.ts";

/** How to make a level again outside the page. */
export interface Recipe {
  generator: GeneratorName;
  options: object;
}

interface Making {
  level: Level;
  recipe?: Recipe;
  /** For a level that stands by itself. */
  findings?: Findings;
  /** Whether the options that such a level records make that very level. */
  isAsRecorded?: boolean;
}

export interface Made extends Making {
  order: Order;
  fingerprint: string;
}

const GENERATORS: Record<GeneratorName, (options: object) => Level> = {
  board: generateBoard,
  map: generateMap,
  spire: generateSpireMap,
};

function generate(generator: GeneratorName, given: object): Making {
  const options = "decimalSeed" in given ? given : { seed: USUAL_SEED, ...given };
  return { level: GENERATORS[generator](options), recipe: { generator, options } };
}

/** A seed copied from the game or a forum often brings a space, which no such seed can hold. */
function trimmed(options: Fields): Fields {
  const trim = (value: unknown): unknown => (typeof value === "string" ? value.trim() : value);
  return Object.fromEntries(Object.entries(options).map(([name, value]) => [name, trim(value)]));
}

/** There is one generator, so the page need not name it. */
export function unpinned({ generator: _, ...options }: Fields): Fields {
  return options;
}

/** The options that make a level again, if it records them. */
export function recordedOptions({ seed, options }: Fields): Fields | undefined {
  return seed !== undefined && isFields(options) ? { seed, ...unpinned(options) } : undefined;
}

export function generatorOf({ format, generator }: Level): GeneratorName {
  if (format !== "pathloom-map") return "board";
  return generator?.startsWith("spire/") ? "spire" : "map";
}

/** Refuses a map whose nodes are out of order, which a file can hold but a run cannot walk. */
export function playable(level: Level): Level {
  return level.format === "pathloom-map" ? new MapRun(level).map : level;
}

/** Nothing, unless this release has the generator that made the level, and takes its options. */
function remade(level: Level): Level | undefined {
  const { seed, options, generator } = level;
  if (seed === undefined || options === undefined) return undefined;
  const again = attempt(() => GENERATORS[generatorOf(level)]({ seed, ...options }));
  return again?.generator === generator ? again : undefined;
}

function isAlike(a: Level, b: Level): boolean {
  const drawingOf = (level: Level): unknown =>
    "nodes" in level && level.nodes.map(({ x, y }) => [x, y]);
  return fingerprintOf(a) === fingerprintOf(b) && isSame(drawingOf(a), drawingOf(b));
}

function reopen({ level: given, rules, isEdited }: Opened): Making {
  const level = playable(readLevel(JSON.stringify(given), rules));
  const original = remade(level);
  const isAsRecorded = original !== undefined && isAlike(original, level);
  return {
    ...judgeLevel(level, isEdited || (original !== undefined && !isAsRecorded)),
    isAsRecorded,
  };
}

const MAKERS: { [Name in Tab]: (order: Order<Sources[Name]>) => Making } = {
  board: ({ source }) => generate("board", source),
  map: ({ source }) => generate("map", rulesOf(source)),
  spire: ({ source }) => generate("spire", trimmed(source)),
  campaign({ source: text, files, index: chosen = 0 }) {
    const { pack, isHandMade } = planCampaign({ text, files });
    const index = Math.min(chosen, pack.size - 1);
    const level = pack.level(index);
    // A file may record options, but it may have been edited since they made it.
    if (isHandMade(index)) return { level: playable(level) };
    const options = { seed: level.seed, ...unpinned({ ...level.options }) };
    return { level, recipe: { generator: generatorOf(level), options } };
  },
};

export function makeLevel({ tab, order }: { tab: Tab; order: Order }): Made {
  const making = order.opened ? reopen(order.opened) : MAKERS[tab](order as Order<never>);
  return { ...making, order, fingerprint: fingerprintOf(making.level) };
}
