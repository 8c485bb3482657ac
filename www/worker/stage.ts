// Points a board's camera, and keeps the board in the look that was chosen.
import type { Board } from "glidery:core";
import { type Look, type Position, USUAL_LOOK, type Viewport } from "./protocol.js";

/** Fit stops at this many CSS pixels a cell, so that a small pattern has room to grow. */
const CLOSEST_FIT = 16;

/** Stands in until the board has a size. It is large, so that a field that fills it loses nothing. */
const UNSEEN: Viewport = { width: 3840, height: 2160, pixelRatio: 1, margins: [0, 0, 0, 0] };

export class Stage {
  following = false;
  #board: Board;
  #viewport = UNSEEN;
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
    // A board that is being hidden keeps its size, or a field that fills it would lose its cells.
    if (viewport.width <= 1 || viewport.height <= 1) return;
    const before = this.#viewport;
    this.#viewport = viewport;
    this.#board.resize(viewport.width, viewport.height, viewport.pixelRatio);
    this.changeLook({});
    if (this.#untouched && (before === UNSEEN || this.#board.rule().includes(":"))) this.showNewBoard();
    else if (before.width === viewport.width && before.height === viewport.height) {
      // A sheet has risen or fallen, and the picture stays in the middle of what is left.
      this.#board.pan(0, Math.round((before.margins[2] - viewport.margins[2]) / 2));
    }
  }

  pan(by: Position): void {
    this.#takeOver();
    this.#board.pan(by.x, by.y);
  }

  zoom(doublings: number, about?: Position): void {
    this.#takeOver();
    const { width, height } = this.#viewport;
    this.#board.zoom(doublings, about?.x ?? width / 2, about?.y ?? height / 2);
  }

  center(): void {
    this.#takeOver();
    this.#board.center();
  }

  fit(largest = CLOSEST_FIT): void {
    this.#board.fit(...this.#viewport.margins, largest);
  }

  /** The view for a new board: its field or pattern, or the origin if it has neither. */
  showNewBoard(largest?: number): void {
    this.following = false;
    this.#untouched = true;
    this.#board.home();
    const { cellSize, fillsView } = this.look;
    if (cellSize)
      this.#board.showAtSize(fillsView ? Math.max(cellSize, 1 / this.#viewport.pixelRatio) : cellSize);
    else this.fit(largest);
  }

  paint(): void {
    // The cells must stay under the pen while it is down.
    if (this.following && !this.#board.isPenDown()) this.fit();
    this.#board.paint();
  }

  #takeOver(): void {
    // With the cells moving under it, the pen would draw a line that no hand made.
    if (this.#board.isPenDown()) this.#board.liftPen();
    this.following = false;
    this.#untouched = false;
  }
}
