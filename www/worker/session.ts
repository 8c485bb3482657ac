// Everything that a page can ask of its board. Each method is an action of the protocol.
import { ageColours, type Board, canonicalRule, checkFileSize, Opening } from "glidery:core";
import { fileBytes } from "../api/arguments.js";
import { refusal } from "../api/errors.js";
import type { EngineChoice } from "../api/types.js";
import { whyNotDraw, whyNotRandomize } from "./availability.js";
import type { Colours, FieldChange, Look, Position, Scene, Start, Status, Viewport } from "./protocol.js";
import type { Runner } from "./runner.js";
import { faster, SLOW_MODE, slower } from "./speed.js";
import type { Stage } from "./stage.js";

const FILL_DENSITY = 0.35;
/** The largest cells, in CSS pixels, for a start that is meant to spread. */
const ROOM_TO_GROW = 4;
/** Where a preset runs when the board has no field. */
const PRESET_FIELD = "T128,128";
/** What a scene leaves behind when another board takes its place. */
const NO_SCENE: Partial<Look> = { scene: undefined, cellSize: undefined, fillsView: false, fill: undefined };

export class Session {
  #board: Board;
  #runner: Runner;
  #stage: Stage;

  constructor(board: Board, runner: Runner, stage: Stage) {
    this.#board = board;
    this.#runner = runner;
    this.#stage = stage;
  }

  status(): Status {
    const board = this.#board;
    return {
      generation: BigInt(board.generation()),
      population: BigInt(board.population()),
      rule: board.rule(),
      chances: [...board.chances()],
      takesChance: board.takesChance(),
      neighbours: board.neighbours(),
      stateColours: [...board.stateColours()],
      seed: board.seed(),
      name: board.name(),
      look: this.#stage.look,
      ageColours: [...ageColours()],
      running: this.#runner.running,
      speed: this.#runner.speed,
      rate: this.#runner.rate,
      engine: board.engine() as Status["engine"],
      pinned: (board.pinnedEngine() ?? "auto") as EngineChoice,
      journey: this.#runner.journey,
      following: this.#stage.following,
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

  /** Undo comes back from there. */
  goTo(goal: bigint): Promise<void> {
    const steps = goal - BigInt(this.#board.generation());
    if (steps < 0n) throw refusal("invalid-argument", "That generation has passed. Choose a later one.");
    this.#board.setOutFor(String(goal));
    this.pause();
    return this.step(steps);
  }

  pinEngine(engine: EngineChoice): void {
    this.#board.pinEngine(engine === "auto" ? undefined : engine);
  }

  rest(resting: boolean): void {
    this.#runner.rest(resting);
  }

  /** For a slider on which 0 means paused. */
  runAt(speed: number): void {
    this.setSpeed(speed);
    this.#runner.play();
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

  startFrom({ pattern, keepsPattern, rule, field, size, seed, running, speed, look }: Scene): void {
    const sides = look?.fillsView ? this.#stage.cellsInView(look.cellSize) : size;
    const opening = Object.assign(new Opening(), {
      rule,
      field,
      seed,
      size: sides && new Float64Array(sides),
    });
    this.#board.open(fileBytes(pattern), opening);
    this.#stage.changeLook({ ...NO_SCENE, ...look });
    if (look?.fill && !keepsPattern) this.#board.fillField(look.fill);
    this.#stage.showNewBoard();
    this.pause();
    this.setSpeed(speed);
    if (running) this.#runner.play();
  }

  /** The board as a scene, to go on from in another engine. */
  pack(): Scene {
    const { running, speed, seed, look } = this.status();
    return { pattern: this.save("mc"), keepsPattern: true, running, speed, seed, look };
  }

  /** A random start under another rule, on the same field. */
  startPreset(rule: string, density: number): void {
    const field = this.#field ?? PRESET_FIELD;
    const { speed } = this.#runner;
    const { look } = this.#stage;
    this.startFrom({ pattern: "!", keepsPattern: true, rule, field, running: true, speed, look });
    this.#board.fillField(density);
  }

  /** A named rule's own start, on the unbounded plane. */
  startRule({ rule, pattern = "!", fill }: Start): void {
    this.startFrom({ pattern, rule, running: true, speed: this.#runner.speed });
    if (fill) this.#board.fillField(fill.density, fill.side);
    this.#stage.showNewBoard(ROOM_TO_GROW);
  }

  checkFileSize(bytes: number): void {
    checkFileSize(bytes);
  }

  open(bytes: Uint8Array): void {
    this.startFrom({ pattern: bytes, running: false, speed: this.#runner.speed });
  }

  save(format: string): string {
    return this.#board.save(format);
  }

  reset(): void {
    this.#board.reset();
    this.pause();
    this.#stage.showNewBoard();
  }

  randomize(): void {
    refuseFor(whyNotRandomize(this.#runner));
    this.#board.randomize(FILL_DENSITY);
  }

  /** Returns whether the pixel is on the field, and so cleared it. */
  clearAt({ x, y }: Position): boolean {
    return this.#board.clearAt(x, y);
  }

  /** Fills the field as its scene did, as part of the last change. */
  refill(): void {
    this.#board.fillField(this.#stage.look.fill ?? FILL_DENSITY);
  }

  undo(): void {
    if (this.#board.canUndo()) this.#travel(() => this.#board.undo());
  }

  redo(): void {
    if (this.#board.canRedo()) this.#travel(() => this.#board.redo());
  }

  /** Pauses, so that what came back can be seen. In Life+ the speed alone decides that. */
  #travel(move: () => void): void {
    move();
    this.#stage.changeLook({});
    if (this.#stage.look.scene === "life-plus") this.#runner.forgetGoal();
    else this.pause();
  }

  // The rule

  canonicalRule(text: string): string {
    return canonicalRule(text);
  }

  toggle(index: number): void {
    this.#board.toggle(index);
  }

  setRule(rule: string): FieldChange {
    return this.#changeField(() => this.#board.setRule(rule));
  }

  /** A rule that names no field stays on the present one. */
  setRuleOnField(rule: string): void {
    this.setRule(rule.includes(":") || !this.#field ? rule : `${rule}:${this.#field}`);
  }

  setField(field: string | undefined): FieldChange {
    return this.#changeField(() => this.#board.setField(field));
  }

  setChance(index: number, probability: number, continues: boolean): FieldChange {
    return this.#changeField(() => this.#board.setChance(index, probability, continues));
  }

  setSeed(seed: number): void {
    this.#board.setSeed(seed);
  }

  get #field(): string | undefined {
    return this.#board.rule().split(":")[1];
  }

  /** A new field is shown whole, and no longer follows the window. */
  #changeField(change: () => void): FieldChange {
    const [field, population] = [this.#field, this.#board.population()];
    change();
    const droppedCells = this.#board.population() !== population;
    if (this.#field === field) return { droppedCells };
    this.#stage.changeLook({ fillsView: false, cellSize: undefined });
    if (this.#field) this.#stage.showNewBoard();
    return { field: this.#field ? "new" : "none", droppedCells };
  }

  // The pen

  lowerPen({ x, y }: Position, ink: number): void {
    refuseFor(whyNotDraw({ cellSize: this.#board.cellSize() }));
    this.#board.lowerPen(x, y, ink);
  }

  movePen(path: Position[]): void {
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
    this.#stage.resize(viewport);
  }

  setColours({ background, cell, grid, edge }: Colours): void {
    this.#board.setTheme(background, cell, grid, edge);
  }

  changeLook(change: Partial<Look>): void {
    this.#stage.changeLook(change);
  }

  setCellSize(cellSize: number | undefined): void {
    this.#stage.changeLook({ cellSize });
    this.#stage.showNewBoard();
  }

  pan(by: Position): void {
    this.#stage.pan(by);
  }

  zoom(doublings: number, about?: Position): void {
    this.#stage.zoom(doublings, about);
  }

  center(): void {
    this.#stage.center();
  }

  fit(): void {
    if (this.#board.isPenDown()) this.liftPen();
    this.#stage.fit();
  }

  toggleFollowing(): void {
    this.#stage.following = !this.#stage.following;
  }
}

function refuseFor(reason: string | undefined): void {
  if (reason) throw refusal("unavailable", reason);
}
