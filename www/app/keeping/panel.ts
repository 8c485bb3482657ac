// "My patterns": those that were kept by name, earlier boards, and records that were set aside.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { Trash2 } from "lucide";
import { isRefusal, refusal } from "../../api/errors.js";
import type { Controller } from "../../board/controller.js";
import { saveFile } from "../../board/files.js";
import { icon } from "../../board/views/controls.js";
import { counted, readable } from "../../board/views/numbers.js";
import { thumbnail } from "../thumbnails.js";
import { ownClaim } from "./claim.js";
import { type Card, VERSION } from "./form.js";
import { resume } from "./restore.js";
import * as shelf from "./shelf.js";
import { isFailing, storageNotice } from "./warning.js";

/** Larger patterns would take too long to read just for a picture. */
const MOST_CELLS_PICTURED = 100_000n;
const when = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

let listed: shelf.Contents | undefined;

export function minePanel(board: Controller): TemplateResult {
  const { cards = [], aside = [] } = listed ?? {};
  const named = cards.filter(({ title }) => title !== undefined);
  const earlier = cards.filter(
    ({ id, title, summary }) => title === undefined && id !== ownClaim() && summary.population !== "0",
  );
  const list = (heading: string, rows: TemplateResult[]): unknown =>
    rows.length > 0 ? html`<h3>${heading}</h3><ul class="entries">${rows}</ul>` : nothing;
  return html`${guard([board.drawn.identity], () => void refresh(board))}
    <form class="row search" @submit=${(event: SubmitEvent) => keep(board, event)}>
      <input data-first name="title" part="input" aria-label="Name" placeholder="A name for this board" maxlength="200" autocomplete="off" />
      <button class="wide" part="button">Keep</button>
    </form>
    <p class="aside">${isFailing() ? "Your board is not being saved. Download it from Share to keep it." : "Your board is saved in this browser as you go. Keep it under a name to have it for good."}</p>
    ${list(
      "Kept",
      named.map((card) => row(board, card)),
    )}
    ${list(
      "Earlier boards",
      earlier.map((card) => row(board, card)),
    )}
    ${list(
      "Set aside",
      aside.map((id) => asideRow(board, id)),
    )}`;
}

async function refresh(board: Controller): Promise<void> {
  listed = await shelf.contents().catch(() => undefined);
  board.update({});
}

/** Does something with storage, and then shows how it stands. */
async function change(board: Controller, consequence: string, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (isRefusal(error)) board.complain(error);
    else board.notify(storageNotice(board, error, consequence));
  }
  await refresh(board);
}

function keep(board: Controller, event: SubmitEvent): Promise<void> {
  event.preventDefault();
  const form = event.target as HTMLFormElement;
  const wanted = String(new FormData(form).get("title")).trim() || board.drawn.name || "Untitled";
  let title = wanted;
  for (let copy = 2; listed?.cards.some((card) => card.title === title); copy++)
    title = `${wanted} (${copy})`;
  return change(board, "The board could not be kept", async () => {
    const { files, summary, settings } = await board.line.call("packed");
    await shelf.put(
      { version: VERSION, id: shelf.newId(), title, savedAt: Date.now(), edited: true, summary, settings },
      files,
    );
    form.reset();
    board.notify({ text: `Kept ${title}.` });
    // Asks the browser not to clear it when the disk fills.
    navigator.storage?.persist?.().catch(() => {});
  });
}

function row(board: Controller, card: Card): TemplateResult {
  const { id, title, savedAt, summary } = card;
  const name = title ?? (summary.name || "Untitled");
  const population = BigInt(summary.population);
  const file = async (): Promise<Uint8Array> =>
    population <= MOST_CELLS_PICTURED ? (await shelf.filesOf(id)).file : Promise.reject();
  return html`<li class="entry">
    ${thumbnail(board, `${id} ${savedAt}`, file)}
    <div class="words">
      <b>${name}</b>
      <span>${counted(population, "cell")}, generation ${readable(BigInt(summary.generation))}</span>
      <span class="aside">${when.format(savedAt)} · ${summary.rule}</span>
    </div>
    <div class="actions">
      <button class="wide" part="button" aria-label="Open ${name}" @click=${() => open(board, card, name)}>Open</button>
      <button part="button" aria-label="Delete ${name}" title="Delete" @click=${() => remove(board, card, name)}>${icon(Trash2)}</button>
    </div>
  </li>`;
}

async function open(board: Controller, card: Card, name: string): Promise<void> {
  const { look } = board.drawn;
  const settings = { ...card.settings, running: false, look: { ...card.settings.look, theme: look.theme } };
  board.willChange();
  try {
    if (card.title === undefined) await resume(board.line.call, { ...card, settings });
    else await board.line.call("unpack", await shelf.filesOf(card.id), settings, card.title);
    board.update({ panel: undefined, showsHint: false });
    board.notify({ text: `Opened ${name}.`, offersUndo: true });
  } catch (error) {
    const cause = isRefusal(error) ? error.message : "Its record cannot be read.";
    board.complain(refusal("invalid-pattern", `Could not open ${name}. ${cause}`), "The board is unchanged.");
  }
}

function remove(board: Controller, card: Card, name: string): Promise<void> {
  return change(board, "It could not be deleted", async () => {
    const files = await shelf.filesOf(card.id).catch(() => undefined);
    await shelf.remove(card.id);
    const run = (): Promise<void> => {
      board.notify(undefined);
      return change(board, "It could not be put back", () => shelf.put(card, files));
    };
    board.notify({ text: `Deleted ${name}.`, offer: files && { name: "Undo", run } });
  });
}

function asideRow(board: Controller, id: string): TemplateResult {
  const download = async (): Promise<void> => {
    const plain = (_: string, value: unknown): unknown =>
      value instanceof Uint8Array ? [...value] : typeof value === "bigint" ? String(value) : value;
    saveFile(JSON.stringify(await shelf.rawRecord(id), plain), `glidery-${id}.json`);
  };
  const retry = async (): Promise<void> => {
    await shelf.takeBack(id);
    if (!(await shelf.contents()).unreadable.includes(id)) return;
    await shelf.setAside(id);
    board.notify({ text: "It still cannot be read. A newer Glidery may have saved it." });
  };
  return html`<li class="entry">
    <span class="thumbnail"></span>
    <div class="words"><b>A board that could not be read</b></div>
    <div class="actions">
      <button class="wide" part="button" @click=${() => change(board, "It could not be read", retry)}>Try again</button>
      <button class="wide" part="button" @click=${() => change(board, "It could not be read", download)}>Download</button>
    </div>
  </li>`;
}
