// Stores the board as one goes, each board in a record of its own.
import type { Controller } from "../../board/controller.js";
import type { Home, Save } from "../worker/save-schedule.js";
import { claim, claimsOfAllTabs } from "./claim.js";
import { type Card, type Files, type Summary, VERSION } from "./form.js";
import { prune, put, savedAtOf } from "./shelf.js";
import { warnOfAutosave, withdrawWarning } from "./warning.js";

/** A write that takes longer is warned of. */
const PATIENCE_MS = 10_000;
/** A change that has waited this long, as on a large board, makes the browser ask before the tab closes. */
const OVERDUE_MS = 1000;

/** A record as this tab last knew it. */
type Place = Home & { hasCells?: boolean };

export class Autosave {
  #board: Controller;
  /** By the board's identity. */
  #places = new Map<number, Place>();
  /** The record from which there is a way back, for the next new board. */
  #lastWithCells: string | undefined;
  #latest: { identity: number; summary: Summary; files: Files; isStored: boolean } | undefined;
  /** The last revision that a write was tried for, and since when there has been a later one. */
  #tried: { revision: number; behindSince?: number } = { revision: 0 };
  #branchings = 0;
  #waiting: ((error?: unknown) => void)[] = [];

  constructor(board: Controller) {
    this.#board = board;
  }

  /** Goes on for as long as the worker does. */
  async run(restored: Card | undefined): Promise<void> {
    const board = this.#board;
    this.#lastWithCells = restored?.summary.population === "0" ? restored.previous : restored?.id;
    this.#watchForLeaving();
    for (;;) {
      const saves = await board.line.call("nextSaves").catch(() => undefined);
      if (!saves) return;
      const timer = setTimeout(() => warnOfAutosave(board, undefined), PATIENCE_MS);
      let failure: unknown;
      for (const save of saves) {
        await this.#write(save).catch((error) => (failure = error ?? new Error()));
        this.#tried = { revision: save.revision };
      }
      clearTimeout(timer);
      if (failure) warnOfAutosave(board, failure);
      else withdrawWarning(board);
      if (saves.some(({ isAsked }) => isAsked)) for (const tell of this.#waiting.splice(0)) tell(failure);
    }
  }

  /** Stores the board as it is now. It settles with the error, if that fails. */
  save(): Promise<unknown> {
    this.#board.act("askForSave");
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #watchForLeaving(): void {
    const board = this.#board;
    const saveNow = (): unknown => board.line.call("saveNow").catch(() => {});
    this.#tried = { revision: board.drawn.revision };
    board.watchers.push(({ revision }) => {
      if (revision > this.#tried.revision) this.#tried.behindSince ??= performance.now();
    });
    document.addEventListener("visibilitychange", saveNow);
    addEventListener("beforeunload", (event) => {
      saveNow();
      const isOverdue = performance.now() - (this.#tried.behindSince ?? Infinity) > OVERDUE_MS;
      if (isOverdue && !board.state.failure) event.preventDefault();
    });
  }

  async #write(save: Save): Promise<void> {
    const { identity, settings, contents, trouble } = save;
    if (trouble) throw new RangeError(trouble);
    if (contents) this.#latest = { identity, ...contents, isStored: false };
    const latest = this.#latest;
    if (latest?.identity !== identity) return;
    const { summary, files } = latest;
    const hasCells = summary.population !== "0";
    const known: Place | undefined = this.#places.get(identity) ?? save.home;
    // A board that has lost all its cells leaves its record behind, as a Reset does. In Life+ that is a mere click.
    const isEmptied = known?.hasCells && !hasCells && settings.look.scene !== "life-plus";
    // So does a run that has left out a change.
    const hasBranched = save.branchings > this.#branchings;
    const isOurs = known && !isEmptied && !hasBranched && (await savedAtOf(known.id)) === known.savedAt;
    const id = await claim(isOurs ? known.id : undefined);
    const isNew = id !== known?.id;
    const previous = isNew ? this.#lastWithCells : known.previous;
    const place = { id, savedAt: Date.now(), edited: save.edited || (!isNew && known.edited), previous };
    await put(
      { version: VERSION, ...place, summary, settings },
      isNew || !latest.isStored ? files : undefined,
    );
    [latest.isStored, this.#branchings] = [true, save.branchings];
    this.#places.set(identity, { ...place, hasCells });
    if (hasCells) this.#lastWithCells = id;
    if (isNew) await prune(await claimsOfAllTabs());
  }
}
