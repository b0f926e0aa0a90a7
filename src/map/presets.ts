import type { Dictionary } from "./dictionary.ts";
import type { Bounds, Preset, RoomOptions } from "./types.ts";

/** The room rules that a user's own merge into. */
export interface PresetRules {
  rooms: Dictionary<RoomOptions>;
  /** Floors and their rooms. On a map so short that two coincide, the later one wins. */
  fixed: [number, string][];
  distinctForks: boolean;
}

interface PresetDefinition {
  floors: number;
  boss: boolean;
  rules(floors: number): PresetRules;
}

/** The height that the presets' floor numbers and counts are written for. */
const USUAL_FLOORS = 15;

function standard(floors: number): PresetRules {
  const minFloor = Math.floor((5 * floors) / USUAL_FLOORS);
  const treasureFloor = Math.min(Math.round((8 * floors) / USUAL_FLOORS), floors - 2);
  return {
    rooms: {
      elite: { weight: 16, minFloor, repeat: false },
      event: { weight: 22 },
      monster: { weight: 45 },
      rest: { weight: 12, minFloor, repeat: false },
      shop: { weight: 5, repeat: false },
      treasure: { weight: 0 },
    },
    fixed: [
      [treasureFloor, "treasure"],
      [-1, "rest"],
      [0, "monster"],
    ],
    distinctForks: true,
  };
}

function balanced(floors: number): PresetRules {
  const scaled = (least: number, most: number): Bounds => [
    Math.floor((least * floors) / USUAL_FLOORS),
    Math.ceil((most * floors) / USUAL_FLOORS),
  ];
  const rules = standard(floors);
  rules.rooms.elite.perRoute = scaled(2, 3);
  rules.rooms.rest.perRoute = scaled(2, 4);
  rules.rooms.shop.perRoute = scaled(1, 2);
  return rules;
}

function bare(): PresetRules {
  return { rooms: { monster: { weight: 1 } }, fixed: [], distinctForks: false };
}

export const PRESETS: Record<Preset, PresetDefinition> = {
  standard: { floors: USUAL_FLOORS, boss: true, rules: standard },
  balanced: { floors: USUAL_FLOORS, boss: true, rules: balanced },
  bare: { floors: 8, boss: false, rules: bare },
};
