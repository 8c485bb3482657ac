// Small pictures of patterns, drawn by the board's own renderer.
import { html, type TemplateResult } from "lit-html";
import type { Controller } from "../board/controller.js";

/** In CSS pixels. */
const SIDE = 56;
const MOST_KEPT = 500;

/** The addresses of the pictures, by theme and key. One that is being drawn, or cannot be, has an empty one. */
const pictures = new Map<string, string>();
let isRedrawDue = false;

/** The key must tell this pattern from every other. */
export function thumbnail(
  board: Controller,
  key: string,
  file: () => Promise<Uint8Array> | Uint8Array,
): TemplateResult {
  const { theme, scene } = board.drawn.look;
  const id = `${theme} ${scene} ${key}`;
  if (!pictures.has(id)) draw(board, id, file).catch(() => {});
  const address = pictures.get(id);
  return address
    ? html`<img class="thumbnail" alt="" src=${address} />`
    : html`<span class="thumbnail"></span>`;
}

async function draw(
  board: Controller,
  id: string,
  file: () => Promise<Uint8Array> | Uint8Array,
): Promise<void> {
  pictures.set(id, "");
  for (const [old, address] of [...pictures].slice(0, -MOST_KEPT)) {
    URL.revokeObjectURL(address);
    pictures.delete(old);
  }
  const picture = await board.link.call("thumbnail", await file(), Math.round(SIDE * devicePixelRatio));
  pictures.set(id, URL.createObjectURL(picture));
  if (isRedrawDue) return;
  isRedrawDue = true;
  requestAnimationFrame(() => {
    isRedrawDue = false;
    board.update({});
  });
}
