// Someone else's page, with boards on it.
import { once } from "node:events";
import { createServer } from "node:http";
import { Board, test as base } from "./fixtures.js";

export { expect } from "./fixtures.js";

export const test = base.extend({
  /** Serves a page from another origin than `embed.js`, and returns its first board. */
  visit: async ({ page, site }, use) => {
    const server = createServer();
    await once(server.listen(0, "127.0.0.1"), "listening");
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(async (body, { head = "", headers = {}, files = {} } = {}) => {
      const html = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">${head}<body>${body}`;
      server.removeAllListeners("request").on("request", ({ url }, response) => {
        const content = url === "/" ? html.replaceAll('"embed.js"', `"${site}embed.js"`) : files[url];
        response.writeHead(content ? 200 : 404, { "content-type": "text/html", ...headers }).end(content);
      });
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      return new Board(page, page.locator("glidery-board").first());
    });
    server.close();
    base.expect(errors).toEqual([]);
  },
});

export const DEFINED = { head: '<script src="embed.js"></script>' };
export const GLIDER = "bo$2bo$3o!";
