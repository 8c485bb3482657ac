// "Share": ways to take the board elsewhere.
import { html, nothing, type TemplateResult } from "lit-html";
import { Code, Copy, Download } from "lucide";
import { copy } from "../clipboard.js";
import type { Controller } from "../controller.js";
import { download } from "../files.js";
import { PATTERN_FILE, type Snippet, snippetFor } from "../snippet.js";
import { textButton } from "./controls.js";
import { readable } from "./numbers.js";

export function sharePanel(board: Controller): TemplateResult {
  const embed = (): Promise<void> =>
    board.link.call("save", board.drawn.engine === "hashlife" ? "mc" : "rle").then(
      (pattern) => board.update({ snippet: snippetFor(board.drawn, pattern) }),
      (error) => board.complain(error),
    );
  const { snippet } = board.state;
  return html`${board.edition.slots?.share?.(board)}
    <h3>Pattern file</h3>
    <p class="aside">RLE is the text that Golly and the Life forums read.</p>
    <div class="row">
      ${textButton("Download RLE", Download, () => download(board, "rle"))}
      ${textButton("Copy RLE", Copy, () => copy(board, "the pattern", board.link.call("save", "rle")))}
    </div>
    <p class="aside">Macrocell holds patterns of any size. The others are for older programs.</p>
    <div class="row">
      ${textButton("Download .mc", Download, () => download(board, "mc"))}
      ${textButton("Download .mc.gz", Download, () => download(board, "mc.gz"))}
    </div>
    <div class="row">
      ${textButton("Plaintext", Download, () => download(board, "cells"))}
      ${textButton("Life 1.05", Download, () => download(board, "life105"))}
      ${textButton("Life 1.06", Download, () => download(board, "life106"))}
    </div>
    <h3>Your own page</h3>
    <p class="aside">Put this board on a page of your own with one script tag.</p>
    ${textButton("Embed", Code, embed)} ${snippet ? snippetView(board, snippet) : nothing}`;
}

function snippetView(board: Controller, { text, needsFile, generation }: Snippet): TemplateResult {
  const script = board.role === "app" ? html`<a href="embed.js" download>embed.js</a>` : "embed.js";
  return html`<ol>
      <li>Save ${script} beside your page.</li>
      ${needsFile ? html`<li>Download the .mc.gz, and put it there too as ${PATTERN_FILE}.</li>` : nothing}
      <li>Paste this where the board should be. It starts at generation ${readable(generation)}.</li>
    </ol>
    <textarea readonly rows="6" part="input" aria-label="Embed snippet" .value=${text}></textarea>
    ${textButton("Copy snippet", Copy, () => copy(board, "the snippet", text))}`;
}
