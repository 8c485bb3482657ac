// Keeps the worker told of the canvas's size in device pixels, and of its colours.
import type { Colours, Position, Viewport } from "../worker/protocol.js";
import type { Controller } from "./controller.js";

/** Below this many CSS pixels the whole toolbar does not fit in one row. */
const NARROW_BELOW = 940;
/** The space that Fit leaves around a pattern, in CSS pixels. */
const GUTTER = 12;

type Size = { width: number; height: number };

export class Surface {
  #board: Controller;
  #root: ShadowRoot;
  #cssSize = { width: 1, height: 1 };
  #size = { width: 1, height: 1 };

  constructor(board: Controller, root: ShadowRoot, signal: AbortSignal) {
    this.#board = board;
    this.#root = root;
    // The first scene is fitted to this size, so it cannot wait for the observer.
    this.#measure({ width: board.canvas.clientWidth, height: board.canvas.clientHeight });
    const observer = new ResizeObserver(([entry]) => {
      if (entry) this.#measure(entry.contentRect, entry.devicePixelContentBoxSize?.[0]);
    });
    // Moving to another screen changes the ratio and not the size. Observing anew gives a new entry.
    const observe = (): void => {
      observer.disconnect();
      observer.observe(board.canvas);
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", observe, {
        once: true,
        signal,
      });
    };
    observe();
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** The device pixel under a pointer. Offsets, unlike client positions, see through CSS transforms. */
  positionOf({ offsetX, offsetY }: MouseEvent): Position {
    return {
      x: (offsetX * this.#size.width) / this.#cssSize.width,
      y: (offsetY * this.#size.height) / this.#cssSize.height,
    };
  }

  sendColours(): void {
    const style = getComputedStyle(this.#board.canvas);
    const [background = 0, cell = 0, grid = 0] = packed([
      style.backgroundColor,
      style.color,
      style.borderTopColor,
    ]);
    this.#board.act("setColours", { background, cell, grid } satisfies Colours);
  }

  #measure(contentRect: Size, exact?: ResizeObserverSize): void {
    const inDevicePixels = (css: number, exact = Number.NaN): number => {
      const estimate = css * devicePixelRatio;
      // Safari has no exact size, and an emulated device reports a wrong one.
      return Math.max(1, Math.abs(exact - estimate) <= 1 ? exact : Math.round(estimate));
    };
    this.#cssSize = { width: contentRect.width || 1, height: contentRect.height || 1 };
    this.#size = {
      width: inDevicePixels(contentRect.width, exact?.inlineSize),
      height: inDevicePixels(contentRect.height, exact?.blockSize),
    };
    this.#board.update({ narrow: contentRect.width < NARROW_BELOW });
    this.#board.act("resize", { ...this.#size, pixelRatio: devicePixelRatio, margins: this.#margins() });
  }

  #margins(): Viewport["margins"] {
    const covered = (selector: string): number =>
      this.#root.querySelector<HTMLElement>(selector)?.offsetHeight ?? 0;
    const margin = (css: number): number => (css + GUTTER) * devicePixelRatio;
    return [margin(covered(".header")), margin(0), margin(covered(".dock")), margin(0)];
  }
}

/** Any CSS colours as 0xRRGGBBAA, by painting them. */
function packed(colours: string[]): number[] {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) return [];
  colours.forEach((colour, x) => {
    context.fillStyle = colour;
    context.fillRect(x, 0, 1, 1);
  });
  const bytes = new DataView(context.getImageData(0, 0, colours.length, 1).data.buffer);
  return colours.map((_, x) => bytes.getUint32(4 * x));
}
