/** The library under mutation: bundled once, and compiled with switches for some mutants, or with their probes. */
import { SourceMap } from "node:module";
import { buildSync } from "esbuild";
import { type Call, frozenAnswer, hashOf } from "../../test/frozen/corpus.ts";
import { BOUNDARIES, COMPARERS, type Edit, type Mutant, Survey } from "./mutants.ts";
import { named, type PlacedMutant } from "./names.ts";
import { decidesLevels } from "./scope.ts";

const comparer = ([sign, name]: string[]) => `
  const ${name} = (probe, a, b) => { if (a === b) $hits[probe] = 1; return a ${sign} b; };
  const ${name}Moved = (id, a, b) => (id === $active ? a ${BOUNDARIES[sign]} b : a ${sign} b);`;

/** The fuel is in a typed array, since a variable would box so large a number at every turn. */
const HARNESS = `
  const $fuel = Float64Array.of(1e7);
  const $hang = () => { throw new RangeError("out of fuel"); };
  const $force = (id, forced, value) => (id === $active ? forced : value);
  const $unless = (probe, forced, value) => { if (!value === forced) $hits[probe] = 1; return value; };
  const $within = (probe, low, high, value) => { if (value >= low && value <= high) $hits[probe] = 1; return value; };
  ${Object.entries(COMPARERS).map(comparer).join("")}`;

const NONE = -1;
/** Fuel for a run that is trusted to end. */
const FULL_TANK = 1e15;

/** A mutant that takes more than this, where the original took `fuel`, is held to hang. */
export const fuelFor = (fuel: number) => 10 * fuel + 1_000_000;

export class Subject {
  readonly code: string;
  readonly mutants: PlacedMutant[];
  private readonly survey: Survey;
  private firedByLoading: Uint8Array | undefined;

  constructor() {
    const { outputFiles } = buildSync({
      entryPoints: ["src/index.ts"],
      bundle: true,
      format: "cjs",
      sourcemap: "external",
      outfile: "library.js",
      write: false,
    });
    const [map, code] = outputFiles.map(({ text }) => text);
    const sources = new SourceMap(JSON.parse(map));
    this.code = code;
    this.survey = new Survey(code);
    const lineStarts = [0, ...Array.from(code.matchAll(/\n/g), ({ index }) => index + 1)];
    let line = 0;
    const located = this.survey.mutants
      .toSorted((a, b) => a.at - b.at)
      .map((mutant) => {
        while (lineStarts[line + 1] <= mutant.at) line++;
        const place = sources.findEntry(line, mutant.at - lineStarts[line]);
        return { ...mutant, path: place.originalSource ?? "", line: place.originalLine + 1 };
      });
    this.mutants = named(located.filter(({ path }) => decidesLevels(path)));
  }

  /**
   * Runs a call on one of these mutants, within a limit on the turns of its loops, and returns the
   * hash of its answer, or undefined if it threw. They share one warm copy of the library, but for
   * those that act while it loads.
   */
  switched(mutants: Mutant[]) {
    this.firedByLoading ??= this.loadProbed(this.mutants).hits;
    const actsEarly = (mutant: Mutant) =>
      mutant.isDefinition || this.firedByLoading[mutant.probe] === 1;
    const editsOf = (some: Mutant[]) => some.flatMap(({ edits }) => edits);
    const shared = this.compile(editsOf(mutants.filter((mutant) => !actsEarly(mutant))))(NONE);
    const loadOwn = this.compile(editsOf(mutants.filter(actsEarly)));
    const own = new Map<Mutant, typeof shared>();
    return (mutant: Mutant, call: Call, fuel: number) => {
      try {
        if (actsEarly(mutant) && !own.has(mutant)) own.set(mutant, loadOwn(mutant.id));
        const { library, reset } = own.get(mutant) ?? shared;
        reset(mutant.id, fuel);
        return hashOf(frozenAnswer(library, call));
      } catch {
        return undefined;
      }
    };
  }

  /** Runs calls unchanged, and tells which of these mutants each could kill, and the fuel that it burnt. */
  probed(mutants: Mutant[]) {
    const { library, reset, hits } = this.loadProbed(mutants);
    const firedByLoading = hits.slice();
    return (call: Call) => {
      hits.set(firedByLoading);
      reset(NONE, FULL_TANK);
      const hash = hashOf(frozenAnswer(library, call));
      const fuel = FULL_TANK - reset(NONE, 0);
      return { hash, fuel, hasFired: ({ probe }: Mutant) => hits[probe] === 1 };
    };
  }

  private loadProbed(mutants: Mutant[]) {
    const probes = [...new Set(mutants.map(({ probe }) => probe))];
    const hits = new Uint8Array(this.survey.probes.length);
    const load = this.compile(probes.flatMap((probe) => this.survey.probes[probe]));
    return { ...load(NONE, hits), hits };
  }

  /**
   * The library that this loads comes with `reset`, which returns the fuel that was left. It also
   * replaces the library's maker of maps, or one mutant's plan would serve the next.
   */
  private compile(edits: Edit[]) {
    const sorted = [...this.survey.fuelEdits, ...edits].sort(
      (a, b) => a.start - b.start || a.order - b.order,
    );
    let [text, done] = ["", 0];
    for (const edit of sorted) {
      text += this.code.slice(done, edit.start) + edit.text;
      done = edit.end;
    }
    const body = `"use strict"; const module = {}; ${HARNESS}\n${text}${this.code.slice(done)}
      const reset = (active, fuel) => {
        const left = $fuel[0]; $active = active; $fuel[0] = fuel; maker = new MapMaker(); return left;
      };
      return { library: module.exports, reset };`;
    return new Function("$active", "$hits", body);
  }
}
