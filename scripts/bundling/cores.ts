// The two builds of the core: the whole one, and a smaller one for embed.js.
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { gzipAsync as zopfli } from "@gfx/zopfli";
import { outputOf, run } from "../programs";
import { WASM_TARGET } from "../setup/toolchain";

const WASM = "glidery_bg.wasm";
const FEATURES = ["--enable-simd", "--enable-bulk-memory", "--enable-nontrapping-float-to-int"];
/** The kernels are SIMD by hand and inlined by order, so these shrink only the code around them. */
const SMALLER = [
  "-Cno-vectorize-loops",
  "-Cllvm-args=-inline-threshold=20",
  "-Cllvm-args=-unroll-threshold=30",
];

/** Takes the build that Trunk made out of the site. Returns the folder of its bindings. */
export function wholeCore(site: string): string {
  const folder = resolve("target/bindings");
  mkdirSync(folder, { recursive: true });
  for (const file of readdirSync(site).filter((name) => name.startsWith("glidery"))) {
    cpSync(join(site, file), join(folder, file));
    rmSync(join(site, file));
  }
  const wasm = join(folder, WASM);
  // Base64 spoils a server's compression, so the bytes are compressed before they are inlined.
  writeFileSync(`${wasm}.gz`, gzipSync(readFileSync(wasm), { level: 9 }));
  return folder;
}

/** Builds the core without the feature `app`. Returns the folder of its bindings. */
export async function guestCore(): Promise<string> {
  const folder = resolve("target/guest-bindings");
  const { target_directory: target } = JSON.parse(
    outputOf("cargo", "metadata", "--no-deps", "--format-version=1") ?? "",
  );
  const [compiled, wasm] = [join(target, WASM_TARGET, "embed/glidery.wasm"), join(folder, WASM)];
  const options = ["--lib", "--crate-type=cdylib", "--profile=embed", "--no-default-features"];
  run("cargo", "rustc", ...options, "--target", WASM_TARGET, "--", ...SMALLER);
  if (existsSync(`${wasm}.gz`) && statSync(`${wasm}.gz`).mtimeMs > statSync(compiled).mtimeMs) return folder;
  run("wasm-bindgen", "--target=web", "--no-typescript", "--out-dir", folder, compiled);
  run("wasm-opt", "-O3", "--strip-producers", ...FEATURES, wasm, "-o", wasm);
  writeFileSync(`${wasm}.gz`, await zopfli(readFileSync(wasm), { numiterations: 3 }));
  return folder;
}

/** The modules by which the TypeScript finds a build. */
export function aliasesFor(folder: string): Record<string, string> {
  const wasm = join(folder, WASM);
  return {
    "glidery:core": join(folder, "glidery.js"),
    "glidery:wasm": wasm,
    "glidery:wasm.gz": `${wasm}.gz`,
  };
}
