// Runs a command, or else a shell, with the toolchain on PATH: `npm run shell trunk serve`.
import { spawnSync } from "node:child_process";
import { setUpToolchain } from "../setup/toolchain";

setUpToolchain();
const [program = process.env.SHELL ?? "sh", ...args] = process.argv.slice(3);
process.exit(spawnSync(program, args, { stdio: "inherit" }).status ?? 1);
