// Finds or installs what tests and benchmarks run beside Glidery: Chromium, its driver, Firefox and Golly.
import { existsSync } from "node:fs";
import { find, run } from "../programs";

export const GOLLY_FOLDER = process.env.GOLLY_FOLDER ?? "/usr/share/golly";

export const CHROMIUM_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** The system's Chromium. Where there is none, Playwright uses its own. */
export function findChromium(): string | undefined {
  return process.env.CHROMIUM ?? find("chromium", "chromium-browser", "google-chrome");
}

export function findFirefox(): string | undefined {
  return process.env.FIREFOX ?? find("firefox-esr", "firefox");
}

export function setUpPeers(): void {
  const missing = [
    ...(findChromium() ? [] : ["chromium"]),
    ...(find("chromedriver") ? [] : ["chromium-driver"]),
    ...(findFirefox() ? [] : ["firefox-esr"]),
    ...(find("bgolly") && existsSync(GOLLY_FOLDER) ? [] : ["golly"]),
    // The benchmarks read bgolly's peak memory from GNU time.
    ...(find("time") ? [] : ["time"]),
  ];
  if (missing.length === 0) return;
  if (find("apt-get")) {
    const asRoot = (...args: string[]): void =>
      process.getuid?.() === 0 ? run("apt-get", ...args) : run("sudo", "apt-get", ...args);
    asRoot("update");
    asRoot("install", "-y", "--no-install-recommends", ...missing);
    return;
  }
  if (missing.includes("chromium")) run("playwright", "install", "chromium");
  const byHand = missing.filter((name) => name !== "chromium");
  if (byHand.length > 0) {
    throw new Error(
      `Install ${byHand.join(" and ")} with your package manager, so that their programs are on PATH. ` +
        "GOLLY_FOLDER names the folder that holds Golly's Patterns and Rules.",
    );
  }
}
