// Decides when to draw: at once for a person, and sparingly for a run.

/** A run is drawn no more often than leaves it three quarters of the time. */
const REST_PER_DRAW = 3;
/** A hidden page gets no animation frames, yet its calls must be answered. */
const LONGEST_WAIT_MS = 50;
/** A run waits for a page that is this many frames behind, or its statuses would pile up until it froze. */
const MOST_UNSEEN = 2;

export class Frames {
  /** Returns whether it sent the page a status. */
  #draw: () => boolean;
  #leastMs: () => number;
  #stale = false;
  #requested = false;
  #restUntil = 0;
  #unseen = 0;
  #waiters: (() => void)[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(draw: () => boolean, leastMs: () => number) {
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
      const isAwaited = this.#waiters.length > 0;
      if (!isAwaited && this.#unseen >= MOST_UNSEEN) return;
      if (isAwaited || performance.now() >= this.#restUntil) this.#flush();
      else this.invalidate();
    });
  }

  /** The page has dealt with a status. */
  seen(): void {
    this.#unseen--;
    if (this.#stale) this.invalidate();
  }

  /** Draws in the next frame, and settles after that. */
  next(): Promise<void> {
    this.invalidate();
    this.#timer ??= setTimeout(() => this.#flush(), LONGEST_WAIT_MS);
    return new Promise((resolve) => this.#waiters.push(resolve));
  }

  end(): void {
    this.#draw = () => false;
  }

  #flush(): void {
    if (!this.#stale) return;
    this.#stale = false;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const start = performance.now();
    if (this.#draw()) this.#unseen++;
    this.#restUntil = start + Math.max(this.#leastMs(), (performance.now() - start) * (1 + REST_PER_DRAW));
    for (const resolve of this.#waiters.splice(0)) resolve();
  }
}
