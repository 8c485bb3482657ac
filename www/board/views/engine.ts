// "Engine": going to a generation, the exact figures, and the choice of engine.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { X } from "lucide";
import { ENGINES, type EngineChoice } from "../../api/types.js";
import type { Status } from "../../worker/protocol.js";
import type { Controller } from "../controller.js";
import { generationFrom } from "../generations.js";
import { icon } from "./controls.js";
import { brief, exact, readable } from "./numbers.js";

const NAMES: Record<EngineChoice, string> = { auto: "Automatic", tiles: "Tiles", hashlife: "HashLife" };
const GO_TO = "Go to generation";

export function enginePanel(board: Controller): TemplateResult {
  const { generation, population, pinned, engine } = board.state.status;
  const typo = board.state.typo?.field === GO_TO ? board.state.typo.text : undefined;
  const go = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    try {
      const goal = generationFrom(
        String(new FormData(event.target as HTMLFormElement).get("goal")),
        generation,
      );
      board.willChange();
      await board.link.call("goTo", goal);
    } catch (error) {
      board.update({ typo: { field: GO_TO, text: (error as Error).message } });
    }
  };
  const choice = (name: EngineChoice): TemplateResult =>
    html`<button class="wide" part="button" aria-pressed=${name === pinned} @click=${() => board.act("pinEngine", name)}>
      ${NAMES[name]}
    </button>`;
  return html`<h3 id="go-to">${GO_TO}</h3>
    <form class="row" @submit=${go}>
      <input name="goal" part="input" aria-labelledby="go-to" placeholder="5000, 1e9, 2^60 or +100" autocomplete="off"
        aria-invalid=${typo ? "true" : nothing} />
      <button class="wide" part="button">Go</button>
    </form>
    ${typo ? html`<p class="typo" role="alert">${typo}</p>` : nothing}
    <dl class="keys exact">
      <dt>Generation</dt><dd>${exact(generation)}</dd>
      <dt>Population</dt><dd>${exact(population)}</dd>
    </dl>
    <h3>Engine: ${NAMES[engine]}</h3>
    <div class="row" role="group" aria-label="Engine">${ENGINES.map(choice)}</div>
    <p class="aside">
      Tiles step one generation at a time, and suit chaos. HashLife leaps over whatever repeats. The cells come
      out the same, and Automatic takes whichever is quicker.
    </p>`;
}

/** The engine in use, and the speed that it really makes. */
export function pace({ engine, rate }: Status): TemplateResult {
  return html`<span class="pace">${NAMES[engine]}${rate === undefined ? "" : ` · ${brief(rate)} gen/s`}</span>`;
}

export function journey(board: Controller): unknown {
  const { journey, generation, engine } = board.state.status;
  if (!journey) return nothing;
  const [done, whole] = [Number(generation - journey.from), Number(journey.to - journey.from)];
  // Each of HashLife's leaps is twice the last, and takes about as long.
  const part = engine === "hashlife" ? Math.log1p(done) / Math.log1p(whole) : done / whole;
  return html`<div class="notice journey" part="notice">
    <span>Going to generation ${readable(journey.to)}</span>
    <progress aria-label="Progress" .value=${live(part || 0)}></progress>
    <button part="button" aria-label="Cancel" title="Cancel" @click=${() => board.act("pause")}>${icon(X)}</button>
  </div>`;
}
