// The rule as text, checked as it is typed.
import { html, nothing, type TemplateResult } from "lit-html";
import type { FieldChange } from "../../worker/protocol.js";
import type { Controller } from "../controller.js";
import { typedField } from "./controls.js";

const NAME = "Rule";

export function ruleField(board: Controller): TemplateResult {
  const { status, ruleDraft } = board.state;
  const apply = async (text: string): Promise<void> => {
    board.willChange();
    tellOfField(board, await board.line.call("setRule", text));
  };
  const check = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const text = input.value;
    const verdict = await board.line.call("canonicalRule", text).then(
      (ruleDraft) => ({ ruleDraft, typo: undefined }),
      (error: Error) => ({ ruleDraft: undefined, typo: { field: NAME, text: error.message } }),
    );
    if (input.value === text) board.update(verdict);
  };
  const draft = html`<p class="aside draft" role="status">Reads as <b>${ruleDraft}</b>. Press Enter to use it.</p>`;
  return html`${typedField(board, NAME, status.rule, apply, check)}${ruleDraft && ruleDraft !== status.rule ? draft : nothing}`;
}

/** Says what a new rule did to the field, unless that is plain to see. */
export function tellOfField(board: Controller, { field, droppedCells }: FieldChange, lead?: string): void {
  const removed = field === "none" && "The rule names no field, so the plane is now unbounded.";
  const text = [lead, removed, droppedCells && "Cells that the new rule has no place for were dropped."]
    .filter(Boolean)
    .join(" ");
  if (text) board.notify({ text, offersUndo: true });
}
