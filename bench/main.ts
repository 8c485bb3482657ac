// Runs the benchmarks. `npm run bench -- tiles breeder` runs one table, and only its matching rows.
import { cpus } from "node:os";
import { chance } from "./chance";
import { embed } from "./embed";
import { raceTable } from "./race";
import { responsiveness } from "./responsiveness";
import { TILES } from "./workloads";

const TABLES: Record<string, (only: string) => Promise<void> | void> = {
  tiles: (only) => raceTable("Tiles beside bgolly -a QuickLife", TILES, only),
  chance,
  page: responsiveness,
  embed,
};

const [chosen, only = ""] = process.argv.slice(3);
if (chosen && !(chosen in TABLES)) throw new Error(`The tables are: ${Object.keys(TABLES).join(", ")}.`);
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
for (const [name, table] of Object.entries(TABLES)) {
  if (!chosen || chosen === name) await table(only);
}
