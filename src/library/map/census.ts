import { BOSS, type RouteMap } from "../../kernel/map/records.ts";
import { analyzeRoutes } from "../../kernel/map/routes/analyze.ts";
import { MapRoutes } from "../../kernel/map/routes/routes.ts";
import { setEntry } from "../../kernel/prelude/values.ts";
import type { Survey } from "./survey-types.ts";

interface Sums {
  byFloor: number[];
  least: number;
  most: number;
  sumOfLeast: number;
  sumOfMost: number;
}

/** Counts rooms by floor and by route, over maps that all name the same rooms. */
export class RoomCensus {
  maps: number = 0;
  private readonly nodesByFloor: number[] = [];
  private readonly sums: Map<string, Sums> = new Map();

  add(map: RouteMap): void {
    this.maps++;
    const { rooms } = analyzeRoutes(map, new MapRoutes(map, undefined));
    for (const name of Object.keys(rooms)) {
      if (name === BOSS) continue;
      const { minPerRoute, maxPerRoute } = rooms[name];
      const sums = this.sumsOf(name);
      sums.least = Math.min(sums.least, minPerRoute);
      sums.most = Math.max(sums.most, maxPerRoute);
      sums.sumOfLeast += minPerRoute;
      sums.sumOfMost += maxPerRoute;
    }
    for (const { floor, room } of map.nodes) {
      if (room === BOSS) continue;
      const { byFloor } = this.sumsOf(room);
      byFloor[floor] = (byFloor[floor] ?? 0) + 1;
      this.nodesByFloor[floor] = (this.nodesByFloor[floor] ?? 0) + 1;
    }
  }

  rooms(): Survey["rooms"] {
    const rooms: Survey["rooms"] = {};
    this.sums.forEach(({ byFloor, least, most, sumOfLeast, sumOfMost }, name) => {
      setEntry(rooms, name, {
        shareByFloor: this.nodesByFloor.map((nodes, floor) => ratio(byFloor[floor] ?? 0, nodes)),
        minPerRoute: least,
        maxPerRoute: most,
        meanMinPerRoute: ratio(sumOfLeast, this.maps),
        meanMaxPerRoute: ratio(sumOfMost, this.maps),
      });
    });
    return rooms;
  }

  private sumsOf(room: string): Sums {
    let sums = this.sums.get(room);
    if (sums === undefined) {
      sums = { byFloor: [], least: Infinity, most: 0, sumOfLeast: 0, sumOfMost: 0 };
      this.sums.set(room, sums);
    }
    return sums;
  }
}

function ratio(part: number, whole: number): number {
  return Math.round((10_000 * part) / whole) / 10_000;
}
