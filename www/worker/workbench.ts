// The parts that serve one board, and the way for an edition to add its own.
import type { Board } from "glidery:core";
import type { Editor } from "./editor.js";
import type { Frames } from "./frames.js";
import type { Report, Status } from "./protocol.js";
import type { Runner } from "./runner.js";
import type { Session } from "./session.js";
import type { Stage } from "./stage.js";

export type Workbench = {
  board: Board;
  runner: Runner;
  stage: Stage;
  frames: Frames;
  session: Session;
  editor: Editor;
  watchers: Watcher[];
  tell(report: Report): void;
};

/** Hears of what happens to the board. */
export type Watcher = {
  /** Another board may be about to take this one's place. */
  willReplace?(): void;
  /** A call has had its first effect. */
  acted?(): void;
  /** Draws over the cells. */
  mark?(context: OffscreenCanvasRenderingContext2D): void;
  /** A frame is ready. What this returns is added to its status. */
  drawn?(status: Status): Partial<Status> | undefined;
};

/** Makes more services: objects whose methods are actions. */
export type Extension = (bench: Workbench) => object[];
