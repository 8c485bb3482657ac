// What the app shows before anything is pressed, its scenes and its help.
import { expect, test } from "./fixtures.js";

test("opens on a running gun, with a hint that goes at the first stroke", async ({ app, page }) => {
  await expect(page.getByText("Gosper glider gun")).toBeVisible();
  await app.expectFigure("Generation").toBeGreaterThan(3);
  await expect(page.getByText("Drag to draw")).toBeVisible();
  await app.drag([[0, -12]]);
  await expect(page.getByText("Drag to draw")).toBeHidden();
});

test.describe("with reduced motion", () => {
  test.use({ reducedMotion: "reduce" });

  test("opens paused, with generation 0 drawn", async ({ app }) => {
    await expect(app.button("Play")).toBeVisible();
    await app.expectCells([-17.5, 0], "oo........o.....o...oo oo........o...o.oo....");
    expect([await app.figure("Generation"), await app.figure("Population")]).toEqual([0, 36]);
    expect((await app.screen())(683, 200)).toEqual([0x12, 0x12, 0x12]);
  });
});

test("the line and the empty plane start paused, and can be undone", async ({ app }) => {
  await app.startFrom("Straight line");
  await app.press("Enter");
  await app.expectCells([-6, -1], "............ .oooooooooo. ............");
  await expect(app.button("Play")).toBeVisible();
  await app.startFrom("Empty plane");
  await app.expectFigure("Population").toBe(0);
  await app.element.getByRole("status").getByRole("button", { name: "Undo" }).click();
  await app.expectFigure("Population").toBe(10);
});

test("help has the keys and the rules, and Esc closes it without a reset", async ({ app, page }) => {
  await app.press("?");
  const help = page.getByRole("region", { name: "Help" });
  await expect(help).toContainText("About Life");
  await expect(help.locator("kbd", { hasText: "PageUp" })).toBeAttached();
  await app.press("Escape");
  await expect(help).toBeHidden();
  await app.button("Help").click();
  await help.getByRole("button", { name: "Straight line" }).click();
  await app.expectFigure("Population").toBe(10);
});

test("the board follows the window's size", async ({ app, page }) => {
  await app.show("2o$2o!");
  await page.setViewportSize({ width: 1000, height: 600 });
  await expect.poll(() => app.canvas.boundingBox()).toEqual({ x: 0, y: 0, width: 1000, height: 600 });
  await app.expectCells([-1, -1], ".... .oo. .oo. ....");
});
