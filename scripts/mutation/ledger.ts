/** What earlier runs found, kept in an ignored folder so that the next does only what is left. */
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { digest, type PlacedMutant } from "./names.ts";

const PATH = "out/mutation/ledger";
const SAVING_PERIOD = 20_000;

/** A case's verdict on a mutant that it did not kill. */
export const UNTRIED = 0;
export const UNTOUCHED = 1;
export const SURVIVED = 2;

interface Entry {
  /** The number of the case that last killed it, and the bundle in which it did. */
  killer?: number;
  bundle?: string;
  /** By case number. They are forgotten when the mutant's file changes. */
  verdicts?: Uint8Array;
  edition?: string;
}

export class Ledger {
  private readonly numbers = new Map<string, number>();
  private readonly entries = new Map<string, Entry>();
  private readonly bundle: string;
  private savedAt = Date.now();

  constructor(code: string) {
    this.bundle = digest(code);
    if (existsSync(PATH)) Object.assign(this, deserialize(readFileSync(PATH)));
  }

  /** A case keeps its number from run to run. */
  numberOf(key: string): number {
    const short = digest(key);
    if (!this.numbers.has(short)) this.numbers.set(short, this.numbers.size);
    return this.numbers.get(short);
  }

  killerOf({ name }: PlacedMutant): number | undefined {
    return this.entries.get(name)?.killer;
  }

  /** A kill counts only in the bundle in which it was made. */
  isKilled({ name }: PlacedMutant): boolean {
    return this.entries.get(name)?.bundle === this.bundle;
  }

  kill({ name }: PlacedMutant, killer: number): void {
    this.entries.set(name, { killer, bundle: this.bundle });
  }

  forget({ name }: PlacedMutant): void {
    this.entries.delete(name);
  }

  /** The caller writes its own verdicts into these. */
  verdictsOn({ name, edition }: PlacedMutant): Uint8Array {
    const entry = this.entries.get(name);
    const known = entry?.edition === edition ? entry.verdicts : undefined;
    if (known?.length === this.numbers.size) return known;
    const verdicts = new Uint8Array(this.numbers.size);
    verdicts.set(known ?? []);
    this.entries.set(name, { verdicts, edition });
    return verdicts;
  }

  save(): void {
    mkdirSync("out/mutation", { recursive: true });
    writeFileSync(`${PATH}.new`, serialize({ numbers: this.numbers, entries: this.entries }));
    renameSync(`${PATH}.new`, PATH);
    this.savedAt = Date.now();
  }

  saveNowAndThen(): void {
    if (Date.now() - this.savedAt > SAVING_PERIOD) this.save();
  }
}
