// "Colours": the theme and the age colours, and the legend that goes with those.
import { html, nothing, type TemplateResult } from "lit-html";
import { COLOR_MODES, type Look, THEMES } from "../../worker/protocol.js";
import type { Controller } from "../controller.js";
import { swatch } from "./controls.js";

const NAMES = { night: "Night", winter: "Winter", sea: "Sea", plain: "Plain", age: "By age" };

export function lookPanel(board: Controller): TemplateResult {
  const choices = <K extends "theme" | "colors">(
    heading: string,
    key: K,
    values: readonly Look[K][],
  ): TemplateResult =>
    html`<h3>${heading}</h3>
      <div class="row" role="group" aria-label=${heading}>
        ${values.map(
          (
            value,
          ) => html`<button class="wide" part="button" aria-pressed=${board.state.status.look[key] === value}
            @click=${() => board.act("changeLook", { [key]: value })}>${NAMES[value]}</button>`,
        )}
      </div>`;
  return html`${choices("Theme", "theme", THEMES)} ${choices("Cells", "colors", COLOR_MODES)}
    <p class="aside">A cell's age is the number of generations that it has survived. Until that is known, it is plain.
      A rule of more than two states has colours of its own.</p>`;
}

export function legend(board: Controller): unknown {
  const { look, ageColours, stateColours } = board.state.status;
  if (look.colors !== "age" || stateColours.length > 2) return nothing;
  const groups = ageColours.map((colour, group) => {
    const from = (1 << group) >> 1;
    const isLast = group === ageColours.length - 1;
    const ages = isLast ? `${from} and over` : from < 2 ? from : `${from} to ${2 * from - 1}`;
    return html`<span title="Age ${ages}" ${swatch(colour)}>${from}${isLast ? "+" : ""}</span>`;
  });
  return html`<div class="legend" part="legend" role="group" aria-label="Age colours">Age ${groups}</div>`;
}
