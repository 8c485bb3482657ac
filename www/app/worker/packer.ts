// Packs a board for storage or a link, and unpacks it again.
import * as core from "glidery:core";
import { fileBytes } from "../../api/arguments.js";
import { ifPossible } from "../../api/errors.js";
import type { EngineChoice } from "../../api/types.js";
import type { Workbench } from "../../worker/workbench.js";
import type { Files, Settings, Summary } from "../keeping/form.js";

export type Packed = { summary: Summary; settings: Settings; files: Files };

export class Packer {
  #bench: Workbench;

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  summary(): Summary {
    const { board } = this.#bench;
    return {
      name: board.name(),
      rule: board.rule(),
      generation: board.generation(),
      population: board.population(),
    };
  }

  settings(): Settings {
    const { board, runner, stage } = this.#bench;
    const [x = "0", y = "0"] = core.viewCentre(board);
    return {
      seed: board.seed(),
      fills: core.fills(board),
      view: { x, y, zoom: core.viewZoom(board) },
      following: stage.following,
      look: stage.look,
      speed: runner.speed,
      running: runner.running,
      engine: (board.pinnedEngine() ?? "auto") as EngineChoice,
    };
  }

  /** The board at one moment, though it may be running. */
  packed(format = "mc"): Packed {
    const file = fileBytes(this.#bench.board.save(format));
    return { summary: this.summary(), settings: this.settings(), files: { file } };
  }

  /** Replaces the board, which can be undone. */
  unpack({ file, run }: Files, settings: Settings, name?: string): void {
    const { board, session, stage } = this.#bench;
    const { seed, fills, view, following, look, speed, running, engine } = settings;
    const pinned = board.pinnedEngine();
    board.pinEngine(undefined);
    try {
      session.startFrom({ pattern: file, keepsPattern: true, seed, look, speed, running });
    } catch (error) {
      board.pinEngine(pinned);
      throw error;
    }
    core.setFills(board, fills);
    if (name) core.rename(board, name);
    if (!look.fillsView) {
      stage.pan({ x: 0, y: 0 });
      core.setView(board, view.x, view.y, view.zoom);
    }
    stage.following = following;
    ifPossible(() => engine !== "auto" && board.pinEngine(engine));
    ifPossible(() => run && !look.fillsView && core.resumeRun(board, run.anchors, run.isAnchored, run.end));
  }
}
