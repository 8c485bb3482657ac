// Trunk's last step: bundles the WebAssembly that it made with the TypeScript.
import { cpSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { type BuildOptions, build } from "esbuild";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("Trunk runs this step. Use `npm run build`.");

const bindings = resolve("target/bindings");
mkdirSync(bindings, { recursive: true });
for (const file of readdirSync(site).filter((name) => name.startsWith("glidery"))) {
  cpSync(join(site, file), join(bindings, file));
  rmSync(join(site, file));
}

// The WebAssembly is inside each script, so no host has to serve it with the right type or path.
const shared: BuildOptions = {
  bundle: true,
  minify: true,
  target: "es2022",
  logLevel: "warning",
  alias: { "glidery:core": join(bindings, "glidery.js"), "glidery:wasm": join(bindings, "glidery_bg.wasm") },
  loader: { ".wasm": "binary", ".css": "text" },
  define: { "import.meta.url": '""' },
};

const worker = await build({ ...shared, entryPoints: ["www/worker/main.ts"], write: false });
const withWorker: BuildOptions = {
  ...shared,
  define: { ...shared.define, WORKER_SOURCE: JSON.stringify(worker.outputFiles[0]?.text) },
};

await Promise.all([
  build({ ...withWorker, entryPoints: ["www/app/main.ts"], outfile: join(site, "app.js") }),
  build({
    ...shared,
    entryPoints: ["www/api/index.ts"],
    outfile: "lib/index.js",
    format: "esm",
    minify: false,
  }),
]);
