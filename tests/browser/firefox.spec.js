// The main ways through the product, in a stock Firefox. Puppeteer drives it, since Playwright needs its own build.
import { PNG } from "pngjs";
import { launch } from "puppeteer-core";
import { findFirefox } from "../../scripts/setup/peers.ts";
import { test as base, CELL, expect } from "./fixtures.js";
import { expectStored, withSummary } from "./storage.js";

const VIEWPORT = { width: 1366, height: 768 };

class Tab {
  constructor(page) {
    this.page = page;
  }

  async visit(address) {
    await this.page.goto(address);
    await this.board((board) => board.ready);
  }

  board(work, ...args) {
    return this.page.$eval("glidery-board:not([inert])", work, ...args);
  }

  /** It polls, because Puppeteer's own waiting misses changes inside a shadow root. */
  find(selector) {
    const find = (selector) => document.querySelector("glidery-board").shadowRoot.querySelector(selector);
    return this.page.waitForFunction(find, { polling: 50 }, selector);
  }

  /** Presses the first button whose name begins so. */
  async click(name) {
    const find = (name) =>
      [...document.querySelector("glidery-board").shadowRoot.querySelectorAll("button")].find((button) =>
        (button.ariaLabel ?? button.textContent).trim().startsWith(name),
      );
    await (await this.page.waitForFunction(find, { polling: 50 }, name)).click();
  }

  async press(...chords) {
    const { keyboard } = this.page;
    for (const keys of chords.map((chord) => chord.split("+"))) {
      for (const key of keys) await keyboard.down(key);
      for (const key of keys.reverse()) await keyboard.up(key);
    }
  }

  async drag(from, to = from) {
    const { mouse } = this.page;
    await mouse.move(...at(...from));
    await mouse.down();
    await mouse.move(...at(...to));
    await mouse.up();
  }

  expect(figure) {
    return expect.poll(() => this.board((board, figure) => Number(board[figure]), figure));
  }

  expectText(text) {
    return expect.poll(() => this.board((board) => board.shadowRoot.textContent)).toContain(text);
  }

  /** The three by three cells around the origin, as they are on the screen. */
  expectMiddle(rows) {
    const read = async () => {
      const { data, width } = PNG.sync.read(Buffer.from(await this.page.screenshot()));
      const mark = ([x, y]) => (data[4 * (y * width + x)] > 110 ? "o" : ".");
      return [-1, 0, 1].map((y) => [-1, 0, 1].map((x) => mark(at(x, y))).join("")).join(" ");
    };
    return expect.poll(read).toBe(rows);
  }

  step(generations) {
    return this.board((board, count) => board.step(count).then(() => board.save("rle")), generations);
  }
}

function at(x, y) {
  return [VIEWPORT.width / 2 + x * CELL, VIEWPORT.height / 2 + y * CELL];
}

const test = base.extend({
  /** The app on a first visit. The test fails if the page throws. */
  tab: async ({ site }, use) => {
    const firefox = await launch({
      browser: "firefox",
      executablePath: findFirefox(),
      defaultViewport: VIEWPORT,
    });
    const [tab, errors] = [new Tab(await firefox.newPage()), []];
    tab.page.on("pageerror", (error) => errors.push(error));
    await tab.visit(site);
    await use(tab);
    await firefox.close();
    expect(errors).toEqual([]);
  },
});

test.describe.configure({ timeout: 90_000 });

test("draw, run, go back, copy, paste, and find it all again after a reload", async ({ tab, site }) => {
  await tab.press("Escape");
  await tab.drag([-1, -1], [1, -1]);
  await tab.expectMiddle("ooo ... ...");
  await tab.click("Step");
  await tab.expectMiddle(".o. .o. ...");
  await tab.press(" ");
  await tab.expect("generation").toBeGreaterThan(3);
  await tab.press("Home");
  await tab.expect("generation").toBe(0);
  await tab.press("Control+a", "Control+c");
  await tab.expectText("Copied the selection");
  await tab.press("Control+v");
  await tab.expectText("Move it to its place");
  await tab.drag([0, 1]);
  await expectStored(tab.page, withSummary({ population: "6" }));
  await tab.visit(site);
  await tab.expectMiddle("ooo ... ooo");
});

test("open from the library, leap, take a census and make a GIF", async ({ tab }) => {
  await tab.press("b");
  await tab.click("Open R-pentomino");
  await tab.expect("population").toBe(5);
  await tab.click("Engine");
  await tab.page.type(">>> input[name=goal]", "2^40\n");
  await tab.expect("generation").toBe(2 ** 40);
  await tab.click("Inspect");
  await tab.click("Census");
  await tab.expectText("25 objects");
  await expect.poll(() => tab.page.$$(">>> .census img")).toHaveLength(7);
  await tab.press("b");
  await tab.click("Open Pulsar");
  await tab.expect("population").toBe(48);
  await tab.click("Share");
  // Keeps the file out of the Downloads folder of whoever runs the tests.
  await tab.page.evaluate(() => Reflect.set(HTMLAnchorElement.prototype, "click", () => {}));
  await tab.click("GIF");
  await tab.expectText("one period, 3 generations");
});

test("steer chance, send it as a link, and read an article with boards in it", async ({ tab, site }) => {
  await tab.click("Start from");
  await tab.click("Life+");
  await (await tab.find(".chance [type=range]:not([aria-label*=Empty])")).click();
  await expect.poll(() => tab.board((board) => board.rule)).toContain("(");
  await tab.step(1);
  await tab.click("Share");
  await tab.click("Link");
  const link = await (await tab.find("input[readonly]")).evaluate(({ value }) => value);
  const later = await tab.step(30);
  await tab.visit(`${site}demo/`);
  await tab.board((board) => board.scrollIntoView());
  await tab.expect("generation").toBeGreaterThan(2);
  await tab.visit(link);
  expect(await tab.step(30)).toBe(later);
});
