// Puts the parts of a board together inside an element, for as long as that is on a page.
import { render } from "lit-html";
import type { GlideryError } from "../api/errors.js";
import { acceptPastes } from "./clipboard.js";
import { Controller } from "./controller.js";
import type { Edition } from "./edition.js";
import { acceptDrops } from "./files.js";
import { Gestures } from "./input/gestures.js";
import { listenForKeys, returnKeysAfterPointer } from "./input/keyboard.js";
import { styleSheet } from "./styles/index.js";
import { Surface } from "./surface.js";
import { boardView } from "./views/board.js";

export type Mounted = { board: Controller; surface: Surface };

/** Everything that this adds outside the shadow root goes again with the signal. */
export function mount(root: ShadowRoot, edition: Edition, signal: AbortSignal): Mounted {
  const { role } = edition;
  const element = root.host as HTMLElement;
  let surface: Surface | undefined;
  const board = new Controller(edition, {
    changed(change) {
      if (signal.aborted) return;
      const hadFocus = root.activeElement !== null;
      render(boardView(board), root);
      // The focused control may have gone with its panel.
      if (hadFocus && !root.activeElement) board.canvas.focus({ preventScroll: true });
      if ("panel" in change) surface?.measure();
    },
    drawnAnew: () => element.dispatchEvent(new Event("change")),
    troubled: (detail: GlideryError) => element.dispatchEvent(new CustomEvent("error", { detail })),
  });
  root.adoptedStyleSheets = [styleSheet(edition.styles)];
  board.update({});
  surface = new Surface(board, root, signal);
  new Gestures(board, surface);

  const keyTarget = role === "app" ? window : element;
  listenForKeys(board, keyTarget, signal);
  acceptPastes(board, keyTarget, signal);
  acceptDrops(board, element, signal);
  returnKeysAfterPointer(board, root, signal);
  if (role === "guest") restOutOfView(board, element, signal);
  return { board, surface };
}

function restOutOfView(board: Controller, element: HTMLElement, signal: AbortSignal): void {
  let inView = false;
  const tell = (): unknown => board.act("rest", !inView || document.hidden);
  const observer = new IntersectionObserver((entries) => {
    inView = entries.at(-1)?.isIntersecting ?? false;
    tell();
  });
  tell();
  observer.observe(element);
  document.addEventListener("visibilitychange", tell, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}
