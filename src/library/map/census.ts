import { BOSS, type RouteMap } from "../../kernel/map/records.ts";
import { analyzeRoutes } from "../../kernel/map/routes/analyze.ts";
import { MapRoutes } from "../../kernel/map/routes/routes.ts";
import { setEntry } from "../../kernel/prelude/values.ts";
import { Spread } from "../spread.ts";
import type { Trials } from "../trials.ts";
import type { Survey } from "./survey-types.ts";

interface Sums {
  byFloor: number[];
  poorest: Spread;
  richest: Spread;
}

/** Counts rooms by floor and by route, over maps that all name the same rooms. */
export class RoomCensus {
  private readonly nodesByFloor: number[] = [];
  private readonly streaks: Spread = new Spread();
  private readonly corridors: Spread = new Spread();
  private readonly choices: Spread = new Spread();
  private readonly sums: Map<string, Sums> = new Map();

  add(map: RouteMap): void {
    const analysis = analyzeRoutes(map, new MapRoutes(map, undefined));
    const { rooms } = analysis;
    this.streaks.add(analysis.longestStreak);
    this.corridors.add(analysis.longestCorridor);
    this.choices.add(analysis.fewestChoices);
    for (const name of Object.keys(rooms)) {
      if (name === BOSS) continue;
      const { minPerRoute, maxPerRoute } = rooms[name];
      const { poorest, richest } = this.sumsOf(name);
      poorest.add(minPerRoute);
      richest.add(maxPerRoute);
    }
    for (const { floor, room } of map.nodes) {
      if (room === BOSS) continue;
      const { byFloor } = this.sumsOf(room);
      byFloor[floor] = (byFloor[floor] ?? 0) + 1;
      this.nodesByFloor[floor] = (this.nodesByFloor[floor] ?? 0) + 1;
    }
  }

  findings(): Omit<Survey, keyof Trials> {
    const { streaks, corridors, choices } = this;
    return {
      longestStreak: streaks.most,
      longestCorridor: corridors.most,
      fewestChoices: choices.least,
      meanLongestStreak: meanOf(streaks),
      meanLongestCorridor: meanOf(corridors),
      meanFewestChoices: meanOf(choices),
      rooms: this.rooms(),
    };
  }

  private rooms(): Survey["rooms"] {
    const rooms: Survey["rooms"] = {};
    this.sums.forEach(({ byFloor, poorest, richest }, name) => {
      setEntry(rooms, name, {
        shareByFloor: this.nodesByFloor.map((nodes, floor) => ratio(byFloor[floor] ?? 0, nodes)),
        minPerRoute: poorest.least,
        maxPerRoute: richest.most,
        meanMinPerRoute: meanOf(poorest),
        meanMaxPerRoute: meanOf(richest),
      });
    });
    return rooms;
  }

  private sumsOf(room: string): Sums {
    let sums = this.sums.get(room);
    if (sums === undefined) {
      sums = { byFloor: [], poorest: new Spread(), richest: new Spread() };
      this.sums.set(room, sums);
    }
    return sums;
  }
}

function ratio(part: number, whole: number): number {
  return Math.round((10_000 * part) / whole) / 10_000;
}

function meanOf({ sum, count }: Spread): number {
  return ratio(sum, Math.max(1, count));
}
