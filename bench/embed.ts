// What a board costs its host: the download, and processor time while out of view.
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";
import { startBrowser } from "./browser";
import { heading, row } from "./report";

const BOARDS = 20;
const SECONDS = 3;

export async function embed(): Promise<void> {
  const browser = await startBrowser();
  const page = await browser.newPage();
  const board = '<glidery-board controls="none" style="width: 200px"></glidery-board>';
  await page.setContent(
    `<p style="height: 2000px"></p><div style="display: flex; flex-wrap: wrap">${board.repeat(BOARDS)}</div>`,
  );
  await page.addScriptTag({ path: "dist/embed.js" });
  await page.evaluate(
    'Promise.all([...document.querySelectorAll("glidery-board")].map((board) => board.ready))',
  );
  await page.evaluate("scrollTo(0, 9999)");
  const inView = await load(browser);
  await page.evaluate("scrollTo(0, 0)");
  const outOfView = await load(browser);
  await browser.close();

  heading("The embed", "Measure", "Result");
  row("`embed.js`, gzipped", `${(gzipSync(readFileSync("dist/embed.js")).length / 1000).toFixed(0)} KB`);
  row(`${BOARDS} running boards in view`, inView);
  row("The same boards out of view", outOfView);
}

/** The share of one core that the page's process uses, once it has settled. */
async function load(browser: Browser): Promise<string> {
  const session = await browser.newBrowserCDPSession();
  const used = async (): Promise<number> => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo
      .filter(({ type }) => type === "renderer")
      .reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  await setTimeout(1000);
  const before = await used();
  await setTimeout(SECONDS * 1000);
  return `${((100 * ((await used()) - before)) / SECONDS).toFixed(1)}% of a core`;
}
