// Times Glidery on one file, in a process of its own so that no run inherits another's heap.
import { execFileSync } from "node:child_process";
import type { Timing } from "./bgolly";
import type { Workload } from "./workloads";

export type Measurement = Timing & { bytes: number };

export function timeGlidery(engine: Workload["engine"], file: string, generations: number): Measurement {
  const args = ["--import", "tsx", "bench/one-run.ts", String(engine), file, String(generations)];
  const result = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8", timeout: 120_000 }));
  return { ...result, population: BigInt(result.population) };
}
