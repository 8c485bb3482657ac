// Puts Rust for WebAssembly, Trunk, wasm-opt and wasm-bindgen on PATH, installing what is missing.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { find, outputOf, putOnPath, run } from "../programs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const RUST = "1.96.0";
const TRUNK = "0.21.14";
const BINARYEN = "121";

/** Outside the checkout, so that other clones and installs from git reuse the tools. */
const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "glidery");
const conda = find("micromamba", "mamba", "conda");

export function setUpToolchain(): void {
  putOnPath(resolve("node_modules/.bin"));
  if (!hasWasmTarget()) provideRust();
  // conda-forge has these two ready made, which saves building Trunk for some minutes.
  if (!find("trunk")) {
    provide(`trunk-${TRUNK}`, (folder) =>
      conda ? fromConda(folder, `trunk=${TRUNK}`) : fromCargo(folder, "trunk", TRUNK, "--locked"),
    );
  }
  if (!find("wasm-opt")) {
    provide(`binaryen-${BINARYEN}`, (folder) =>
      conda ? fromConda(folder, `binaryen=${BINARYEN}`) : fromNpm(folder, `binaryen@${BINARYEN}`),
    );
  }
  // The command must be of the very version of the crate.
  const bindgen =
    /name = "wasm-bindgen"\s+version = "(.+)"/.exec(readFileSync("Cargo.lock", "utf8"))?.[1] ?? "";
  if (outputOf("wasm-bindgen", "--version") !== `wasm-bindgen ${bindgen}`) {
    provide(`wasm-bindgen-${bindgen}`, (folder) => fromCargo(folder, "wasm-bindgen-cli", bindgen));
  }
}

export function setUpLinters(): void {
  if (outputOf("cargo", "clippy", "--version") && outputOf("cargo", "fmt", "--version")) return;
  run("rustup", "component", "add", "clippy", "rustfmt");
}

function hasWasmTarget(): boolean {
  const libraries = outputOf("rustc", "--print", "target-libdir", "--target", WASM_TARGET);
  return libraries !== undefined && existsSync(libraries);
}

function provideRust(): void {
  const name = `rust-${RUST}`;
  if (!isProvided(name) && outputOf("rustup", "target", "add", WASM_TARGET) !== undefined && hasWasmTarget())
    return;
  provide(name, (folder) => fromConda(folder, `rust=${RUST}`, `rust-std-${WASM_TARGET}=${RUST}`));
}

/** An install that was interrupted lacks this mark, and is made again. */
function isProvided(name: string): boolean {
  return existsSync(join(cache, name, "complete"));
}

function provide(name: string, install: (folder: string) => void): void {
  const folder = join(cache, name);
  if (!isProvided(name)) {
    console.error(`Installing ${name} into ${folder}. This happens once, and may take a few minutes.`);
    rmSync(folder, { recursive: true, force: true });
    install(folder);
    writeFileSync(join(folder, "complete"), "");
  }
  putOnPath(join(folder, "bin"));
}

function fromConda(folder: string, ...packages: string[]): void {
  if (!conda) {
    throw new Error(
      `Glidery needs Rust with the ${WASM_TARGET} target. ` +
        "Install rustup (https://rustup.rs) or micromamba, then run this again.",
    );
  }
  run(conda, "create", "-y", "-q", "-p", folder, "--override-channels", "-c", "conda-forge", ...packages);
}

function fromCargo(folder: string, crate: string, version: string, ...flags: string[]): void {
  run("cargo", "install", crate, "--version", version, "--root", folder, ...flags);
}

function fromNpm(folder: string, name: string): void {
  run("npm", "install", "--global", "--no-dry-run", "--prefix", folder, name);
}
