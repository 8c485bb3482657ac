// One of our engines beside bgolly, row by row.
import { basename } from "node:path";
import { timeBgolly } from "./bgolly";
import { timeGlidery } from "./glidery";
import { geometricMean, heading, milliseconds, quickest, row, times } from "./report";
import { fileOf, type Workload } from "./workloads";

export function raceTable(title: string, workloads: Workload[], only: string): void {
  heading(title, "Pattern", "Generations", "bgolly", "Glidery", "Ratio");
  const ratios: number[] = [];
  for (const { pattern, generations, population, engine, peer } of workloads) {
    if (!pattern.includes(only)) continue;
    const file = fileOf(pattern);
    const [theirs, ours] = quickest(() => [
      timeBgolly(peer, file, generations),
      timeGlidery(engine, file, generations),
    ]);
    if (
      ours.population !== theirs.population ||
      ours.population !== BigInt(population ?? theirs.population)
    ) {
      throw new Error(
        `${pattern}: we count ${ours.population}, bgolly ${theirs.population}, the table ${population}.`,
      );
    }
    const ratio = theirs.seconds / ours.seconds;
    ratios.push(ratio);
    const name = pattern.startsWith("soup:") ? pattern : basename(pattern);
    row(name, generations, milliseconds(theirs.seconds), milliseconds(ours.seconds), times(ratio));
  }
  row("**Geometric mean**", "", "", "", `**${times(geometricMean(ratios))}**`);
}
