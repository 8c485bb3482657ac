// Trunk's last step: bundles the WebAssembly that it made with the TypeScript.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type Plugin, transform } from "esbuild";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("Trunk runs this step. Use `npm run build`.");

const bindings = resolve("target/bindings");
mkdirSync(bindings, { recursive: true });
for (const file of readdirSync(site).filter((name) => name.startsWith("glidery"))) {
  cpSync(join(site, file), join(bindings, file));
  rmSync(join(site, file));
}

const wasm = join(bindings, "glidery_bg.wasm");
// Base64 spoils a server's compression, so the bytes are compressed before they are inlined.
writeFileSync(`${wasm}.gz`, gzipSync(readFileSync(wasm), { level: 9 }));

/** lit-html notes its version in a global, and a guest must leave its host's globals alone. */
const privateLitGlobals: Plugin = {
  name: "private-lit-globals",
  setup: (bundler) =>
    bundler.onLoad({ filter: /lit-html\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace("globalThis", "{ trustedTypes: globalThis.trustedTypes }"),
    })),
};

/** Style sheets go in as text, which esbuild would otherwise leave with all its comments. */
const minifiedStyles: Plugin = {
  name: "minified-styles",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: (await transform(readFileSync(path), { loader: "css", minify: true })).code,
      loader: "text",
    })),
};

// The WebAssembly is inside each script, so no host has to serve it with the right type or path.
const shared: BuildOptions = {
  bundle: true,
  minify: true,
  target: "es2022",
  logLevel: "warning",
  alias: {
    "glidery:core": join(bindings, "glidery.js"),
    "glidery:wasm": wasm,
    "glidery:wasm.gz": `${wasm}.gz`,
  },
  loader: { ".wasm": "binary", ".gz": "binary" },
  define: { "import.meta.url": '""' },
  plugins: [privateLitGlobals, minifiedStyles],
};

const worker = await build({ ...shared, entryPoints: ["www/worker/main.ts"], write: false });
const withWorker: BuildOptions = {
  ...shared,
  define: { ...shared.define, WORKER_SOURCE: JSON.stringify(worker.outputFiles[0]?.text) },
};
const forNode: BuildOptions = { bundle: true, platform: "node", format: "esm", packages: "external" };

await Promise.all([
  build({ ...withWorker, entryPoints: ["www/app/main.ts"], outfile: join(site, "app.js") }),
  build({ ...withWorker, entryPoints: ["www/embed/main.ts"], outfile: join(site, "embed.js") }),
  build({ ...withWorker, entryPoints: ["www/embed/element.ts"], outfile: "lib/element.js", format: "esm" }),
  build({
    ...shared,
    entryPoints: ["www/api/index.ts"],
    outfile: "lib/index.js",
    format: "esm",
    minify: false,
  }),
  build({ ...forNode, entryPoints: ["www/serve/cli.ts"], outfile: "lib/cli.js" }),
]);
writeFileSync(
  "lib/element.node.js",
  "// A server that renders pages has no elements to define.\nexport {};\n",
);
