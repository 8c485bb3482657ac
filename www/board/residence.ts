// One stay of a board on a page: it starts from its attributes, follows them, and packs up when removed.
import { type GlideryError, refusal } from "../api/errors.js";
import type { Scene } from "../worker/protocol.js";
import { readAttributes, type Setup, STARTING_ATTRIBUTES } from "./attributes.js";
import type { Controller, Role } from "./controller.js";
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
  /** The attributes that have changed since they were last read. */
  #changed = new Set<string>();
  #hasStarted = false;

  /** `luggage` is what an earlier stay packed. */
  constructor(root: ShadowRoot, role: Role, luggage?: Promise<Scene | undefined>) {
    this.#element = root.host as HTMLElement;
    ({ board: this.board, surface: this.#surface } = mount(root, role, this.#end.signal));
    const text = new MutationObserver(() => this.attributeChanged("pattern"));
    text.observe(this.#element, { childList: true, characterData: true, subtree: true });
    this.#end.signal.addEventListener("abort", () => text.disconnect());
    // The app takes keys at once, and they must come after its scene.
    if (role === "app") this.ready = this.#report(this.#apply(luggage));
    else this.attributeChanged("scene", luggage);
  }

  attributeChanged(name: string, luggage?: Promise<Scene | undefined>): void {
    const isScheduled = this.#changed.size > 0;
    this.#changed.add(name);
    if (isScheduled) return;
    const turn = Promise.allSettled([this.ready, parsed(this.#element)]);
    this.ready = this.#report(turn.then(() => this.#apply(luggage)));
  }

  /** Ends the engine, and returns the board as a scene to take up again. */
  async leave(): Promise<Scene | undefined> {
    this.#end.abort();
    const luggage = this.#hasStarted ? await this.board.link.call("pack").catch(() => undefined) : undefined;
    this.board.link.end(refusal("unavailable", "The board was removed from the page."));
    return luggage;
  }

  async #apply(luggage?: Promise<Scene | undefined>): Promise<void> {
    const changed = this.#changed;
    this.#changed = new Set();
    const setup = readAttributes(this.#element);
    this.board.update({ controls: this.board.role === "app" ? "full" : setup.controls });
    this.#surface.measure();
    const restarts = !this.#hasStarted || STARTING_ATTRIBUTES.some((name) => changed.has(name));
    await (restarts ? this.#start(setup, luggage) : this.#adjust(setup.scene, changed));
    this.board.update({ problem: undefined });
  }

  async #start({ scene, src }: Setup, luggage?: Promise<Scene | undefined>): Promise<void> {
    const { board } = this;
    this.#hasStarted = false;
    if (src !== undefined)
      scene.pattern = await fetchPattern(src, (bytes) => board.link.call("checkFileSize", bytes));
    board.firstScene = scene;
    const begun = board.link.call("begin", (luggage && (await luggage)) ?? scene);
    board.expect({ look: { ...board.drawn.look, ...scene.look } }, begun);
    await begun;
    this.#hasStarted = true;
  }

  async #adjust(scene: Scene, changed: Set<string>): Promise<void> {
    const { link, firstScene } = this.board;
    this.board.firstScene = { ...scene, pattern: firstScene?.pattern ?? scene.pattern };
    if (changed.has("rule") && scene.rule !== undefined) await link.call("setRuleOnField", scene.rule);
    if (changed.has("speed")) await link.call("setSpeed", scene.speed);
    if (changed.has("theme")) await link.call("changeLook", { theme: scene.look?.theme });
    if (changed.has("colors")) await link.call("changeLook", { colors: scene.look?.colors });
    if (changed.has("cell-size")) await link.call("setCellSize", scene.look?.cellSize);
    if (changed.has("autoplay")) await link.call(scene.running ? "play" : "pause");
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
