// The row of controls at the bottom, and the menu that takes its overflow.
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { SLOW_MODE, SPEEDS } from "../../worker/speed.js";
import type { CommandName } from "../commands.js";
import type { Controller } from "../controller.js";
import { commandButton } from "./controls.js";
import { brief } from "./numbers.js";

type Group = CommandName[] | "speed";

const WIDE: Group[] = [
  ["draw", "move"],
  ["undo", "redo"],
  ["play", "step"],
  "speed",
  ["randomize", "reset"],
  ["zoomOut", "zoomIn", "center", "fit", "follow"],
];
const NARROW: Group[] = ["speed", ["draw", "move", "undo", "play", "step", "more"]];

/** The slider's usual end. It grows when the keys go further. */
const SLIDER_RUNGS = 23;

export function toolbar(board: Controller): TemplateResult {
  const groups = (board.state.narrow ? NARROW : WIDE).map((group) =>
    group === "speed"
      ? speedControl(board)
      : html`<div class="group">${group.map((id) => commandButton(board, id))}</div>`,
  );
  return html`<div class="toolbar" part="toolbar" role="group" aria-label="Controls">${groups}</div>`;
}

export function moreMenu(board: Controller): TemplateResult {
  const shown = NARROW.flat();
  const rest = WIDE.flat().filter((id): id is CommandName => !shown.includes(id));
  return html`<div class="menu">${rest.map((id) => commandButton(board, id))}</div>`;
}

function speedControl(board: Controller): TemplateResult {
  const { speed } = board.state.status;
  const rung = SPEEDS.findLastIndex((candidate) => candidate <= speed);
  const slow = speed === SLOW_MODE;
  const slide = ({ target }: Event): void => {
    const chosen = SPEEDS[(target as HTMLInputElement).valueAsNumber] ?? speed;
    board.expect({ speed: chosen }, board.act("setSpeed", chosen));
  };
  return html`<div class="group speed">
    ${commandButton(board, "speedDown")}
    <label>
      <span class="reading" aria-hidden="true">${slow ? "Slow mode" : `${brief(speed)} gen/s`}</span>
      <input
        type="range"
        aria-label="Speed"
        title="Speed (+ and -)"
        aria-valuetext=${slow ? "Slow mode" : `${brief(speed)} generations a second`}
        min="0"
        max=${Math.max(SLIDER_RUNGS, rung)}
        .value=${live(String(rung))}
        @input=${slide}
      />
    </label>
    ${commandButton(board, "speedUp")}
  </div>`;
}
