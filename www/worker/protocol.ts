// The messages between a board and its worker.
import type { ErrorCode } from "../api/errors.js";
import type { Session } from "./session.js";

/** The board as it was last drawn. */
export type Status = {
  generation: bigint;
  population: bigint;
  rule: string;
  name: string;
  running: boolean;
  /** Generations a second; 0 is slow mode. */
  speed: number;
  following: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** In CSS pixels. */
  cellSize: number;
};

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
export type Colours = { background: number; cell: number; grid: number };

/** Everything that a board starts from. */
export type Scene = { pattern: string; running: boolean; speed: number };

export type Action = keyof Session;
export type Arguments<A extends Action> = Parameters<Session[A]>;
export type Outcome<A extends Action> = Awaited<ReturnType<Session[A]>>;

/** An error in a form that keeps its code and line on the way. */
export type Fault = { code: ErrorCode; message: string; line?: number };

export type Request =
  | { kind: "start"; module: WebAssembly.Module; canvas: OffscreenCanvas; memoryLimit: number }
  | { kind: "call"; id: number; action: Action; args: unknown[] };

export type Report =
  | { kind: "status"; status: Status }
  | { kind: "done"; id: number; outcome: unknown }
  | { kind: "refused"; id: number; fault: Fault }
  /** The run has paused by itself. */
  | { kind: "halted"; fault: Fault }
  /** The engine cannot go on. */
  | { kind: "failed"; message: string };
