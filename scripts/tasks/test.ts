// Every check, the quickest first.
import "./build";
import { readdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { find, run } from "../programs";
import { CHROMIUM_FLAGS, findChromium, GOLLY_FOLDER, setUpPeers } from "../setup/peers";
import { setUpLinters, WASM_TARGET } from "../setup/toolchain";

setUpLinters();
setUpPeers();

run("cargo", "fmt", "--check");
run("biome", "ci", "--error-on-warnings");
run("tsc");
run("cargo", "clippy", "--all-targets", "--", "-Dwarnings");
run("cargo", "clippy", "--all-targets", "--target", WASM_TARGET, "--", "-Dwarnings");

process.env.GOLLY_FOLDER = GOLLY_FOLDER;
run("cargo", "test");

const capabilities = resolve("target/webdriver.json");
const chrome = { binary: findChromium(), args: CHROMIUM_FLAGS };
writeFileSync(capabilities, JSON.stringify({ "goog:chromeOptions": chrome }));
process.env.WASM_BINDGEN_TEST_WEBDRIVER_JSON = capabilities;
process.env.CHROMEDRIVER = find("chromedriver");
run("cargo", "test", "--target", WASM_TARGET, "--test", "web");

run("node", "--import", "tsx", "--test", ...readdirSync("tests/node").map((file) => `tests/node/${file}`));
run("playwright", "test", "--config", "tests/browser");
