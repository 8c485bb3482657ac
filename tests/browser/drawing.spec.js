// Mouse, pen and wheel on the canvas.
import { expect, test } from "./fixtures.js";

test("a click toggles a cell, also at negative coordinates", async ({ empty }) => {
  await empty.drag([[-3, -2]]);
  await empty.expectCells([-4, -3], "... .o. ...");
  await empty.drag([[-3, -2]]);
  await empty.expectFigure("Population").toBe(0);
});

test("a quick drag draws an unbroken line, and one from a live cell erases", async ({ empty }) => {
  await empty.drag([
    [-3, 0],
    [3, 0],
    [-3, 0],
    [-3, 2],
  ]);
  await empty.expectCells([-3, 0], "ooooooo o...... o......");
  await empty.drag([
    [0, 0],
    [6, 0],
  ]);
  await empty.expectCells([-3, 0], "ooo....... o......... o.........");
  await empty.press("Control+z");
  await empty.expectFigure("Population").toBe(9);
});

test("a stroke that ends outside the window ends", async ({ empty, page }) => {
  await empty.drag([
    [40, 0],
    [50, 0],
  ]);
  await page.mouse.move(...(await empty.at(0, 5)));
  await empty.press(".");
  await empty.expectFigure("Generation").toBe(1);
  expect(await empty.figure("Population")).toBe(27);
});

test("stepping waits while a stroke is down", async ({ app, page }) => {
  await page.mouse.move(...(await app.at(0, -12)));
  await page.mouse.down();
  await app.expectCells([0, -12], "o");
  const held = await app.figure("Generation");
  await app.frames(20);
  expect(await app.figure("Generation")).toBe(held);
  await page.mouse.up();
  await app.expectFigure("Generation").toBeGreaterThan(held);
});

test("a pen draws", async ({ empty, page }) => {
  const input = await page.context().newCDPSession(page);
  for (const [type, cell] of [
    ["mousePressed", 0],
    ["mouseMoved", 3],
    ["mouseReleased", 3],
  ]) {
    const [x, y] = await empty.at(cell, 0);
    await input.send("Input.dispatchMouseEvent", {
      type,
      x,
      y,
      button: "left",
      clickCount: 1,
      pointerType: "pen",
    });
  }
  await empty.expectCells([-1, 0], ".oooo.");
});

for (const button of ["right", "middle"]) {
  test(`a ${button} drag pans`, async ({ app }) => {
    await app.show("o!");
    await app.drag(
      [
        [5, 5],
        [3, 6],
      ],
      button,
    );
    await app.expectCells([-2, 0], "... o..");
  });
}

test("the wheel zooms about the pointer", async ({ app, page }) => {
  await app.show("#CXRLE Pos=10,0\nobo!");
  await page.mouse.move(...(await app.at(10, 0)));
  await page.mouse.wheel(0, -240);
  await app.expectCells([4, 0], ".o.o.", 32);
});

test("the pointer hits its cell under a CSS transform", async ({ empty }) => {
  await empty.element.evaluate((element) => {
    element.style.transform = "scale(0.5)";
  });
  await empty.page.mouse.click(...(await empty.at(-20, 7, 8)));
  await empty.expectCells([-21, 7], ".o.", 8);
});

test("far out, drawing asks for a closer view", async ({ empty, page }) => {
  await empty.press(..."[".repeat(10));
  await empty.drag([
    [0, 0],
    [9, 0],
  ]);
  await expect(page.getByText("Zoom in to draw")).toBeVisible();
  expect(await empty.figure("Population")).toBe(0);
});

test.describe("at 150% zoom", () => {
  test.use({ deviceScaleFactor: 1.5, viewport: { width: 1200, height: 700 } });

  test("the pointer hits its cell, and the canvas has a pixel for each device pixel", async ({ empty }) => {
    await empty.drag([[-30, 11]]);
    await empty.expectCells([-31, 10], "... .o. ...");
    expect(await empty.canvas.evaluate(({ width, height }) => [width, height])).toEqual([1800, 1050]);
  });
});

test("panning by key ends the stroke instead of drawing a line", async ({ empty, page }) => {
  await page.mouse.move(...(await empty.at(0, 0)));
  await page.mouse.down();
  await empty.press("ArrowDown");
  await page.mouse.move(...(await empty.at(1, 0)));
  await page.mouse.up();
  await empty.expectCells([0, -4], "o. .. .. .. ..");
});
