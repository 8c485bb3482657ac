// Decides when the board is due to be saved, and packs it then.
import { anchors, isAnchored, saveAnchor } from "glidery:core";
import { fileBytes } from "../../api/arguments.js";
import { ifPossible, isRefusal } from "../../api/errors.js";
import type { Workbench } from "../../worker/workbench.js";
import type { Card, Files, Settings, Summary } from "../keeping/form.js";
import type { Packer } from "./packer.js";

/** The least time between saves, and that time as a multiple of what the last one took. */
const AFTER_A_CHANGE = { ms: 50, costs: 4 };
const AFTER_NEW_SETTINGS_MS = 200;
const DURING_A_RUN = { ms: 2000, costs: 100 };
const KEPT_ANCHORS = { count: 100, bytes: 2 ** 20 };

/** The record that a board was restored from. */
export type Home = Pick<Card, "id" | "savedAt" | "edited" | "previous">;

/** What is known of one of the boards that have been here. `edited` counts only this visit. */
type Lineage = { home?: Home; edited: boolean };

export type Save = Lineage & {
  identity: number;
  revision: number;
  /** How often the run has left out an old change. */
  branchings: number;
  settings: Settings;
  /** Left out where they are as before. */
  contents?: { summary: Summary; files: Files };
  /** Why the cells could not be packed. */
  trouble?: string;
  isAsked?: boolean;
};

export class SaveSchedule {
  #bench: Workbench;
  #packer: Packer;
  #lineages = new Map<number, Lineage>();
  /** By identity, the oldest first. */
  #due = new Map<number, Save>();
  #acted = { identity: -1, revision: 0 };
  #isOn = false;
  /** Packing takes a while, so a pause or an edit brings it forward only once that has been drawn. */
  #cellsDueAsDrawn = Infinity;
  #wake: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #saved = { change: "", generation: "", settings: "", at: 0, cellsAt: 0, cost: 0 };
  #anchors: { of: string; files: Uint8Array[] } | undefined;

  constructor(bench: Workbench, packer: Packer) {
    this.#bench = bench;
    this.#packer = packer;
    bench.quiet.push("nextSaves", "saveNow");
    bench.watchers.push({
      willReplace: () => this.saveNow(),
      acted: () => this.#noteEdits(),
      drawn: () => void this.#noteFrame(),
    });
  }

  /** Unpacks a board that was saved as it went, which goes on in the same record. */
  resume(files: Files, settings: Settings, home: Home): void {
    this.#packer.unpack(files, settings);
    this.#lineage.home = home;
  }

  /** Settles when there is something to store. Nothing is saved before the first call. */
  async nextSaves(): Promise<Save[]> {
    this.#isOn = true;
    this.#schedule();
    if (this.#due.size === 0) await new Promise<void>((resolve) => (this.#wake = resolve));
    const saves = [...this.#due.values()];
    this.#due.clear();
    return saves;
  }

  /** Saves though nothing may have changed, so that the page can wait for it. */
  askForSave(): void {
    [this.#isOn, this.#saved.change] = [true, ""];
    this.saveNow();
    Object.assign(this.#due.get(this.#bench.board.identity()) ?? {}, { isAsked: true });
  }

  saveNow(): void {
    this.#save(true);
  }

  get #lineage(): Lineage {
    const { board } = this.#bench;
    const lineage = this.#lineages.get(board.identity()) ?? { edited: false };
    this.#lineages.set(board.identity(), lineage);
    return lineage;
  }

  /** A change that leaves the same board in place is an edit of it. */
  #noteEdits(): void {
    const { board } = this.#bench;
    const now = { identity: board.identity(), revision: board.revision() };
    this.#lineage.edited ||= now.identity === this.#acted.identity && now.revision !== this.#acted.revision;
    this.#acted = now;
    this.#schedule();
  }

  #noteFrame(): void {
    this.#cellsDueAsDrawn = this.#cellsDue;
    this.#schedule();
  }

  /** A view that follows the pattern moves all the time, and is found again by itself. */
  get #settings(): string {
    const settings = this.#packer.settings();
    return JSON.stringify(settings.following ? { ...settings, view: undefined } : settings);
  }

  get #change(): string {
    return `${this.#bench.board.identity()} ${this.#bench.board.revision()}`;
  }

  get #cellsDue(): number {
    const { board, runner } = this.#bench;
    const saved = this.#saved;
    const isChanged = saved.change !== this.#change;
    if (!isChanged && saved.generation === board.generation()) return Infinity;
    const pace = !isChanged && (runner.running || runner.journey) ? DURING_A_RUN : AFTER_A_CHANGE;
    return saved.cellsAt + Math.max(pace.ms, pace.costs * saved.cost);
  }

  /** The times from which the cells and the settings are due, if they have changed. */
  #deadlines(atOnce: boolean): { cells: number; settings: number } {
    const saved = this.#saved;
    // A new seed or another board's view must not be stored beside the old cells.
    const hasOnlyNewSettings = saved.change === this.#change && saved.settings !== this.#settings;
    return {
      cells: atOnce ? this.#cellsDue : Math.max(this.#cellsDue, this.#cellsDueAsDrawn),
      settings: hasOnlyNewSettings ? saved.at + AFTER_NEW_SETTINGS_MS : Infinity,
    };
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    if (!this.#isOn) return;
    const { cells, settings } = this.#deadlines(false);
    const wait = Math.min(cells, settings) - performance.now();
    if (wait < Infinity) this.#timer = setTimeout(() => this.#save(false), Math.ceil(wait));
  }

  #save(atOnce: boolean): void {
    const { board, runner } = this.#bench;
    // Half a stroke or half a replay is no moment to come back to, and a frame follows each.
    if (!this.#isOn || (!atOnce && (board.isPenDown() || runner.isBetweenFrames))) return;
    const deadlines = this.#deadlines(atOnce);
    if (Math.min(deadlines.cells, deadlines.settings) === Infinity) return;
    const [identity, revision, settings] = [board.identity(), board.revision(), this.#packer.settings()];
    const save: Save = {
      ...this.#due.get(identity),
      ...this.#lineage,
      identity,
      revision,
      settings,
      branchings: board.branchings(),
    };
    const start = performance.now();
    const hasCells =
      deadlines.cells < Infinity && (atOnce || deadlines.cells <= Math.max(start, deadlines.settings));
    if (hasCells) {
      Object.assign(save, this.#contents());
      const cellsAt = performance.now();
      Object.assign(this.#saved, {
        change: this.#change,
        generation: board.generation(),
        cellsAt,
        cost: cellsAt - start,
      });
    }
    Object.assign(this.#saved, { settings: this.#settings, at: start });
    this.#due.delete(identity);
    this.#due.set(identity, save);
    this.#wake?.();
    this.#schedule();
  }

  #contents(): Pick<Save, "contents" | "trouble"> {
    try {
      const { summary, files } = this.#packer.packed();
      return {
        contents: { summary, files: { ...files, run: this.#run() } },
        trouble: undefined,
      };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { trouble: error.message };
    }
  }

  /** The anchors are kept from the latest back, as far as there is room. */
  #run(): Files["run"] {
    const { board } = this.#bench;
    const generations = anchors(board).slice(0, KEPT_ANCHORS.count);
    const of = `${this.#change} ${generations}`;
    if (this.#anchors?.of !== of) {
      const files: Uint8Array[] = [];
      for (let bytes = 0; files.length < generations.length && bytes < KEPT_ANCHORS.bytes; ) {
        const text = ifPossible(() => saveAnchor(board, files.length));
        if (!text) break;
        files.push(fileBytes(text));
        bytes += text.length;
      }
      this.#anchors = { of, files };
    }
    return { anchors: this.#anchors.files, isAnchored: isAnchored(board), end: board.span()[1] ?? "0" };
  }
}
