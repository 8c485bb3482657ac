// Points a board's camera, and keeps the board in the look that was chosen.
import type { Board } from "glidery:core";
import { type Look, type Position, USUAL_LOOK, type Viewport } from "./protocol.js";

/** Fit stops at this many CSS pixels a cell, so that a small pattern has room to grow. */
const CLOSEST_FIT = 16;

export class Stage {
  following = false;
  #board: Board;
  #viewport: Viewport = { width: 1, height: 1, pixelRatio: 1, margins: [0, 0, 0, 0] };
  /** Whether the view is still the one that the board opened with. */
  #untouched = false;

  constructor(board: Board) {
    this.#board = board;
    board.look = USUAL_LOOK;
  }

  get look(): Look {
    return this.#board.look;
  }

  changeLook(change: Partial<Look>): void {
    this.#board.look = { ...this.look, ...change };
    this.#board.showAges(this.look.colors === "age");
    if (this.look.fillsView) this.#board.resizeField(...this.cellsInView(this.look.cellSize));
  }

  /** How many cells of this size it takes to cover the view. */
  cellsInView(cellSize = CLOSEST_FIT): [number, number] {
    const { width, height, pixelRatio } = this.#viewport;
    const side = Math.max(1, Math.round(cellSize * pixelRatio));
    return [Math.ceil(width / side), Math.ceil(height / side)];
  }

  resize(viewport: Viewport): void {
    const wasHidden = this.#viewport.width <= 1 || this.#viewport.height <= 1;
    // A board that is being hidden keeps its size, or a field that fills it would lose its cells.
    if (viewport.width <= 1 || viewport.height <= 1) return;
    this.#viewport = viewport;
    this.#board.resize(viewport.width, viewport.height, viewport.pixelRatio);
    const isBounded = this.#board.rule().includes(":");
    this.changeLook({});
    if (wasHidden && this.look.fillsView && this.look.fill) this.#board.fillField(this.look.fill);
    if (this.#untouched && (wasHidden || isBounded)) this.showNewBoard();
  }

  pan(by: Position): void {
    this.#takeOver();
    this.#board.pan(by.x, by.y);
  }

  zoom(doublings: number, about?: Position): void {
    this.#takeOver();
    const { width, height } = this.#viewport;
    this.#board.zoom(doublings, about?.x ?? width >> 1, about?.y ?? height >> 1);
  }

  center(): void {
    this.#takeOver();
    this.#board.center();
  }

  fit(): void {
    this.#board.fit(...this.#viewport.margins, CLOSEST_FIT);
  }

  /** The view for a new board: its field or pattern, or the origin if it has neither. */
  showNewBoard(): void {
    this.following = false;
    this.#untouched = true;
    this.#board.home();
    if (this.look.cellSize) this.#board.showAtSize(this.look.cellSize);
    else this.fit();
  }

  paint(): void {
    // The cells must stay under the pen while it is down.
    if (this.following && !this.#board.isPenDown()) this.fit();
    this.#board.paint();
  }

  #takeOver(): void {
    this.following = false;
    this.#untouched = false;
  }
}
