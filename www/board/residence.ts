// One stay of a board on a page: it starts from its attributes, follows them, and packs up when removed.
import { type GlideryError, refusal } from "../api/errors.js";
import type { Scene } from "../worker/protocol.js";
import { readAttributes, type Setup, STARTING_ATTRIBUTES } from "./attributes.js";
import type { Controller } from "./controller.js";
import type { Edition } from "./edition.js";
import { fetchPattern } from "./fetch.js";
import { mount } from "./mount.js";
import type { Surface } from "./surface.js";

export class Residence {
  readonly board: Controller;
  /** Settles when the attributes, as they stand, are on the screen. */
  ready: Promise<void> = Promise.resolve();
  #element: HTMLElement;
  #surface: Surface;
  #end = new AbortController();
  /** The attributes that have changed since they were last applied. */
  #changed: Set<string>;
  #isScheduled = false;
  #hasStarted = false;
  /** What an earlier stay packed, until it is taken up. */
  #luggage: Promise<Scene | undefined> | undefined;

  constructor(
    root: ShadowRoot,
    edition: Edition,
    luggage: Promise<Scene | undefined> | undefined,
    changed: string[],
  ) {
    this.#luggage = luggage;
    this.#changed = new Set(changed);
    this.#element = root.host as HTMLElement;
    ({ board: this.board, surface: this.#surface } = mount(root, edition, this.#end.signal));
    const text = new MutationObserver(() => this.attributeChanged("pattern"));
    text.observe(this.#element, { childList: true, characterData: true, subtree: true });
    this.#end.signal.addEventListener("abort", () => text.disconnect());
    // The app takes keys at once, and they must come after its scene.
    if (edition.role === "app") this.ready = this.#report(this.#apply());
    else this.#schedule();
  }

  attributeChanged(name: string): void {
    this.#changed.add(name);
    this.#schedule();
  }

  #schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    const turn = Promise.allSettled([this.ready, parsed(this.#element)]);
    this.ready = this.#report(turn.then(() => this.#apply()));
  }

  /** Ends the engine, and returns the board as a scene to take up again. */
  async leave(): Promise<Scene | undefined> {
    this.#end.abort();
    const luggage = await (this.#hasStarted
      ? this.board.line.call("asScene").catch(() => undefined)
      : this.#luggage);
    this.board.line.end(refusal("unavailable", "The board was removed from the page."));
    return luggage;
  }

  async #apply(): Promise<void> {
    const changed = this.#changed;
    [this.#changed, this.#isScheduled] = [new Set(), false];
    try {
      const setup = readAttributes(this.#element);
      this.board.update({ controls: this.board.role === "app" ? "full" : setup.controls });
      this.#surface.measure();
      const lostRule = changed.has("rule") && setup.scene.rule === undefined;
      if (lostRule || STARTING_ATTRIBUTES.some((name) => changed.has(name))) {
        [this.#hasStarted, this.#luggage] = [false, undefined];
      }
      const keepsCells = this.#hasStarted || this.#luggage !== undefined;
      if (!this.#hasStarted) await this.#start(setup);
      if (keepsCells) await this.#adjust(setup.scene, changed);
      this.board.update({ problem: undefined });
    } catch (error) {
      // They are still to be applied, once the one at fault is mended.
      for (const name of changed) this.#changed.add(name);
      throw error;
    }
  }

  async #start({ scene, src }: Setup): Promise<void> {
    const { board } = this;
    if (src !== undefined)
      scene.pattern = await fetchPattern(src, (bytes) => board.line.call("checkFileSize", bytes));
    board.firstScene = scene;
    const first = (this.#luggage && (await this.#luggage)) ?? scene;
    const isFirstEver = board.drawn.revision === 0 && !this.#luggage;
    const begun = (isFirstEver && board.edition.begin?.(board, first)) || board.line.call("begin", first);
    board.expect({ look: { ...board.drawn.look, ...first.look } }, begun);
    await begun;
    [this.#hasStarted, this.#luggage] = [true, undefined];
  }

  async #adjust(scene: Scene, changed: Set<string>): Promise<void> {
    const { line, firstScene } = this.board;
    this.board.firstScene = { ...scene, pattern: firstScene?.pattern ?? scene.pattern };
    if (changed.has("rule") && scene.rule !== undefined) await line.call("setRuleOnField", scene.rule);
    if (changed.has("speed")) await line.call("setSpeed", scene.speed);
    if (changed.has("theme")) await line.call("changeLook", { theme: scene.look?.theme });
    if (changed.has("colors")) await line.call("changeLook", { colors: scene.look?.colors });
    if (changed.has("cell-size")) await line.call("setCellSize", scene.look?.cellSize);
    if (changed.has("autoplay")) await line.call(scene.running ? "play" : "pause");
  }

  /** Shows a failure in the board. Whoever awaits `ready` hears of it too, but no one has to. */
  #report(work: Promise<void>): Promise<void> {
    work.catch((error: GlideryError) => {
      if (!this.#end.signal.aborted) this.board.refuseSetup(error);
    });
    return work;
  }
}

/** The parser connects an element before it has read the text inside. */
function parsed({ ownerDocument }: HTMLElement): Promise<unknown> | undefined {
  if (ownerDocument.readyState !== "loading") return undefined;
  return new Promise((resolve) =>
    ownerDocument.addEventListener("readystatechange", resolve, { once: true }),
  );
}
