/** What is known of one bundle's mutants, kept in an ignored folder so that a run can be resumed. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";

export class Ledger {
  /** By case: the fuel that it burns, and the probes that it fires. */
  readonly coverage = new Map<string, { fuel: number; fired: Uint16Array }>();
  /** By mutant: the case that killed it. */
  readonly killers = new Map<string, string>();
  /** By mutant: the cases that it has survived, as places in `coverage`. */
  readonly survived = new Map<string, Set<number>>();
  private readonly path: string;
  private savedAt = Date.now();

  constructor(code: string) {
    mkdirSync("out/mutation", { recursive: true });
    this.path = `out/mutation/${createHash("sha256").update(code).digest("hex").slice(0, 12)}`;
    if (existsSync(this.path)) Object.assign(this, deserialize(readFileSync(this.path)));
  }

  record(mutant: string, killer: string | undefined, met: Set<number>): void {
    if (killer === undefined) {
      this.survived.set(mutant, met);
    } else {
      this.killers.set(mutant, killer);
      this.survived.delete(mutant);
    }
    this.saveNowAndThen();
  }

  save(): void {
    const { coverage, killers, survived } = this;
    writeFileSync(this.path, serialize({ coverage, killers, survived }));
    this.savedAt = Date.now();
  }

  saveNowAndThen(): void {
    if (Date.now() - this.savedAt > 20_000) this.save();
  }
}
