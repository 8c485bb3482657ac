// The state that the pen draws, under a rule with more than two.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Controller } from "../controller.js";
import { swatch } from "./controls.js";

/** More states than this are chosen by number. */
const MOST_BUTTONS = 6;
const HISTORY_NAMES = [
  "empty",
  "alive",
  "once alive",
  "marked alive",
  "marked dead",
  "starting cell",
  "wall",
];

export function statePicker(board: Controller): unknown {
  const { stateColours, rule } = board.state.status;
  const last = stateColours.length - 1;
  if (last < 2) return nothing;
  const button = (state: number): TemplateResult => {
    const name = `State ${state}: ${rule.includes("History") ? HISTORY_NAMES[state] : state === 1 ? "alive" : "dying"}`;
    return html`<button part="button" aria-label=${name} title=${name} aria-pressed=${state === board.ink}
      @click=${() => board.update({ ink: state, tool: "draw" })} ${swatch(stateColours[state])}>${state}</button>`;
  };
  const type = ({ target }: Event): void => {
    const typed = Math.round((target as HTMLInputElement).valueAsNumber) || 1;
    board.update({ ink: Math.min(Math.max(typed, 1), last), tool: "draw" });
  };
  const choices =
    last <= MOST_BUTTONS
      ? Array.from({ length: last }, (_, index) => button(index + 1))
      : html`${button(1)}${button(Math.max(board.ink, 2))}
          <input type="number" part="input" aria-label="State to draw" title="From 1 to ${last}" min="1" max=${last}
            .value=${String(board.ink)} @change=${type} />`;
  return html`<div class="toolbar states" part="states" role="group" aria-label="State to draw">${choices}</div>`;
}
