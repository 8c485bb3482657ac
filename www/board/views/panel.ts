// The one panel that is open: beside the board, or a sheet on a phone.
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { X } from "lucide";
import { COMMANDS } from "../commands.js";
import type { Controller, PanelName } from "../controller.js";
import { icon } from "./controls.js";
import { enginePanel } from "./engine.js";
import { helpPanel } from "./help.js";
import { lookPanel } from "./look.js";
import { rulePanel } from "./rule.js";
import { sharePanel } from "./share.js";
import { startPanel } from "./start.js";
import { moreMenu } from "./toolbar.js";

const CONTENTS: Record<PanelName, (board: Controller) => TemplateResult> = {
  start: startPanel,
  rule: rulePanel,
  engine: enginePanel,
  look: lookPanel,
  share: sharePanel,
  help: helpPanel,
  more: moreMenu,
};

export function panel(board: Controller): unknown {
  const open = board.state.panel;
  if (!open) return nothing;
  return keyed(
    open,
    html`<section class="panel for-${open}" part="panel" aria-labelledby="panel-title">
      <div class="panel-head">
        <h2 id="panel-title">${COMMANDS[open].name}</h2>
        <button part="button" aria-label="Close" title="Close (Esc)" @click=${() => board.togglePanel(open)}>
          ${icon(X)}
        </button>
      </div>
      <div class="panel-body">${CONTENTS[open](board)}</div>
    </section>`,
  );
}
