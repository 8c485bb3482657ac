// Writes the static site to `dist/` and the package's modules to `lib/`.
import { run } from "../programs";
import { setUpToolchain } from "../setup/toolchain";

setUpToolchain();
run("trunk", "build");
run("tsc", "--project", "www/tsconfig.types.json");
