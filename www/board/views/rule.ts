// "Rule": the rule, its chances, its field and its seed.
import { html, nothing, type TemplateResult } from "lit-html";
import { refusal } from "../../api/errors.js";
import { seed } from "../attributes.js";
import type { Controller } from "../controller.js";
import { chanceSliders, presetPicker, ruleField, tellOfField } from "./chances.js";
import { typedField } from "./controls.js";

const FIELDS = { "": "Unbounded", P: "Plane: dead edges", T: "Torus: edges wrap" };
const USUAL_SIDE = "128";

export function rulePanel(board: Controller): TemplateResult {
  return html`${chanceSliders(board)} ${presetPicker(board)} ${ruleField(board)} ${fieldPicker(board)} ${seedField(board)}`;
}

export function seedField(board: Controller): TemplateResult {
  const shown = String(board.state.status.seed);
  return typedField(board, "Seed", shown, async (text) =>
    board.link.call("setSeed", seed("The seed", text.trim())),
  );
}

function fieldPicker(board: Controller): TemplateResult {
  const [, kind = "", width = USUAL_SIDE, height = USUAL_SIDE] =
    /:(\w)(\d+),(\d+)/.exec(board.state.status.rule) ?? [];
  const change = async (kind: string, width: string, height: string): Promise<void> => {
    if (!/^\d+$/.test(width) || !/^\d+$/.test(height)) {
      throw refusal("invalid-argument", "A side is a whole number of cells, or 0 for endless.");
    }
    const { droppedCells } = await board.link.call(
      "setField",
      kind ? `${kind}${width},${height}` : undefined,
    );
    tellOfField(board, { droppedCells });
  };
  const choose = ({ target }: Event): void => {
    const select = target as HTMLSelectElement;
    change(select.value, width, height).catch((error) => {
      select.value = kind;
      board.complain(error);
    });
  };
  const options = Object.entries(FIELDS).map(
    ([letter, name]) => html`<option value=${letter} .selected=${letter === kind}>${name}</option>`,
  );
  const size = html`<div class="pair">${typedField(board, "Width", width, (text) => change(kind, text.trim(), height))}
  ${typedField(board, "Height", height, (text) => change(kind, width, text.trim()))}</div>`;
  return html`<label class="field"><span>Field</span><select part="input" @change=${choose}>${options}</select></label>
    ${kind ? size : nothing}`;
}
