// Measures the generations a second that a run really makes.

const WINDOW_MS = 700;

export class Speedometer {
  rate: number | undefined;
  #since: { generation: bigint; ms: number } | undefined;

  reset(): void {
    this.rate = this.#since = undefined;
  }

  /** To be called when the generation has moved on. */
  note(generation: bigint): void {
    const ms = performance.now();
    this.#since ??= { generation, ms };
    if (ms - this.#since.ms < WINDOW_MS) return;
    this.rate = Number(
      ((1000 * Number(generation - this.#since.generation)) / (ms - this.#since.ms)).toPrecision(2),
    );
    this.#since = { generation, ms };
  }
}
