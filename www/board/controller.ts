// What a board's controls show and act on. The cells themselves are the worker's.
import type { GlideryError } from "../api/errors.js";
import type { Action, Arguments, Status } from "../worker/protocol.js";
import { USUAL_SPEED } from "../worker/speed.js";
import { Link } from "./link.js";

const MEMORY_LIMIT = 2 ** 30;
const NOTICE_MS = 8000;

export type PanelName = "start" | "share" | "help" | "more";

export type Notice = {
  text: string;
  /** A problem stays until it is dismissed; other notices go by themselves. */
  problem?: boolean;
  offersUndo?: boolean;
};

export type State = {
  status: Status;
  tool: "draw" | "move";
  panel?: PanelName;
  notice?: Notice;
  /** Why the board cannot work at all. */
  failure?: string;
  showsHint: boolean;
  /** Whether a file is being dragged over the board. */
  awaitsDrop: boolean;
  /** Whether the toolbar must leave some of its controls to a menu. */
  narrow: boolean;
};

const BEFORE_START: Status = {
  generation: 0n,
  population: 0n,
  rule: "B3/S23",
  name: "",
  running: false,
  speed: USUAL_SPEED,
  following: false,
  canUndo: false,
  canRedo: false,
  cellSize: 16,
};

export class Controller {
  readonly canvas = createCanvas();
  readonly link: Link;
  state: State = { status: BEFORE_START, tool: "draw", showsHint: true, awaitsDrop: false, narrow: false };
  /** The worker's last word, without what `expect` adds. */
  drawn = BEFORE_START;
  #expected = new Set<Partial<Status>>();
  #changed: () => void;
  #noticeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.link = new Link(this.canvas, MEMORY_LIMIT, {
      status: (status) => {
        this.drawn = status;
        this.#showStatus();
      },
      halted: (error) => this.complain(error, "The run has paused. The board can still be viewed and saved."),
      failed: (error) => this.update({ failure: error.message }),
    });
  }

  update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.#changed();
  }

  /** Does something for the person, tells them if it is refused, and returns whether it was done. */
  async act<A extends Action>(action: A, ...args: Arguments<A>): Promise<boolean> {
    try {
      await this.link.call(action, ...args);
      return true;
    } catch (error) {
      this.complain(error as GlideryError);
      return false;
    }
  }

  /** Shows a change until the worker has answered, so that an older status cannot pull a slider back. */
  async expect(change: Partial<Status>, answer: Promise<unknown>): Promise<void> {
    this.#expected.add(change);
    this.#showStatus();
    await answer;
    this.#expected.delete(change);
    this.#showStatus();
  }

  #showStatus(): void {
    this.update({ status: Object.assign({}, this.drawn, ...this.#expected) });
  }

  notify(notice: Notice | undefined): void {
    clearTimeout(this.#noticeTimer);
    if (notice && !notice.problem) this.#noticeTimer = setTimeout(() => this.notify(undefined), NOTICE_MS);
    this.update({ notice });
  }

  /** An offer to undo is true only until the next change. */
  withdrawUndoOffer(): void {
    if (this.state.notice?.offersUndo) this.notify(undefined);
  }

  complain(error: GlideryError, sequel?: string): void {
    if (this.state.failure) return;
    this.notify({ text: [error.message, sequel].join(" ").trim(), problem: error.code !== "unavailable" });
  }

  togglePanel(panel: PanelName): void {
    this.update({ panel: this.state.panel === panel ? undefined : panel });
  }
}

function createCanvas(): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.part.add("canvas");
  return Object.assign(canvas, { tabIndex: 0, role: "application", ariaLabel: "Game of Life board" });
}
