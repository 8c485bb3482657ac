// The whole of a board: the canvas, and what floats over it.
import { html, nothing, type TemplateResult } from "lit-html";
import { X } from "lucide";
import { COMMANDS } from "../commands.js";
import type { Controller } from "../controller.js";
import { commandButton, icon } from "./controls.js";
import { exact, readable } from "./numbers.js";
import { panel } from "./panel.js";
import { toolbar } from "./toolbar.js";

export function boardView(board: Controller): TemplateResult {
  const { failure, tool, narrow, awaitsDrop } = board.state;
  if (failure)
    return html`<div class="board"><p class="failure" part="error" role="alert">${failure}</p></div>`;
  return html`<div class="board tool-${tool} ${narrow ? "narrow" : ""}">
    ${board.canvas}
    <div class="overlay">
      ${header(board)}
      <div class="middle">${panel(board)}${messages(board)}</div>
      <div class="dock">${toolbar(board)}</div>
    </div>
    ${awaitsDrop ? html`<div class="drop">Drop to open the pattern</div>` : nothing}
  </div>`;
}

function header(board: Controller): TemplateResult {
  const { name, generation, population } = board.state.status;
  return html`<div class="header" part="header">
    <div class="title"><h1>Glidery</h1><span class="pattern" title=${name}>${name}</span></div>
    <div class="panels">${(["start", "share", "help"] as const).map((id) => commandButton(board, id))}</div>
    <div class="figures" part="status">${figure("Generation", generation)} ${figure("Population", population)}</div>
  </div>`;
}

function figure(name: string, count: bigint): TemplateResult {
  return html`<span class="figure" title=${exact(count)}>${name} <b>${readable(count)}</b></span>`;
}

function messages(board: Controller): TemplateResult {
  const { notice, showsHint, panel } = board.state;
  const undo = html`<button class="offer" part="button" @click=${() => COMMANDS.undo.run(board)}>Undo</button>`;
  const shown =
    notice &&
    html`<div class="notice ${notice.problem ? "problem" : ""}" part="notice" role=${notice.problem ? "alert" : nothing}>
      <span>${notice.text}</span>
      ${notice.offersUndo ? undo : nothing}
      <button part="button" aria-label="Dismiss" title="Dismiss" @click=${() => board.notify(undefined)}>${icon(X)}</button>
    </div>`;
  const hint = showsHint && !notice && !panel ? html`<p class="hint">Drag to draw</p>` : nothing;
  return html`<div class="messages">${hint}<div role="status">${shown}</div></div>`;
}
