// Turns mouse, pen, fingers and wheel into strokes, pans and zooms.
import type { Position } from "../../worker/protocol.js";
import type { Controller } from "../controller.js";
import type { Surface } from "../surface.js";

/** The wheel travel, in pixels, that doubles the zoom. A touchpad's pinch reports much less. */
const WHEEL_PER_DOUBLING = 240;
const PINCH_PER_DOUBLING = 70;
const PIXELS_PER_WHEEL_UNIT = [1, 33, 400];

export class Gestures {
  #board: Controller;
  #surface: Surface;
  #pointers = new Map<number, Position>();
  #drawing = false;

  constructor(board: Controller, surface: Surface) {
    this.#board = board;
    this.#surface = surface;
    const { canvas } = board;
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
      canvas.addEventListener(type, (event) => this.#release(event));
    }
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  #press(event: PointerEvent): void {
    const board = this.#board;
    if (event.button > 2) return;
    // Keeps the middle button from scrolling, and a drag from selecting text.
    event.preventDefault();
    board.canvas.focus({ preventScroll: true });
    board.canvas.setPointerCapture(event.pointerId);
    const position = this.#surface.positionOf(event);
    this.#pointers.set(event.pointerId, position);
    if (this.#drawing) {
      this.#drawing = false;
      board.act("cancelStroke");
    } else if (this.#pointers.size === 1 && event.button === 0 && board.state.tool === "draw") {
      this.#drawing = true;
      board.withdrawUndoOffer();
      board.update({ showsHint: false });
      board.act("lowerPen", position);
    }
  }

  #move(event: PointerEvent): void {
    if (!this.#pointers.has(event.pointerId)) return;
    const before = grip(this.#pointers);
    this.#pointers.set(event.pointerId, this.#surface.positionOf(event));
    if (this.#drawing) {
      // The browser merges moves that come within one frame, and a quick curve needs them all.
      const path = [...(event.getCoalescedEvents?.() ?? []), event];
      this.#board.act(
        "movePen",
        path.map((point) => this.#surface.positionOf(point)),
      );
      return;
    }
    const after = grip(this.#pointers);
    this.#board.act("pan", { x: after.x - before.x, y: after.y - before.y });
    if (before.spread > 0 && after.spread > 0) {
      this.#board.act("zoom", Math.log2(after.spread / before.spread), after);
    }
  }

  #release(event: PointerEvent): void {
    if (!this.#pointers.delete(event.pointerId) || !this.#drawing) return;
    this.#drawing = false;
    this.#board.act("liftPen");
  }

  #wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (PIXELS_PER_WHEEL_UNIT[event.deltaMode] ?? 1);
    const doublings = -pixels / (event.ctrlKey ? PINCH_PER_DOUBLING : WHEEL_PER_DOUBLING);
    this.#board.act("zoom", doublings, this.#surface.positionOf(event));
  }
}

/** The middle of the first two pointers, and how far apart they are. */
function grip(pointers: Map<number, Position>): Position & { spread: number } {
  const [a = { x: 0, y: 0 }, b = a] = pointers.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
}
