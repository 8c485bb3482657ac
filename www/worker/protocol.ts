// The messages between a board and its worker.
import type { ErrorCode } from "../api/errors.js";
import type { EngineChoice } from "../api/types.js";
import type { Session } from "./session.js";

export const THEMES = ["night", "winter", "sea"] as const;
export const COLOR_MODES = ["plain", "age"] as const;

/** How a board is shown. The worker holds it, so that undoing a scene brings the old one back. */
export type Look = {
  theme: (typeof THEMES)[number];
  colors: (typeof COLOR_MODES)[number];
  /** A scene with colours or manners of its own. */
  scene?: "wallpaper" | "life-plus";
  /** In CSS pixels. Without it, a new board is fitted to the view. */
  cellSize?: number;
  /** Whether the field has the size of the view, and follows it. */
  fillsView?: boolean;
  /** The density at which the scene fills its field at random. */
  fill?: number;
};

export const USUAL_LOOK: Look = { theme: "night", colors: "plain" };

/** The board as it was last drawn. */
export type Status = {
  generation: bigint;
  population: bigint;
  rule: string;
  /** Nine for birth, then nine for survival. A count that lives in some arrangements only has 0.5. */
  chances: number[];
  takesChance: boolean;
  /** The most that a cell can have. */
  neighbours: number;
  /** One for each of the rule's states, as 0xRRGGBBAA. */
  stateColours: number[];
  seed: number;
  name: string;
  look: Look;
  /** For the legend, as 0xRRGGBBAA. */
  ageColours: number[];
  running: boolean;
  /** Generations a second; 0 is slow mode. */
  speed: number;
  /** Those that are really made. */
  rate?: number;
  engine: "tiles" | "hashlife";
  pinned: EngineChoice;
  /** A step that is taking a while. */
  journey?: Journey;
  following: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** In CSS pixels. */
  cellSize: number;
};

/** What a change of rule did besides. */
export type FieldChange = { field?: "new" | "none"; droppedCells?: boolean };

export type Journey = { from: bigint; to: bigint };

/** In device pixels, like every position that is sent. */
export type Viewport = {
  width: number;
  height: number;
  pixelRatio: number;
  /** What the controls cover: top, right, bottom, left. */
  margins: [number, number, number, number];
};

export type Position = { x: number; y: number };

/** Each as 0xRRGGBBAA. */
export type Colours = { background: number; cell: number; grid: number; edge: number };

/** Everything that a board starts from. */
export type Scene = {
  pattern: string | Uint8Array;
  /** Whether the pattern takes the place of the look's random fill. */
  keepsPattern?: boolean;
  rule?: string;
  /** For a rule that has none, as in "T128,128". */
  field?: string;
  size?: [number, number];
  seed?: number;
  running: boolean;
  speed: number;
  look?: Partial<Look>;
};

/** A rule with a pattern, or with a random square. */
export type Start = { rule: string; pattern?: string; fill?: { side: number; density: number } };

export type Action = keyof Session;
export type Arguments<A extends Action> = Parameters<Session[A]>;
export type Outcome<A extends Action> = Awaited<ReturnType<Session[A]>>;

/** An error in a form that keeps its code and line on the way. */
export type Fault = { code: ErrorCode; message: string; line?: number };

export type Request =
  | { kind: "start"; module: WebAssembly.Module; canvas: OffscreenCanvas; memoryLimit: number }
  | { kind: "call"; id: number; action: Action; args: unknown[] }
  /** Only an engine on the main thread needs to be told. */
  | { kind: "end" };

export type Report =
  | { kind: "status"; status: Status }
  | { kind: "done"; id: number; outcome: unknown }
  | { kind: "refused"; id: number; fault: Fault }
  /** The run has paused by itself. */
  | { kind: "halted"; fault: Fault }
  /** The engine cannot go on. */
  | { kind: "failed"; message: string };
