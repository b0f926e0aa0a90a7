import { checkMap, generateMap } from "../src/library/map/index.ts";
import { frozen } from "./expectations.ts";

/** Generates a map, and throws if that changes the options. */
export const make = (options) => generateMap(frozen(options));

export const bare = (options) => make({ preset: "bare", ...options });

export const codesOf = (...args) => checkMap(...args).map(({ code }) => code);

export const twoRooms = (b, more) => ({ rooms: { a: {}, b }, ...more });
