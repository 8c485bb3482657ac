// Keeps the population through a run, for the graph.
import type { Status } from "../../worker/protocol.js";
import type { Workbench } from "../../worker/workbench.js";

/** Beyond this many, every other one of the older half goes. */
const MOST_SAMPLES = 16_384;
/** Steps are made singly, so that each is counted, for this share of the time and this long at a stretch. */
const SINGLE_STEPS = { share: 0.02, burstMs: 100, mostGenerations: 8192n };
/** The graph has a lowest and a highest point for each. */
const COLUMNS = 320;
const REDRAW_MS = 100;

type Sample = { generation: bigint; population: bigint };

export type Graph = {
  first: bigint;
  last: bigint;
  least: bigint;
  most: bigint;
  /** Each is the part of the way from `first` to `last`, and a population. */
  points: [number, number][];
};

export class Chronicle {
  #bench: Workbench;
  /** By rising generation. */
  #samples: Sample[] = [];
  #identity = 0;
  #credit = { ms: SINGLE_STEPS.burstMs, at: 0, isOwing: false };
  #isShown = false;
  #graph: { at: number; graph?: Graph } = { at: 0 };

  constructor(bench: Workbench) {
    this.#bench = bench;
    bench.watchers.push({
      willStep: (goal) => this.#nextStop(goal),
      stepped: () => this.#payForStep(),
      drawn: (status) => this.#drawn(status),
    });
  }

  showGraph(isShown: boolean): void {
    this.#isShown = isShown;
  }

  populationTable(): string {
    const rows = this.#samples.map(({ generation, population }) => `${generation},${population}\n`);
    return `generation,population\n${rows.join("")}`;
  }

  #nextStop(goal: bigint): bigint | undefined {
    const { board, runner } = this.#bench;
    const [credit, start] = [this.#credit, performance.now()];
    credit.ms = Math.min(SINGLE_STEPS.burstMs, credit.ms + SINGLE_STEPS.share * (start - credit.at));
    credit.at = start;
    if (credit.ms <= 0) return undefined;
    const from = BigInt(board.generation());
    const isGoingOver = runner.replayGoal !== undefined && from < BigInt(board.span()[1] ?? 0);
    if (from >= goal || goal - from > SINGLE_STEPS.mostGenerations || isGoingOver) return undefined;
    this.#note({ generation: from, population: BigInt(board.population()) });
    credit.isOwing = true;
    return from + 1n;
  }

  #payForStep(): void {
    const credit = this.#credit;
    if (credit.isOwing) credit.ms -= performance.now() - credit.at;
    credit.isOwing = false;
  }

  #drawn({ generation, population, span, running }: Status): Partial<Status> {
    // A change forgets what came of its generation, and so does the graph.
    while ((this.#samples.at(-1)?.generation ?? 0n) > span[1]) this.#samples.pop();
    this.#note({ generation, population });
    if (!this.#isShown) return {};
    if (!running || performance.now() - this.#graph.at > REDRAW_MS) {
      this.#graph = { at: performance.now(), graph: graphOf(this.#samples) };
    }
    return { graph: this.#graph.graph };
  }

  #note(sample: Sample): void {
    const identity = this.#bench.board.identity();
    if (identity !== this.#identity) [this.#identity, this.#samples] = [identity, []];
    const samples = this.#samples;
    const at = samples.findLastIndex(({ generation }) => generation < sample.generation) + 1;
    const known = samples[at]?.generation === sample.generation ? samples[at] : undefined;
    if (known && known.population !== sample.population) samples.length = at;
    samples.splice(at, known ? 1 : 0, sample);
    if (samples.length > MOST_SAMPLES) {
      this.#samples = samples.filter((_, index) => index % 2 === 0 || index > MOST_SAMPLES / 2);
    }
  }
}

function graphOf(samples: Sample[]): Graph | undefined {
  const [first, last] = [samples[0]?.generation, samples.at(-1)?.generation];
  if (first === undefined || last === undefined) return undefined;
  const length = Number(last - first) || 1;
  const columns = new Map<number, { part: number; least: bigint; most: bigint }>();
  for (const { generation, population } of samples) {
    const part = Number(generation - first) / length;
    const column = columns.get(Math.round(part * COLUMNS));
    if (!column) columns.set(Math.round(part * COLUMNS), { part, least: population, most: population });
    else if (population < column.least) column.least = population;
    else if (population > column.most) column.most = population;
  }
  const all = [...columns.values()];
  const extremes = all.flatMap(({ least, most }) => [least, most]).sort((a, b) => Number(a - b));
  return {
    first,
    last,
    least: extremes[0] ?? 0n,
    most: extremes.at(-1) ?? 0n,
    points: all.flatMap(({ part, least, most }) =>
      [...new Set([least, most])].map((count): [number, number] => [part, Number(count)]),
    ),
  };
}
