// Fingers, and small screens.
import { expect, test } from "./fixtures.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

/** Each moment lists the cells that fingers are on. */
async function touch(board, ...moments) {
  const input = await board.page.context().newCDPSession(board.page);
  let fingers = 0;
  for (const cells of [...moments, []]) {
    const positions = await Promise.all(cells.map((cell) => board.at(...cell)));
    const type = cells.length === 0 ? "touchEnd" : cells.length > fingers ? "touchStart" : "touchMove";
    await input.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: positions.map(([x, y], id) => ({ x, y, id })),
    });
    fingers = cells.length;
  }
}

test("a finger draws", async ({ empty }) => {
  await touch(empty, [[-2, 0]], [[2, 0]]);
  await empty.expectCells([-3, 0], ".ooooo.");
});

test("a second finger turns a stroke into a pan, and leaves no mark", async ({ app }) => {
  await app.show("o!");
  await touch(
    app,
    [[-5, 4]],
    [[-3, 4]],
    [
      [-3, 4],
      [3, 4],
    ],
    [
      [-3, 7],
      [3, 7],
    ],
  );
  await app.expectCells([-1, 2], "... .o. ...");
  expect(await app.figure("Population")).toBe(1);
});

test("a pinch zooms", async ({ app }) => {
  await app.show("obo!");
  await touch(
    app,
    [
      [-3, 0],
      [3, 0],
    ],
    [
      [-6, 0],
      [6, 0],
    ],
  );
  await app.expectCells([-1, 0], ".o.o.", 32);
});

test("what does not fit is under More", async ({ app }) => {
  await app.button("More").tap();
  await app.button("Reset").tap();
  await app.expectFigure("Population").toBe(0);
});

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [844, 390],
]) {
  test(`at ${width}×${height} every control is 44 px and nothing overflows`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    for (const opener of await app.element.locator("button[aria-expanded]").all()) {
      await opener.tap();
      const faults = await app.element
        .locator("button:visible, input:visible, select:visible")
        .evaluateAll((controls) =>
          controls
            .filter((control) => {
              const { left, right, width, height } = control.getBoundingClientRect();
              return left < 0 || right > innerWidth || Math.min(width, height) < 44;
            })
            .map((control) => control.ariaLabel ?? control.textContent),
        );
      expect(faults).toEqual([]);
      await expect(page.getByText("Population")).toBeInViewport({ ratio: 1 });
    }
  });
}
