// Opening a large RLE beside bgolly. Both start cold, and read the file from disk.
import { statSync } from "node:fs";
import { timeBgollyLoading } from "./bgolly";
import { timeGlidery } from "./glidery";
import { heading, milliseconds, quickest, row, times } from "./report";
import { fileOf } from "./workloads";

/** Each is about 30 MB. */
const SOUPS = [
  ["soup:6400:B3/S23", "QuickLife"],
  ["soup:6400:345/2/4", "Generations"],
] as const;

export function loading(): void {
  heading("Loading RLE beside bgolly", "Pattern", "File", "bgolly", "Glidery", "Ratio");
  for (const [pattern, peer] of SOUPS) {
    const file = fileOf(pattern);
    const [theirs, ours] = quickest(() => {
      const run = timeGlidery("auto", file, 0);
      return [timeBgollyLoading(peer, file), { ...run, seconds: Number(run.loadingSeconds) }];
    });
    if (theirs.population !== ours.population) throw new Error(`${pattern}: the populations differ.`);
    const size = `${(statSync(file).size / 1e6).toFixed(0)} MB`;
    row(
      pattern,
      size,
      milliseconds(theirs.seconds),
      milliseconds(ours.seconds),
      times(theirs.seconds / ours.seconds),
    );
  }
}
