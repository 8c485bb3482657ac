// The system's clipboard, which carries patterns as RLE.
import { isRefusal, refusal } from "../api/errors.js";
import type { Controller } from "./controller.js";
import { type Brought, bring, broughtIn, broughtText } from "./files.js";
import { isTyping, keyLabel } from "./input/keyboard.js";

export function acceptPastes(board: Controller, target: GlobalEventHandlers, signal: AbortSignal): void {
  const receive = (event: ClipboardEvent): void => {
    if (!event.clipboardData || isTyping(event)) return;
    event.preventDefault();
    if (board.edition.takesText?.(event.clipboardData.getData("text/plain"))) return;
    paste(board, broughtIn(board, event.clipboardData));
  };
  target.addEventListener("paste", receive, { signal });
}

/** For a button, which gets no paste event. */
export async function askToPaste(board: Controller): Promise<void> {
  const text = (await navigator.clipboard?.readText().catch(() => "")) || board.copied;
  if (text && board.edition.takesText?.(text)) return;
  if (text) return paste(board, broughtText(text));
  board.notify({ text: `The browser gave nothing to paste. Copy a pattern, or try ${keyLabel("Mod+V")}.` });
}

function paste(board: Controller, brought: Brought | undefined): void {
  // Only the full controls have the buttons to place a paste.
  if (brought) bring(board, brought, board.state.controls === "full" ? "paste" : "open");
}

export async function copySelection(board: Controller, action: "copy" | "cut"): Promise<void> {
  if (action === "cut") board.willChange();
  const text = board.line.call(action).then((text) => {
    board.copied = text ?? board.copied;
    return text;
  });
  await copy(
    board,
    action === "cut" ? "the selection, and cut it out" : "the selection",
    text,
    "Paste still works on this board.",
  );
}

/** Does nothing if there turns out to be no text. */
export async function copy(
  board: Controller,
  what: string,
  text: Promise<string | undefined> | string,
  consolation?: string,
): Promise<void> {
  const writing = write(Promise.resolve(text));
  writing.catch(() => {});
  try {
    if ((await text) === undefined) return;
    await writing;
    board.notify({ text: `Copied ${what}.` });
  } catch (error) {
    if (isRefusal(error)) board.complain(error);
    else board.complain(refusal("unavailable", "The browser did not allow copying."), consolation);
  }
}

/** Safari takes text only during the press, and so must be handed the promise of it. */
async function write(text: Promise<string | undefined>): Promise<void> {
  const type = "text/plain";
  const blob = text.then((text) => (text === undefined ? Promise.reject() : new Blob([text], { type })));
  blob.catch(() => {});
  await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
}
