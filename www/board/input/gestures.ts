// Turns mouse, pen, fingers and wheel into presses, pans and zooms.
import type { Position } from "../../worker/protocol.js";
import type { Controller } from "../controller.js";
import type { Surface } from "../surface.js";

/** The wheel travel, in pixels, that doubles the zoom. A touchpad's pinch reports much less. */
const WHEEL_PER_DOUBLING = 240;
const PINCH_PER_DOUBLING = 70;
const PIXELS_PER_WHEEL_UNIT = [1, 33, 400];
/** A press that moves less than this many CSS pixels is a tap. */
const TAP_SLACK = 8;
const DOUBLE_TAP_MS = 500;

export class Gestures {
  #board: Controller;
  #surface: Surface;
  #pointers = new Map<number, Position>();
  /** Whether the one pointer that is down works on the cells, rather than moving the view. */
  #working = false;
  /** A press that does nothing until it turns out to be a tap. */
  #tap: PointerEvent | undefined;
  /** The last tap that asked to clear the field, and whether it was on it. */
  #lastClear: { ms: number; cleared: Promise<boolean> } | undefined;

  constructor(board: Controller, surface: Surface) {
    this.#board = board;
    this.#surface = surface;
    const { canvas } = board;
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
      canvas.addEventListener(type, (event) => this.#release(event));
    }
    canvas.addEventListener("pointerleave", (event) => this.#hover(event));
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    canvas.addEventListener("blur", () => board.role === "guest" && board.update({ engaged: false }));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  #press(event: PointerEvent): void {
    const board = this.#board;
    if (event.button > 2) return;
    // Keeps the middle button from scrolling, and a drag from selecting text.
    event.preventDefault();
    // Until a guest has been tapped, a finger on it may be scrolling the page.
    if (event.pointerType === "touch" && !board.state.engaged) {
      this.#tap = event;
      return;
    }
    this.#engage();
    board.canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, this.#surface.positionOf(event));
    const isPlain = this.#pointers.size === 1 && event.button === 0;
    const onlyTaps = board.state.tool === "move" || this.#tapsClear;
    this.#tap = isPlain && onlyTaps ? event : undefined;
    if (this.#working) board.act("cancelPress");
    this.#working = isPlain && !onlyTaps;
    if (this.#working) this.#beginWork(event);
  }

  get #tapsClear(): boolean {
    const { tool, status } = this.#board.state;
    return this.#board.isLifePlus && status.running && tool === "draw" && !status.floating;
  }

  #engage(): void {
    this.#board.canvas.focus({ preventScroll: true });
    this.#board.update({ engaged: true });
  }

  #beginWork(event: PointerEvent): void {
    const board = this.#board;
    const chosen = board.state.tool;
    const tool = chosen === "move" ? "look" : chosen === "draw" && event.shiftKey ? "line" : chosen;
    if (tool !== "look") board.willChange();
    board.update({ showsHint: false });
    board.act("press", this.#surface.positionOf(event), {
      tool,
      ink: board.ink,
      byTouch: event.pointerType === "touch",
    });
  }

  /** A finger does not hover, so the cell that it last touched stays the one that is meant. */
  #hover(event: PointerEvent): void {
    if (event.pointerType === "touch" || this.#board.state.controls !== "full") return;
    this.#board.act("hover", event.type === "pointerleave" ? undefined : this.#surface.positionOf(event));
  }

  async #tapped(event: PointerEvent): Promise<void> {
    const board = this.#board;
    this.#engage();
    if (!this.#tapsClear) {
      this.#beginWork(event);
      board.act("release");
      return;
    }
    const first = this.#lastClear;
    if (first && event.timeStamp - first.ms < DOUBLE_TAP_MS) {
      this.#lastClear = undefined;
      if (!(await first.cleared) || !(await board.act("refill"))) return;
      board.notify({ text: "The field was filled at random.", offersUndo: true });
    } else {
      const cleared = board.line.call("clearAt", this.#surface.positionOf(event)).catch(() => false);
      this.#lastClear = { ms: event.timeStamp, cleared };
      if (await cleared) board.notify({ text: "The field was cleared.", offersUndo: true });
    }
  }

  #move(event: PointerEvent): void {
    const tap = this.#tap;
    if (tap && Math.hypot(event.clientX - tap.clientX, event.clientY - tap.clientY) > TAP_SLACK)
      this.#tap = undefined;
    if (this.#pointers.size === 0) this.#hover(event);
    if (this.#tap || !this.#pointers.has(event.pointerId)) return;
    const before = grip(this.#pointers);
    this.#pointers.set(event.pointerId, this.#surface.positionOf(event));
    if (this.#working) {
      // The browser merges moves that come within one frame, and a quick curve needs them all.
      const path = [...(event.getCoalescedEvents?.() ?? []), event];
      this.#board.act(
        "drag",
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
    if (this.#tap?.pointerId === event.pointerId && event.type === "pointerup") this.#tapped(event);
    this.#tap = undefined;
    if (!this.#pointers.delete(event.pointerId) || !this.#working) return;
    this.#working = false;
    this.#board.act("release");
  }

  #wheel(event: WheelEvent): void {
    const { engaged, status } = this.#board.state;
    // A wallpaper on someone's page is scenery, and scrolls with it.
    if (!engaged || (status.look.fillsView && this.#board.role === "guest")) return;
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
