/** Finds the changes to make to a bundle, and the probes that tell when each would matter. */
import { parse } from "acorn";

/** Replaces the text from `start` to `end`. Edits at one place are applied by rising `order`. */
export interface Edit {
  start: number;
  end: number;
  text: string;
  order: number;
}

export interface Mutant {
  id: number;
  /** Where it is in the bundle. */
  at: number;
  /** The function or constant that it is in, and the change, such as `walk: a < b → <=`. */
  change: string;
  /** These make the change while `$active` is `id`. */
  edits: Edit[];
  /** Whether it is in the definition of a named constant. */
  isDefinition: boolean;
  /** The probe that fires when the change would alter a value. A case that fires none cannot kill it. */
  probe: number;
}

export const BOUNDARIES = { "<": "<=", "<=": "<", ">": ">=", ">=": ">" };
const COMPARISONS = new Set([...Object.keys(BOUNDARIES), "===", "!=="]);
export const COMPARERS = { "<": "$below", "<=": "$atMost", ">": "$above", ">=": "$atLeast" };
/** What is passed to these only fills in a refusal. */
const SAYERS = new Set(["say", "invalid", "impossible", "gaveUp", "tooLarge"]);

/** One more; or a tenth more for a fraction or a large number, which one more could not move. */
function nudged(value: number): number {
  if (!Number.isInteger(value)) return Number((value * 1.1).toPrecision(6));
  return value <= 1024 ? value + 1 : Math.round(value * 1.1);
}

/** How much of its surroundings a constant's name shows, on either side. */
const CONTEXT = 24;
const LONGEST_CONDITION = 80;

const isNumber = (node) => node?.type === "Literal" && typeof node.value === "number";

function childrenOf(node) {
  const children = Object.values(node).flat();
  return children
    .filter((child) => typeof child?.type === "string")
    .sort((a, b) => a.start - b.start);
}

function isRead(node, parent): boolean {
  if (parent.type === "MemberExpression") return parent.object === node || parent.computed;
  if (parent.type === "Property") return parent.value === node && !parent.shorthand;
  return parent.id !== node;
}

/** Text counts as a constant where it names a random stream, or is a default. */
function isDecidingText(node, parent): boolean {
  const isText = typeof node.value === "string" || node.type === "TemplateLiteral";
  const name = parent.callee?.name ?? "";
  return (
    isText && (/^Random\d*$/.test(name) || (name === "defaulted" && parent.arguments[2] === node))
  );
}

/** The name that a node gives to all that is inside it. Local variables give none. */
function nameGivenBy(node, scope: string | undefined): string | undefined {
  if (node.type === "MethodDefinition") return node.key.name;
  const isNamed = node.type === "FunctionDeclaration" || node.type === "VariableDeclarator";
  return isNamed && scope === undefined ? node.id.name : undefined;
}

export class Survey {
  readonly mutants: Mutant[] = [];
  /** Make every loop burn fuel, so that a hang ends without a look at the clock. */
  readonly fuelEdits: Edit[] = [];
  /** The edits that install each probe. */
  readonly probes: Edit[][] = [];
  /** The named constants, each with a probe that fires where it is read. */
  private readonly constants = new Map<string, { probe: number; value?: number }>();
  private readonly code: string;
  private order = 0;
  private scope: string | undefined;
  private readonly ancestors = [];

  constructor(code: string) {
    this.code = code;
    const program = parse(code, { ecmaVersion: "latest" });
    for (const { id, init } of program.body.flatMap((statement) => statement.declarations ?? [])) {
      if (!/^[A-Z][A-Z\d_]*$/.test(id.name)) continue;
      this.constants.set(id.name, {
        probe: this.newProbe(),
        value: isNumber(init) ? init.value : undefined,
      });
    }
    for (const statement of program.body) this.visit(statement, program, undefined);
  }

  /** @param owner The named constant in whose definition the node stands. */
  private visit(node, parent, owner): void {
    if (SAYERS.has(parent.callee?.name) || node.type === "ThrowStatement") return;
    // The bundler writes `undefined` as `void 0`.
    if (node.operator === "void") return;
    const closers: (() => void)[] = [];
    const wrap = (edits: Edit[], before: string, after: string) => {
      edits.push(this.edit(node.start, node.start, before));
      closers.unshift(() => edits.push(this.edit(node.end, node.end, after)));
    };
    if (parent.body === node && /^(For|While|DoWhile)/.test(parent.type)) {
      wrap(this.fuelEdits, "{ if (--$fuel[0] < 0) $hang(); ", " }");
    }
    this.forceCondition(node, parent, wrap);
    this.watchComparedValue(node, parent, wrap);
    this.changeConstant(node, parent, owner, wrap);
    this.changeText(node, parent, wrap);
    this.moveBoundary(node, wrap);
    const defined =
      node.type === "VariableDeclarator" ? this.constants.get(node.id.name) : undefined;
    const nextOwner = /Function/.test(node.type) ? undefined : (defined ?? owner);
    const { scope } = this;
    this.scope = nameGivenBy(node, scope) ?? scope;
    this.ancestors.push(node);
    for (const child of childrenOf(node)) this.visit(child, node, nextOwner);
    this.ancestors.pop();
    this.scope = scope;
    for (const close of closers) close();
  }

  private forceCondition(node, parent, wrap): void {
    const isTest = parent.test === node && /^(If|Conditional)/.test(parent.type);
    const isOperand = parent.type === "LogicalExpression" && parent.operator !== "??";
    const isChained = node.type === "LogicalExpression" && node.operator === parent.operator;
    const values = isTest
      ? [true, false]
      : isOperand && !isChained
        ? [parent.operator === "&&"]
        : [];
    for (const value of values) {
      const { id, probe, edits } = this.add(node, `${this.clipped(node)} → ${value}`);
      wrap(edits, `$force(${id}, ${value}, `, ")");
      wrap(this.probes[probe], `$unless(${probe}, ${value}, `, ")");
    }
  }

  private changeConstant(node, parent, owner, wrap): void {
    const named =
      node.type === "Identifier" && isRead(node, parent) && this.constants.get(node.name);
    const isLiteral =
      isNumber(node) || (node.type === "Literal" && typeof node.value === "boolean");
    if (!named && (!isLiteral || parent.key === node)) return;
    const probe = named ? named.probe : (owner?.probe ?? this.comparedProbe(node, parent));
    if (isLiteral) {
      const value = isNumber(node) ? nudged(node.value) : !node.value;
      const mutant = this.add(node, `${this.inContext(node)} → ${value}`, probe);
      mutant.isDefinition = owner !== undefined;
      wrap(mutant.edits, `($active === ${mutant.id} ? ${value} : `, ")");
    }
    const isWatched = COMPARISONS.has(parent.operator) && this.valueOf(node) !== undefined;
    if (!isWatched && (named || !owner)) wrap(this.probes[probe], `($hits[${probe}] = 1, `, ")");
  }

  private changeText(node, parent, wrap): void {
    if (!isDecidingText(node, parent)) return;
    const { id, probe, edits } = this.add(node, `${this.inContext(node)} → other text`);
    wrap(edits, `(($active === ${id} ? "x" : "") + `, ")");
    wrap(this.probes[probe], `($hits[${probe}] = 1, `, ")");
  }

  /** A number that is compared matters only when the other side lies within its change. */
  private watchComparedValue(node, parent, wrap): void {
    if (!COMPARISONS.has(parent.operator)) return;
    const other = parent.left === node ? parent.right : parent.left;
    const value = this.valueOf(other);
    if (value === undefined) return;
    const probe = this.constants.get(other.name)?.probe ?? this.comparedProbe(other, parent);
    wrap(this.probes[probe], `$within(${probe}, ${value}, ${nudged(value)}, `, ")");
  }

  private moveBoundary(node, wrap): void {
    if (node.type !== "BinaryExpression" || !(node.operator in BOUNDARIES)) return;
    const start = this.code.indexOf(node.operator, node.left.end);
    const end = start + node.operator.length;
    const change = `${this.clipped(node)} → ${BOUNDARIES[node.operator]}`;
    const { id, probe, edits } = this.add(node, change);
    const comma = { start, end, text: ",", order: Infinity };
    wrap(edits, `${COMPARERS[node.operator]}Moved(${id}, `, ")");
    wrap(this.probes[probe], `${COMPARERS[node.operator]}(${probe}, `, ")");
    edits.push(comma);
    this.probes[probe].push(comma);
  }

  private valueOf(node): number | undefined {
    return isNumber(node) ? node.value : this.constants.get(node.name)?.value;
  }

  /** A literal's probe, which the value that it is compared with may have asked for first. */
  private comparedProbe(literal, parent): number {
    parent.probes ??= new Map();
    if (!parent.probes.has(literal)) parent.probes.set(literal, this.newProbe());
    return parent.probes.get(literal);
  }

  private textOf(start: number, end: number): string {
    return this.code.slice(start, end).replace(/\s+/g, " ");
  }

  private clipped({ start, end }): string {
    return this.textOf(start, end).slice(0, LONGEST_CONDITION).trim();
  }

  /** A constant within its expression, such as `at + «1»`. */
  private inContext({ start, end }): string {
    const around = this.ancestors.findLast(({ type }) => type !== "UnaryExpression");
    const before = this.textOf(around.start, start).slice(-CONTEXT);
    const after = this.textOf(end, around.end).slice(0, CONTEXT);
    return `${before}«${this.textOf(start, end)}»${after}`.replace(/;$/, "").trim();
  }

  private add(node, described: string, probe = this.newProbe()): Mutant {
    const change = `${this.scope}: ${described}`;
    const id = this.mutants.length;
    const mutant = { id, at: node.start, change, edits: [], isDefinition: false, probe };
    this.mutants.push(mutant);
    return mutant;
  }

  private newProbe(): number {
    return this.probes.push([]) - 1;
  }

  private edit(start: number, end: number, text: string): Edit {
    return { start, end, text, order: this.order++ };
  }
}
