// How the page answers in Chromium at 1920×1080 while a pattern runs flat out.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "../scripts/setup/peers";
import { heading, milliseconds, row, times } from "./report";
import { fileOf, nameOf } from "./workloads";

const PAN_SECONDS = 3;

/** The worker reports once for each frame that it paints. This passes that on as a `painted` event. */
const WATCH_PAINTS = `Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    this.addEventListener("message", ({ data }) => {
      if (data.kind === "status") dispatchEvent(new CustomEvent("painted", { detail: data.status }));
    });
  }
};
press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));`;

const PAN = `new Promise((done) => {
  const start = performance.now();
  let paints = 0, frames = 0;
  addEventListener("painted", () => paints++);
  const frame = () => {
    press(frames++ % 2 ? "ArrowLeft" : "ArrowRight");
    if (performance.now() - start < ${PAN_SECONDS * 1000}) requestAnimationFrame(frame);
    else done(paints / ${PAN_SECONDS});
  };
  frame();
})`;

const PAUSE = `new Promise((done) => {
  const start = performance.now();
  addEventListener("painted", ({ detail }) => detail.running || done((performance.now() - start) / 1000));
  press(" ");
})`;

const PATTERNS = ["soup:2048:B3/S23", "HashLife/metapixel-galaxy.mc.gz", "HashLife/metacatacryst.mc"];

export async function responsiveness(): Promise<void> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  heading(
    "Panning and pausing under load",
    "Pattern",
    "Paints a second, paused",
    "Flat out",
    "Ratio",
    "Key to paused frame",
  );
  for (const pattern of PATTERNS) {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    await page.addInitScript(WATCH_PAINTS);
    await page.goto(pathToFileURL(resolve("dist/index.html")).href);
    await openFile(page, fileOf(pattern));
    const paused = await page.evaluate<number>(PAN);
    await page.evaluate('for (let rung = 0; rung < 64; rung++) press("+"); press(" ")');
    const running = await page.evaluate<number>(PAN);
    const pause = await page.evaluate<number>(PAUSE);
    await page.close();
    row(nameOf(pattern), paused.toFixed(0), running.toFixed(0), times(running / paused), milliseconds(pause));
  }
  await browser.close();
}

async function openFile(page: Page, file: string): Promise<void> {
  await page.getByRole("button", { name: "Start from" }).click();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a file" }).click();
  await (await chooser).setFiles(file);
  await page.getByText(/^Opened/).waitFor();
}
