/** What passes between the suite and a driver. README.md has the rules. */
import type * as Library from "../../src/index.ts";

export type Step = [member: string, ...input: unknown[]];

export interface Request {
  call: string;
  input?: unknown[];
  steps?: Step[];
  time?: boolean;
}

export interface Answer {
  value?: unknown;
  error?: { code?: string; reason?: string; message?: string; fields?: string[][] };
  crash?: string;
  ms?: number;
}

export interface Case extends Request {
  /** An argument other than options, a level or a save has a type that C# would not compile. */
  untyped?: boolean;
  /** The refusal quotes a cell, a node's id or a place in a list, which Lua may count from 1. */
  quotesIndex?: boolean;
  /** The corpus's hash of the answer. */
  hash?: string;
}

/** @param budget About how many milliseconds the library may take over cases that can be left out. */
export type Cases = (library: typeof Library, budget: number) => Case[];

export type Language = "javascript" | "lua" | "gdscript" | "csharp";

export interface Command {
  program: string;
  args: string[];
  cwd?: string;
  /** Added to this process's environment. */
  env?: Record<string, string>;
}

export interface Runtime {
  /** Such as "Lua 5.1". */
  name: string;
  language: Language;
  /** Roughly how many times slower than Node it is on the corpus, which sets the size of its slice. */
  slowdown: number;
  /** The files or folders that a game ships, from the project's root, for the benchmark to weigh. */
  files: string[];
  /**
   * Builds the driver in an empty folder, and returns the way to run it on two paths.
   *
   * @param build The folder that has `runtimes/`, for Lua and Godot.
   */
  prepare(folder: string, build: string): (requests: string, answers: string) => Command;
}
