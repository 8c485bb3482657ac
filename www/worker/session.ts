// Everything that a page can ask of its board. Each method is an action of the protocol.
import { type Board, checkFileSize } from "glidery:core";
import { refusal } from "../api/errors.js";
import { whyNotDraw, whyNotRandomize } from "./availability.js";
import type { Colours, Position, Scene, Status, Viewport } from "./protocol.js";
import type { Runner } from "./runner.js";
import { faster, SLOW_MODE, slower } from "./speed.js";
import type { Viewer } from "./viewer.js";

const FILL_DENSITY = 0.35;

export class Session {
  #board: Board;
  #runner: Runner;
  #viewer: Viewer;

  constructor(board: Board, runner: Runner, viewer: Viewer) {
    this.#board = board;
    this.#runner = runner;
    this.#viewer = viewer;
  }

  status(): Status {
    const board = this.#board;
    return {
      generation: BigInt(board.generation()),
      population: BigInt(board.population()),
      rule: board.rule(),
      name: board.name(),
      running: this.#runner.running,
      speed: this.#runner.speed,
      following: this.#viewer.following,
      canUndo: board.canUndo(),
      canRedo: board.canRedo(),
      cellSize: board.cellSize(),
    };
  }

  // Time

  play(): Promise<void> | void {
    return this.#runner.speed === SLOW_MODE ? this.step(1n) : this.#runner.play();
  }

  pause(): void {
    this.#runner.pause();
  }

  playOrPause(): Promise<void> | void {
    return this.#runner.running ? this.pause() : this.play();
  }

  step(generations: bigint): Promise<void> {
    return this.#runner.step(generations);
  }

  setSpeed(speed: number): void {
    this.#runner.speed = speed;
  }

  speedUp(): void {
    this.setSpeed(faster(this.#runner.speed));
  }

  speedDown(): void {
    this.setSpeed(slower(this.#runner.speed));
  }

  // The whole board

  /** The board's first scene, which there is no undoing. */
  begin(scene: Scene): void {
    this.startFrom(scene);
    this.#board.forgetHistory();
  }

  startFrom(scene: Scene): void {
    this.open(new TextEncoder().encode(scene.pattern));
    this.setSpeed(scene.speed);
    if (scene.running) this.#runner.play();
  }

  checkFileSize(bytes: number): void {
    checkFileSize(bytes);
  }

  open(bytes: Uint8Array): void {
    this.#board.open(bytes);
    this.pause();
    this.#viewer.showNewBoard();
  }

  save(format: string): string {
    return this.#board.save(format);
  }

  reset(): void {
    this.#board.reset();
    this.pause();
    this.#viewer.showNewBoard();
  }

  randomize(): void {
    refuseFor(whyNotRandomize(this.#runner));
    this.#board.randomize(FILL_DENSITY);
  }

  undo(): void {
    if (this.#board.canUndo()) this.pause();
    this.#board.undo();
  }

  redo(): void {
    if (this.#board.canRedo()) this.pause();
    this.#board.redo();
  }

  // The pen

  lowerPen({ x, y }: Position): void {
    refuseFor(whyNotDraw({ cellSize: this.#board.cellSize() }));
    this.#board.lowerPen(x, y);
  }

  movePen(path: Position[]): void {
    // The view may have been zoomed far out since the stroke began.
    if (whyNotDraw({ cellSize: this.#board.cellSize() })) this.liftPen();
    for (const { x, y } of path) this.#board.movePen(x, y);
  }

  liftPen(): void {
    this.#board.liftPen();
  }

  cancelStroke(): void {
    this.#board.cancelStroke();
  }

  // The view

  resize(viewport: Viewport): void {
    this.#viewer.resize(viewport);
  }

  setColours({ background, cell, grid }: Colours): void {
    this.#board.setTheme(background, cell, grid);
  }

  pan(by: Position): void {
    this.#viewer.pan(by);
  }

  zoom(doublings: number, about?: Position): void {
    this.#viewer.zoom(doublings, about);
  }

  center(): void {
    this.#viewer.center();
  }

  fit(): void {
    this.#viewer.fit();
  }

  toggleFollowing(): void {
    this.#viewer.following = !this.#viewer.following;
  }
}

function refuseFor(reason: string | undefined): void {
  if (reason) throw refusal("unavailable", reason);
}
