// Points a board's camera, and keeps it on the pattern when asked to.
import type { Board } from "glidery:core";
import type { Position, Viewport } from "./protocol.js";

/** Fit stops at this many CSS pixels a cell, so that a small pattern has room to grow. */
const CLOSEST_FIT = 16;

export class Viewer {
  following = false;
  #board: Board;
  #viewport: Viewport = { width: 1, height: 1, pixelRatio: 1, margins: [0, 0, 0, 0] };

  constructor(board: Board) {
    this.#board = board;
  }

  resize(viewport: Viewport): void {
    this.#viewport = viewport;
    this.#board.resize(viewport.width, viewport.height, viewport.pixelRatio);
  }

  pan(by: Position): void {
    this.following = false;
    this.#board.pan(by.x, by.y);
  }

  zoom(doublings: number, about?: Position): void {
    this.following = false;
    const { width, height } = this.#viewport;
    this.#board.zoom(doublings, about?.x ?? width >> 1, about?.y ?? height >> 1);
  }

  center(): void {
    this.following = false;
    this.#board.center();
  }

  fit(): void {
    this.#board.fit(...this.#viewport.margins, CLOSEST_FIT);
  }

  /** The view for a new board: its pattern, or the origin if it has none. */
  showNewBoard(): void {
    this.following = false;
    this.#board.home();
    this.fit();
  }

  paint(): void {
    // The cells must stay under the pen while it is down.
    if (this.following && !this.#board.isPenDown()) this.fit();
    this.#board.paint();
  }
}
