// Decides when to draw: at once for a person, and sparingly for a run.

/** A run is drawn no more often than leaves it three quarters of the time. */
const REST_PER_DRAW = 3;
/** A hidden page gets no animation frames, yet its calls must be answered. */
const LONGEST_WAIT_MS = 50;

export class Frames {
  #draw: () => void;
  #leastMs: () => number;
  #stale = false;
  #requested = false;
  #restUntil = 0;
  #waiters: (() => void)[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(draw: () => void, leastMs: () => number) {
    this.#leastMs = leastMs;
    this.#draw = draw;
  }

  /** Draws when the run can spare the time. */
  invalidate(): void {
    this.#stale = true;
    if (this.#requested) return;
    this.#requested = true;
    requestAnimationFrame(() => {
      this.#requested = false;
      if (this.#waiters.length > 0 || performance.now() >= this.#restUntil) this.#flush();
      else this.invalidate();
    });
  }

  /** Draws in the next frame, and settles after that. */
  next(): Promise<void> {
    this.invalidate();
    this.#timer ??= setTimeout(() => this.#flush(), LONGEST_WAIT_MS);
    return new Promise((resolve) => this.#waiters.push(resolve));
  }

  end(): void {
    this.#draw = () => {};
  }

  #flush(): void {
    if (!this.#stale) return;
    this.#stale = false;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const start = performance.now();
    this.#draw();
    this.#restUntil = start + Math.max(this.#leastMs(), (performance.now() - start) * (1 + REST_PER_DRAW));
    for (const resolve of this.#waiters.splice(0)) resolve();
  }
}
