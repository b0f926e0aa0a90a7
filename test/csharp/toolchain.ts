/** Compiles and runs C#. The SDK's compiler is called directly, so nothing is fetched from NuGet. */

import { spawnSync } from "node:child_process";
import { readdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Command } from "../conformance/protocol.ts";
import { CACHE, locate, onPath } from "../installed-programs.ts";

export const PLATFORMS = ["Mono", ".NET"] as const;
export type Platform = (typeof PLATFORMS)[number];

export const RUNTIME = "runtimes/unity/Runtime";

// The SDK needs no ICU library in this mode.
const DOTNET_ENV = { DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1" };

function findDotnet(): string {
  const places = [join(CACHE, "dotnet/lib/dotnet/dotnet"), ...onPath("dotnet")];
  return realpathSync(locate("dotnet", places, "run scripts/install-dotnet.sh"));
}

function findMono(): string {
  return realpathSync(locate("mono", onPath("mono"), "install it (Debian's mono-mcs)"));
}

/** The newest version of one of the SDK's parts. */
function newest(part: string): string {
  const folder = join(dirname(findDotnet()), part);
  const versions = readdirSync(folder).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return join(folder, versions.at(-1));
}

function librariesOf(platform: Platform): string[] {
  if (platform === ".NET") {
    return [join(newest("packs/NETStandard.Library.Ref"), "ref/netstandard2.1/netstandard.dll")];
  }
  const folder = join(dirname(findMono()), "../lib/mono/4.5");
  return ["mscorlib.dll", "System.dll", "System.Core.dll"].map((name) => join(folder, name));
}

export function sourcesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".cs"))
    .map((name) => resolve(folder, name));
}

/** Runs a command to its end, and returns what it printed. Throws unless it exits with 0. */
export function run({ program, args, env, cwd }: Command): string {
  const { error, status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env: { ...process.env, ...env },
    encoding: "utf8",
    maxBuffer: Infinity,
    timeout: 170_000,
  });
  if (status === 0) return stdout;
  throw new Error(
    `${program} failed (${error?.message ?? status}):\n${`${stdout}${stderr}`.slice(0, 6000)}`,
  );
}

/** Compiles a `.dll` or an `.exe` as C# 9, with every warning an error. */
export function compile(
  platform: Platform,
  output: string,
  sources: string[],
  flags: string[] = [],
): string {
  const args = [
    ...["-nologo", "-nostdlib", "-langversion:9", "-warn:9999", "-warnaserror", "-optimize"],
    `-target:${output.endsWith(".exe") ? "exe" : "library"}`,
    `-out:${output}`,
    ...librariesOf(platform).map((library) => `-r:${library}`),
    ...flags,
    ...sources,
  ];
  const compiler = join(newest("sdk"), "Roslyn/bincore/csc.dll");
  run({ program: findDotnet(), args: [compiler, "-noconfig", ...args], env: DOTNET_ENV });
  return output;
}

/** Compiles the runtime into a folder, and returns the flag that refers to it. */
export function compileRuntime(platform: Platform, folder: string): string {
  // Its doc comments are checked too, but a member need not have one.
  const documented = [`-doc:${join(folder, "Pathloom.xml")}`, "-nowarn:1591"];
  return `-r:${compile(platform, join(folder, "Pathloom.dll"), sourcesIn(RUNTIME), documented)}`;
}

export function commandFor(platform: Platform, program: string, args: string[] = []): Command {
  if (platform === "Mono") return { program: findMono(), args: [program, ...args] };
  const runtimeOptions = {
    framework: { name: "Microsoft.NETCore.App", version: "8.0.0" },
    rollForward: "Major",
  };
  writeFileSync(program.replace(/exe$/, "runtimeconfig.json"), JSON.stringify({ runtimeOptions }));
  return { program: findDotnet(), args: [program, ...args], env: DOTNET_ENV };
}
