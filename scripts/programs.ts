// Finds and runs other programs.
import { spawnSync } from "node:child_process";
import { delimiter } from "node:path";
import which from "which";

/** The path of the first of these programs that is on PATH. */
export function find(...names: string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

/** Runs a program in view, and throws if it fails. Its output goes to stderr, which `npm pack` leaves alone. */
export function run(program: string, ...args: string[]): void {
  const { status, error } = spawnSync(program, args, { stdio: ["ignore", 2, 2] });
  if (status !== 0)
    throw new Error(`Failed: ${[program, ...args].join(" ")}${error ? ` (${error.message})` : ""}`);
}

/** What a program prints, or nothing if it is missing or fails. */
export function outputOf(program: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

export function putOnPath(folder: string): void {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}
