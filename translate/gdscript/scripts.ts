/**
 * Shares the kernel out among the add-on's scripts. Godot compiles a script whole, at about 30 ms for a
 * thousand lines, and parses again each one that it preloads. So the scripts are few, and each folder
 * of the kernel has up to three: what all its levels need, what only some need, and what plays them.
 */
import type { Unit } from "./declarations.ts";

/** A comment or a text, to be passed over; or a unit's name, and the dot that may follow it. */
export const MENTION = /#.*|"(?:\\.|[^"\\])*"|(?<![\w.])(_[A-Z]\w*)(?=(\.)?)/g;

function folderOf({ module }: Unit): string {
  if (module === "core/wording") return "sentences";
  return module === "prelude" ? "core" : module.split("/")[0];
}

export class Scripts {
  private readonly byName: Map<string, Unit>;
  /** Those that have a generator. */
  private readonly splitFolders: Set<string>;
  private readonly usual: Set<Unit>;
  private readonly seldom: Set<Unit>;

  constructor(units: readonly Unit[]) {
    this.byName = new Map(units.map((unit) => [unit.name, unit]));
    const generators = units.filter(
      ({ module, isSeldom }) => !isSeldom && /^\w+\/generate$/.test(module),
    );
    this.splitFolders = new Set(generators.map(folderOf));
    this.usual = this.reachedFrom(generators);
    this.seldom = this.reachedFrom(units.filter(({ isSeldom }) => isSeldom));
  }

  unitNamed(name: string): Unit | undefined {
    return this.byName.get(name);
  }

  /** The name of the script that holds a unit. */
  of(unit: Unit): string {
    const folder = folderOf(unit);
    if (!this.splitFolders.has(folder) || this.usual.has(unit)) return `${folder}.gd`;
    return this.seldom.has(unit) ? `${folder}_more.gd` : `${folder}_play.gd`;
  }

  /** What these need of their own folders, short of what is seldom used. */
  private reachedFrom(roots: readonly Unit[]): Set<Unit> {
    const reached = new Set(roots);
    for (const unit of reached) {
      for (const [, name] of unit.code.matchAll(MENTION)) {
        const other = this.byName.get(name);
        if (other && folderOf(other) === folderOf(unit) && !other.isSeldom) reached.add(other);
      }
    }
    return reached;
  }
}
