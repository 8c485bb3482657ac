// Identifies the board or the selection, takes its census, and highlights what was found.
import { CensusStudy, FateStudy, IdentityStudy } from "glidery:core";
import {
  type Boxes,
  censusOf,
  type FoundIdentity,
  type FoundSpecies,
  fateOf,
  identityOf,
} from "../../api/findings.js";
import { type Area, areaOf, around, overlaps, sidesOf } from "../../worker/area.js";
import { outline } from "../../worker/marks.js";
import type { Workbench } from "../../worker/workbench.js";
import { type Errand, type Errands, optional, studying } from "./errands.js";
import type { Fate } from "./oracle.js";

/** More outlines than this would hide the board, and slow it. */
const MOST_HIGHLIGHTED = 4000;
/** A larger board that is unknown would take too long to follow to its end. */
const MOST_CELLS_FORESEEN = 20_000n;

/** What was studied. */
export type Subject = { generation: bigint; identity: number; revision: number; isSelection: boolean };
export type Identified = Subject & FoundIdentity & { fate?: Fate };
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

  identify(maxGenerations?: number): Promise<Identified | undefined> {
    return this.#errands.runErrand(this.#identifying(maxGenerations));
  }

  /** Of a board that is unknown, it also looks for what becomes of it. */
  *#identifying(maxGenerations: number | undefined): Errand<Identified | undefined> {
    const [subject, { board }] = [this.#subject, this.#bench];
    const found = yield* studying(new IdentityStudy(board, this.#sides, maxGenerations), identityOf);
    if (!found) return undefined;
    const isSmall = BigInt(board.population()) < MOST_CELLS_FORESEEN;
    const isAsItWas = this.#subject.revision === subject.revision && !subject.isSelection;
    if (found.generations === undefined || !isSmall || !isAsItWas) return { ...subject, ...found };
    const from = BigInt(board.generation());
    const fate = yield* optional(
      studying(new FateStudy(board, String(from + BigInt(found.generations))), fateOf),
    );
    return { ...subject, ...found, fate: fate && { ...fate, isLoose: fate.generation === from } };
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

  /** If none of the row's objects is in sight, the view goes to them. */
  highlight(row: number | undefined): void {
    const { stage } = this.#bench;
    this.#highlighted = row;
    const [all, sight] = [this.#areasIn(undefined), stage.cellsShown(true)];
    if (all.length > 0 && !(sight && this.#areasIn(sight).length > 0)) stage.show(all.reduce(around));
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

  /** Those of the highlighted row. */
  #areasIn(view: Area | undefined): Area[] {
    const boxes = this.#census?.boxes[this.#highlighted ?? -1] ?? new Float64Array();
    const areas: Area[] = [];
    for (let at = 0; at < boxes.length && areas.length < MOST_HIGHLIGHTED; at += 4) {
      const area = areaOf(boxes.subarray(at, at + 4));
      if (!view || overlaps(area, view)) areas.push(area);
    }
    return areas;
  }

  #mark(context: OffscreenCanvasRenderingContext2D): void {
    if (this.#highlighted === undefined) return;
    const { generation, revision } = this.#subject;
    if (generation !== this.#census?.generation || revision !== this.#census.revision)
      this.#highlighted = undefined;
    const { stage } = this.#bench;
    for (const area of this.#areasIn(stage.cellsShown(false)))
      outline(context, stage, area, { tint: 0.25, weight: 2 });
  }
}
