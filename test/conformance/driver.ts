/** Finds the runtimes, and puts requests to one through its driver. */
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { requestFor } from "./dialect.ts";
import type { Answer, Request, Runtime } from "./protocol.ts";

/** The default export of each file in a folder beside this one, by the file's name. */
export async function importFolder<Export>(folder: string): Promise<Record<string, Export>> {
  const exports: Record<string, Export> = {};
  for (const file of readdirSync(new URL(folder, import.meta.url)).sort()) {
    const name = file.replace(/\.ts$/, "");
    exports[name] = (await import(`./${folder}/${name}.ts`)).default;
  }
  return exports;
}

export async function listRuntimes(): Promise<Runtime[]> {
  return Object.values(await importFolder<Runtime[]>("runtimes")).flat();
}

export class Driver {
  readonly runtime: Runtime;
  private readonly folder: string;
  private readonly command: ReturnType<Runtime["prepare"]>;

  constructor(runtime: Runtime, build = ".") {
    this.runtime = runtime;
    this.folder = mkdtempSync(join(tmpdir(), "pathloom-driver-"));
    this.command = runtime.prepare(this.folder, build);
  }

  /** Throws unless the driver answers every request and ends well. */
  ask(requests: Request[], timeout?: number): Answer[] {
    const [asked, answered] = ["requests", "answers"].map((name) =>
      join(this.folder, `${name}.jsonl`),
    );
    const lines = requests.map((each) => JSON.stringify(requestFor(this.runtime.language, each)));
    writeFileSync(asked, `${lines.join("\n")}\n`);
    rmSync(answered, { force: true });
    const { program, args, cwd, env } = this.command(asked, answered);
    const { error, status, stdout, stderr } = spawnSync(program, args, {
      cwd,
      env: { ...process.env, ...env },
      encoding: "utf8",
      maxBuffer: Infinity,
      timeout,
    });
    const answers = existsSync(answered)
      ? readFileSync(answered, "utf8").split("\n").slice(0, -1)
      : [];
    // Godot goes on after an error in a script, and only its log tells.
    const hasFailed = status !== 0 || `${stdout}${stderr}`.includes("SCRIPT ERROR");
    if (!hasFailed && answers.length === lines.length)
      return answers.map((line) => JSON.parse(line));
    throw new Error(
      [
        `${this.runtime.name} answered ${answers.length} of ${lines.length} requests`,
        `${program}: ${error?.message ?? `exit status ${status}`}`,
        `next request: ${lines[answers.length]?.slice(0, 2000) ?? "none"}`,
        `${stderr ?? ""}${stdout ?? ""}`.slice(0, 4000),
      ].join("\n"),
    );
  }

  /** The milliseconds that each of some timed requests took. Throws if one was refused. */
  times(requests: Request[]): number[] {
    return this.ask(requests).map((answer) => {
      if (answer.ms === undefined)
        throw new Error(`${this.runtime.name}: ${JSON.stringify(answer)}`);
      return answer.ms;
    });
  }

  close(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
