// Where the keyboard's focus goes: into a panel that opens, back when it closes, and to the board after a pointer.
import type { Controller } from "../controller.js";

/** Stands for the last key after a pointer was used. */
const POINTER = "pointer";

export class Focus {
  #board: Controller;
  #root: ShadowRoot;
  /** What had the focus when the panel opened. */
  #opener: Element | null = null;
  #lastKey = "";

  constructor(board: Controller, root: ShadowRoot, signal: AbortSignal) {
    this.#board = board;
    this.#root = root;
    const after = (type: string, isDone: (target: Element, event: Event) => unknown): void =>
      root.addEventListener(type, (event) => isDone(event.target as Element, event) && this.#toBoard(), {
        signal,
      });
    // A click that a key made has no count.
    after("click", (target, event) => (event as MouseEvent).detail > 0 && target.closest("button, summary"));
    after("pointerup", (target) => target.matches("[type=range]"));
    after("change", (target) => target.matches("select:hover"));
    root.addEventListener("keydown", (event) => (this.#lastKey = (event as KeyboardEvent).key), { signal });
    root.addEventListener("pointerdown", () => (this.#lastKey = POINTER), { signal });
    // The board has the focus most of the time, so it shows that only to someone who is tabbing about.
    const { canvas } = board;
    canvas.addEventListener("keyup", ({ key }) => key === "Tab" && canvas.classList.add("tabbed"));
    canvas.addEventListener("blur", () => canvas.classList.remove("tabbed"));
  }

  /** Draws the controls, and keeps the focus on something that is there. */
  around(draw: () => void): void {
    const root = this.#root;
    const [focused, panel] = [root.activeElement, root.querySelector(".panel")];
    draw();
    const opened = root.querySelector<HTMLElement>(".panel h2");
    if (opened && !panel?.isConnected && (focused || this.#board.role === "app")) {
      if (!panel?.contains(focused)) this.#opener = focused;
      // Whoever opened it by key may well go on typing.
      ((this.#lastKey !== POINTER && root.querySelector<HTMLElement>(".panel [data-first]")) || opened).focus(
        { preventScroll: true },
      );
    } else if (focused && !root.activeElement) {
      // A panel that was dismissed returns to its button. After a choice in it, the board is what comes next.
      const wasDismissed = this.#lastKey === "Escape" || focused.closest(".panel-head");
      if (wasDismissed && panel?.contains(focused) && this.#opener?.isConnected)
        (this.#opener as HTMLElement).focus({ preventScroll: true });
      else this.#toBoard();
    }
  }

  #toBoard(): void {
    this.#opener = null;
    this.#board.canvas.focus({ preventScroll: true });
  }
}
