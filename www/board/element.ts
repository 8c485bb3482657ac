// <glidery-board>: puts the parts of a board together.
import { render } from "lit-html";
import { refusal } from "../api/errors.js";
import { Controller } from "./controller.js";
import { acceptDrops, acceptPastes } from "./files.js";
import { Gestures } from "./input/gestures.js";
import { listenForKeys, returnKeysAfterPointer } from "./input/keyboard.js";
import { SCENE_NAMES, sceneNamed } from "./scenes.js";
import { styleSheet } from "./styles/index.js";
import { Surface } from "./surface.js";
import { boardView } from "./views/board.js";

export class GlideryBoard extends HTMLElement {
  #root = this.attachShadow({ mode: "open" });
  #board: Controller | undefined;
  #life = new AbortController();

  connectedCallback(): void {
    if (this.#board) return;
    const board = new Controller(() => render(boardView(board), this.#root));
    this.#board = board;
    this.#root.adoptedStyleSheets = [styleSheet()];
    board.update({});

    const surface = new Surface(board, this.#root, this.#life.signal);
    new Gestures(board, surface);
    surface.sendColours();
    listenForKeys(board, window);
    returnKeysAfterPointer(board, this.#root);
    acceptDrops(board, this);
    acceptPastes(board, window);
    const scene = SCENE_NAMES.find((name) => name === this.getAttribute("scene")) ?? "empty";
    board.act("begin", sceneNamed(scene));
  }

  disconnectedCallback(): void {
    this.#life.abort();
    this.#board?.link.end(refusal("unavailable", "The board was removed from the page."));
  }
}

export function defineBoard(): void {
  customElements.define("glidery-board", GlideryBoard);
}
