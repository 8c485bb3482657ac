// Runs a task from `tasks/`. Plain JavaScript, because on a fresh clone nothing can run TypeScript yet.
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const installed = "node_modules/.package-lock.json";
const lock = "package-lock.json";
if (
  !existsSync(installed) ||
  (existsSync(lock) && statSync(lock).mtimeMs > statSync(installed).mtimeMs + 5000)
) {
  // An outer `npm pack --dry-run` or `npm install -g` passes its flags down; these undo them.
  const command = "npm ci --include=dev --ignore-scripts --no-dry-run --no-global";
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const { register } = await import("tsx/esm/api");
register();
try {
  await import(`./tasks/${process.argv[2]}.ts`);
} catch (error) {
  console.error(`\n${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
