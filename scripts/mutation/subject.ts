/** The library under mutation: bundled once, and loaded afresh with each set of edits. */
import { SourceMap } from "node:module";
import { join, relative } from "node:path";
import { buildSync } from "esbuild";
import { type Call, frozenAnswer, hashOf } from "../../test/frozen/corpus.ts";
import { COMPARERS, type Edit, type Mutant, Survey } from "./mutants.ts";

export interface PlacedMutant extends Mutant {
  file: string;
  /** The file, line and column, and the change. */
  name: string;
}

const HARNESS = `
  let $fuel = 1e7;
  const $hang = () => { throw new RangeError("out of fuel"); };
  const $unless = (probe, forced, value) => { if (!value === forced) $hits[probe] = 1; return value; };
  const $within = (probe, low, high, value) => { if (value >= low && value <= high) $hits[probe] = 1; return value; };
  ${Object.entries(COMPARERS)
    .map(
      ([sign, name]) =>
        `const ${name} = (probe, a, b) => { if (a === b) $hits[probe] = 1; return a ${sign} b; };`,
    )
    .join("\n")}`;

/** Fuel for a run that is trusted to end. */
const FULL_TANK = 1e15;

/** A mutant that takes more than this, where the original took `fuel`, is held to hang. */
export const fuelFor = (fuel: number) => 30 * fuel + 2_000_000;

export class Subject {
  readonly code: string;
  readonly mutants: PlacedMutant[];
  private readonly survey: Survey;

  /** @param folder Holds the library's `index.ts`. */
  constructor(folder: string) {
    const { outputFiles } = buildSync({
      entryPoints: [join(folder, "index.ts")],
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
    this.mutants = this.survey.mutants.map((mutant) => {
      const line = lineStarts.findLastIndex((start) => start <= mutant.at);
      const place = sources.findEntry(line, mutant.at - lineStarts[line]);
      const file = relative(folder, place.originalSource ?? "..");
      const name = `${file}:${place.originalLine + 1}:${place.originalColumn + 1} ${mutant.change}`;
      return { ...mutant, file, name };
    });
  }

  /** Runs calls on a mutant, within a limit on the turns of its loops. Undefined means that it threw. */
  mutated({ edits }: Mutant) {
    try {
      const { library, refuel } = this.load(edits, new Uint8Array(0));
      return (call: Call, fuel: number) => {
        refuel(fuel);
        try {
          return hashOf(frozenAnswer(library, call));
        } catch {
          return undefined;
        }
      };
    } catch {
      return () => undefined;
    }
  }

  /** Runs calls unchanged, and tells which of these mutants each could kill, and the fuel that it burnt. */
  probed(mutants: Mutant[]) {
    const probes = [...new Set(mutants.map(({ probe }) => probe))];
    const hits = new Uint8Array(this.survey.probes.length);
    const { library, refuel } = this.load(
      probes.flatMap((probe) => this.survey.probes[probe]),
      hits,
    );
    const firedByLoading = hits.slice();
    return (call: Call) => {
      hits.set(firedByLoading);
      refuel(FULL_TANK);
      const hash = hashOf(frozenAnswer(library, call));
      return {
        hash,
        fuel: FULL_TANK - refuel(0),
        fired: probes.filter((probe) => hits[probe] === 1),
      };
    };
  }

  private load(edits: Edit[], hits: Uint8Array) {
    const sorted = [...this.survey.fuelEdits, ...edits].sort(
      (a, b) => a.start - b.start || a.order - b.order,
    );
    let [text, done] = ["", 0];
    for (const edit of sorted) {
      text += this.code.slice(done, edit.start) + edit.text;
      done = edit.end;
    }
    const body = `"use strict"; ${HARNESS}\n${text}${this.code.slice(done)}
      return { library: module.exports, refuel(fuel) { const left = $fuel; $fuel = fuel; return left; } };`;
    return new Function("module", "$hits", body)({}, hits);
  }
}
