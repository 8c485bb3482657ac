// Identifies the board or the selection, takes its census, and highlights what was found.
import { CensusStudy, IdentityStudy } from "glidery:core";
import {
  type Boxes,
  censusOf,
  type FoundIdentity,
  type FoundSpecies,
  identityOf,
} from "../../api/findings.js";
import { areaOf, sidesOf } from "../../worker/area.js";
import { outline } from "../../worker/marks.js";
import type { Workbench } from "../../worker/workbench.js";
import { type Errands, studying } from "./errands.js";

/** More outlines than this would hide the board, and slow it. */
const MOST_HIGHLIGHTED = 4000;

/** What was studied. */
export type Subject = { generation: bigint; identity: number; revision: number; isSelection: boolean };
export type Row = Omit<FoundSpecies, "boxes">;
export type Tally = Subject & { rows: Row[]; unsettled: number };

export class Inspector {
  #bench: Workbench;
  #errands: Errands;
  /** The places of each row's objects, and last those of what has not settled. */
  #census: (Subject & { boxes: Boxes[] }) | undefined;
  #highlighted: number | undefined;

  constructor(bench: Workbench, errands: Errands) {
    this.#bench = bench;
    this.#errands = errands;
    bench.watchers.push({
      mark: (context) => this.#mark(context),
      drawn: () => ({ highlighted: this.#highlighted }),
    });
  }

  async identify(maxGenerations?: number): Promise<(Subject & FoundIdentity) | undefined> {
    const subject = this.#subject;
    const study = new IdentityStudy(this.#bench.board, this.#sides, maxGenerations);
    const found = await this.#errands.runErrand(studying(study, identityOf));
    return found && { ...subject, ...found };
  }

  /** Pauses, so that the objects stay where they were counted. */
  async takeCensus(): Promise<Tally | undefined> {
    const { board, runner } = this.#bench;
    const [subject, study] = [this.#subject, new CensusStudy(board, this.#sides)];
    runner.pause();
    const found = await this.#errands.runErrand(studying(study, censusOf));
    if (!found) return undefined;
    this.#census = { ...subject, boxes: [...found.objects.map(({ boxes }) => boxes), found.unsettledBoxes] };
    this.#highlighted = undefined;
    return { ...subject, rows: found.objects.map(({ boxes: _, ...row }) => row), unsettled: found.unsettled };
  }

  /** If none of the row's objects is in view, the view goes to all there is. */
  highlight(row: number | undefined): void {
    const { stage } = this.#bench;
    this.#highlighted = row;
    if (row !== undefined && this.#boxesInView().length === 0) stage.fit();
  }

  get #sides(): Float64Array | undefined {
    const { selection } = this.#bench.editor;
    return selection && sidesOf(selection);
  }

  get #subject(): Subject {
    const { board, editor } = this.#bench;
    const [generation, isSelection] = [BigInt(board.generation()), editor.selection !== undefined];
    return { generation, identity: board.identity(), revision: board.revision(), isSelection };
  }

  #boxesInView(): Boxes[] {
    const { stage } = this.#bench;
    const boxes = this.#census?.boxes[this.#highlighted ?? -1] ?? new Float64Array();
    const first = stage.cellIfNear({ x: 0, y: 0 }) ?? { x: -Infinity, y: -Infinity };
    const last = stage.cellIfNear({ x: 2 * stage.middle.x, y: 2 * stage.middle.y }) ?? {
      x: Infinity,
      y: Infinity,
    };
    const inView: Boxes[] = [];
    for (let at = 0; at < boxes.length && inView.length < MOST_HIGHLIGHTED; at += 4) {
      const box = boxes.subarray(at, at + 4);
      const { x, y, width, height } = areaOf(box);
      if (x <= last.x && y <= last.y && x + width > first.x && y + height > first.y) inView.push(box);
    }
    return inView;
  }

  #mark(context: OffscreenCanvasRenderingContext2D): void {
    if (this.#highlighted === undefined) return;
    const { generation, revision } = this.#subject;
    if (generation !== this.#census?.generation || revision !== this.#census.revision)
      this.#highlighted = undefined;
    for (const box of this.#boxesInView())
      outline(context, this.#bench.stage, areaOf(box), { tint: 0.25, weight: 2 });
  }
}
