// Times Glidery on one file, in a process of its own so that no run inherits another's heap.
import { spawnSync } from "node:child_process";
import type { Timing } from "./bgolly";
import type { Workload } from "./workloads";

/** What starting the process and loading the file may take. */
const START_SECONDS = 2;

/** With `seconds`, a run that takes longer or does not fit in memory counts as endless. */
export function timeGlidery(
  engine: Workload["engine"],
  file: string,
  generations: number,
  seconds?: number,
): Timing & { loadingSeconds?: number } {
  const args = ["--import", "tsx", "bench/one-run.ts", String(engine), file, String(generations)];
  const timeout = Math.ceil(1000 * (START_SECONDS + (seconds ?? 120)));
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", timeout });
  if (status !== 0 && seconds) return { seconds: Number.POSITIVE_INFINITY, population: 0n, bytes: 0 };
  if (status !== 0) throw new Error(`Glidery did not run ${file}:\n${stderr}`);
  const result = JSON.parse(stdout);
  return { ...result, population: BigInt(result.population) };
}
