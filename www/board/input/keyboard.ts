// Turns keys into commands, unless they belong to a control or to the browser.
import { commandsOf } from "../commands/index.js";
import type { Controller } from "../controller.js";

/** A control that was reached by keyboard keeps these for itself. */
const CONTROL_KEYS = /^( |Enter|Home|Arrow\w+)$/;
const SCROLLING_KEYS = /^Page(Up|Down)$/;

const SPOKEN: Record<string, string> = {
  " ": "Space",
  Escape: "Esc",
  ArrowLeft: "←",
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowRight: "→",
};

export function keyLabel(key: string): string {
  const mod = /Mac|iP/.test(navigator.platform) ? "Cmd" : "Ctrl";
  return key.replace("Mod", mod).replace(/[^+]+$/, (last) => SPOKEN[last] ?? last);
}

export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return (
    target instanceof Element && target.matches("textarea, select, input:not([type=range], [type=checkbox])")
  );
}

export function listenForKeys(board: Controller, target: GlobalEventHandlers, signal: AbortSignal): void {
  target.addEventListener(
    "keydown",
    (event) => {
      const key = chord(event);
      const command = commandsOf(board).find(({ keys }) => keys?.includes(key));
      if (!command || event.defaultPrevented || belongsToControl(event, board)) return;
      if (command.needsFull && board.state.controls !== "full") return;
      if (!command.sharesKey) event.preventDefault();
      else if (String(getSelection())) return;
      if (command.repeats || !event.repeat) command.run(board, key);
    },
    { signal },
  );
}

/** After a control is used by pointer, the keys go back to the board. */
export function returnKeysAfterPointer(board: Controller, root: ShadowRoot, signal: AbortSignal): void {
  const giveBack = (): void => board.canvas.focus({ preventScroll: true });
  root.addEventListener(
    "click",
    (event) => {
      // A click that a key made has no count.
      const byPointer = event instanceof MouseEvent && event.detail > 0;
      if (byPointer && (event.target as Element).closest("button, summary, [type=checkbox]")) giveBack();
    },
    { signal },
  );
  root.addEventListener(
    "pointerup",
    (event) => {
      if ((event.target as Element).matches("[type=range]")) giveBack();
    },
    { signal },
  );
  root.addEventListener(
    "change",
    ({ target }) => {
      if ((target as Element).matches("select:hover")) giveBack();
    },
    { signal },
  );
}

function chord(event: KeyboardEvent): string {
  const isLetter = /^[a-z]$/i.test(event.key);
  // Some layouts need AltGr or Option to type a bracket.
  const typesSymbol = event.key.length === 1 && !/[\w ]/.test(event.key) && event.altKey;
  const mod = event.metaKey || (event.ctrlKey && !typesSymbol);
  const prefixes = [
    mod && "Mod+",
    event.altKey && !typesSymbol && "Alt+",
    (isLetter || event.key.startsWith("Arrow")) && event.shiftKey && "Shift+",
  ];
  return prefixes.filter(Boolean).join("") + (isLetter ? event.key.toUpperCase() : event.key);
}

function belongsToControl(event: KeyboardEvent, board: Controller): boolean {
  if (isTyping(event)) return event.key !== "Escape" || !board.state.panel;
  const [target] = event.composedPath();
  if (!(target instanceof Element) || target === board.canvas || !target.matches(":focus")) return false;
  return (
    CONTROL_KEYS.test(event.key) || (SCROLLING_KEYS.test(event.key) && target.closest(".panel") !== null)
  );
}
