// Stores the board as one goes, each board in a record of its own.
import type { Controller } from "../../board/controller.js";
import { download } from "../../board/files.js";
import type { Save } from "../engine/saver.js";
import { claim, claimsOfAllTabs } from "./claim.js";
import { type Card, type Files, type Summary, VERSION } from "./form.js";
import { prune, put } from "./shelf.js";

/** A write that takes longer counts as blocked. */
const PATIENCE_MS = 10_000;

type Place = { id: string; previous?: string };

export class Autosave {
  /** Hears of each board that is safely stored, by its identity. */
  stored: (identity: number) => void = () => {};
  #board: Controller;
  #places = new Map<number, Place>();
  /** The record from which there is a way back, for the next new board. */
  #lastWithCells: string | undefined;
  /** The files stay here until they have been written. */
  #latest: { identity: number; summary: Summary; files?: Files } | undefined;
  #hasWarned = false;

  constructor(board: Controller) {
    this.#board = board;
  }

  /** Goes on for as long as the engine does. */
  async run(restored: Card | undefined): Promise<void> {
    const { link } = this.#board;
    this.#lastWithCells = restored?.summary.population === "0" ? restored.previous : restored?.id;
    const saveNow = (): unknown => link.call("saveNow").catch(() => {});
    document.addEventListener("visibilitychange", saveNow);
    addEventListener("pagehide", saveNow);
    for (;;) {
      const saves = await link.call("nextSaves").catch(() => undefined);
      if (!saves) return;
      for (const save of saves) {
        const timer = setTimeout(() => this.warn(undefined), PATIENCE_MS);
        await this.#write(save).catch((error) => this.warn(error));
        clearTimeout(timer);
      }
    }
  }

  /** Says once that the board is not being saved, and offers the way out. */
  warn(error: unknown): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    complainOfStorage(this.#board, error, "Glidery cannot save your board as you go");
  }

  async #write({ identity, home, edited, settings, contents, trouble }: Save): Promise<void> {
    if (trouble) throw new RangeError(trouble);
    if (contents) this.#latest = { identity, ...contents };
    const latest = this.#latest;
    if (latest?.identity !== identity) return;
    const known = this.#places.get(identity);
    const id = await claim(known?.id ?? home);
    const previous = known ? known.previous : this.#lastWithCells;
    this.#places.set(identity, { id, previous });
    const { summary, files } = latest;
    await put({ version: VERSION, id, savedAt: Date.now(), edited, previous, summary, settings }, files);
    latest.files = undefined;
    if (summary.population !== "0") this.#lastWithCells = id;
    this.stored(identity);
    if (!known) await prune(await claimsOfAllTabs());
  }
}

export function complainOfStorage(board: Controller, error: unknown, consequence: string): void {
  const isFull = error instanceof Error && error.name === "QuotaExceededError";
  const cause =
    error instanceof RangeError
      ? `. ${error.message}`
      : `: this browser's storage is ${isFull ? "full" : "blocked"}.`;
  const offer = {
    name: "Download",
    run: () => download(board, board.drawn.engine === "hashlife" ? "mc" : "rle"),
  };
  board.notify({ text: `${consequence}${cause} Download it to keep it.`, problem: true, offer });
}
