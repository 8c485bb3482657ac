// What the board says: notices, the first hint, and the caption of Life+.
import { html, nothing, type TemplateResult } from "lit-html";
import { X } from "lucide";
import { COMMANDS } from "../commands.js";
import type { Controller, Notice } from "../controller.js";
import { icon } from "./controls.js";
import { journey } from "./engine.js";

export function messages(board: Controller): TemplateResult {
  const { notice, showsHint, panel, controls } = board.state;
  const hints =
    showsHint && controls === "full" && !notice && !panel && !board.state.status.journey && !board.isLifePlus;
  return html`<div class="messages">
    ${hints ? html`<p class="hint">Drag to draw</p>` : nothing}
    ${journey(board)}
    <div role="status">${notice ? noticeView(board, notice) : nothing}</div>
  </div>`;
}

function noticeView(board: Controller, { text, problem, offersUndo }: Notice): TemplateResult {
  const undo = html`<button class="offer" part="button" @click=${() => COMMANDS.undo.run(board)}>Undo</button>`;
  return html`<div class="notice ${problem ? "problem" : ""}" part="notice" role=${problem ? "alert" : nothing}>
    <span>${text}</span>
    ${offersUndo ? undo : nothing}
    <button part="button" aria-label="Dismiss" title="Dismiss" @click=${() => board.notify(undefined)}>${icon(X)}</button>
  </div>`;
}

export function caption(board: Controller): unknown {
  if (!board.isLifePlus) return nothing;
  return html`<p class="caption" part="caption">
    Above speed 0, click to clear and double-click to fill at random. At 0, a click toggles a cell.
  </p>`;
}
