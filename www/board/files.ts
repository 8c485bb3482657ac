// Patterns on their way in and out: the picker, drops, the clipboard and downloads.
import { fileBytes } from "../api/arguments.js";
import { type GlideryError, isRefusal, refusal } from "../api/errors.js";
import { gzip } from "../api/gzip.js";
import type { Format } from "../api/types.js";
import type { Controller } from "./controller.js";
import { isTyping } from "./input/keyboard.js";

export function pickFile(board: Controller): void {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.onchange = () => openFor(board, picker.files?.[0]);
  picker.click();
}

export function acceptDrops(board: Controller, target: HTMLElement, signal: AbortSignal): void {
  const hover = (event: DragEvent): void => {
    if (isTyping(event)) return;
    event.preventDefault();
    if (!board.state.awaitsDrop) board.update({ awaitsDrop: true });
  };
  const leave = (): void => board.update({ awaitsDrop: false });
  target.addEventListener("dragover", hover, { signal });
  target.addEventListener("dragleave", leave, { signal });
  target.addEventListener("drop", leave, { signal });
  target.addEventListener("drop", (event) => receive(board, event, event.dataTransfer), { signal });
}

export function acceptPastes(board: Controller, target: GlobalEventHandlers, signal: AbortSignal): void {
  target.addEventListener("paste", (event) => receive(board, event, event.clipboardData), { signal });
}

function receive(board: Controller, event: Event, transfer: DataTransfer | null): void {
  if (!transfer || isTyping(event)) return;
  event.preventDefault();
  openFor(board, transfer.files[0] ?? (transfer.getData("text/plain") || undefined));
}

/** Opens what a person brought, and tells them how it went. */
async function openFor(board: Controller, source: File | string | undefined): Promise<void> {
  if (source === undefined) return;
  const name = typeof source === "string" ? "the text" : source.name;
  board.willChange();
  board.notify({ text: `Opening ${name}…` });
  try {
    await board.link.call("open", typeof source === "string" ? fileBytes(source) : await read(board, source));
    board.update({ panel: undefined, showsHint: false });
    board.notify({ text: `Opened ${board.state.status.name || name}.`, offersUndo: true });
  } catch (error) {
    const cause = isRefusal(error) ? error.message : "It could not be read.";
    board.complain(refusal("invalid-pattern", `Could not open ${name}. ${cause}`), "The board is unchanged.");
  }
}

async function read(board: Controller, file: Blob): Promise<Uint8Array> {
  await board.link.call("checkFileSize", file.size);
  return new Uint8Array(await file.arrayBuffer());
}

export async function download(board: Controller, ending: Format | "mc.gz"): Promise<void> {
  try {
    const text = await board.link.call("save", ending.replace(".gz", ""));
    const href = URL.createObjectURL(new Blob([ending.endsWith(".gz") ? await gzip(text) : text]));
    const name = `${board.state.status.name || "pattern"}.${ending}`;
    Object.assign(document.createElement("a"), { href, download: name }).click();
    // The browser reads the address after the click has returned.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    board.complain(error as GlideryError);
  }
}

export async function copy(board: Controller, what: string, text: Promise<string> | string): Promise<void> {
  try {
    await navigator.clipboard.writeText(await text);
    board.notify({ text: `Copied ${what}.` });
  } catch (error) {
    board.complain(isRefusal(error) ? error : refusal("unavailable", "The browser did not allow copying."));
  }
}
