// "Share": ways to take the board elsewhere.
import { html, type TemplateResult } from "lit-html";
import { Copy, Download } from "lucide";
import type { Controller } from "../controller.js";
import { copy, download } from "../files.js";
import { textButton } from "./controls.js";

export function sharePanel(board: Controller): TemplateResult {
  return html`<p class="aside">RLE is the text that Golly and the Life forums read.</p>
    <div class="row">
      ${textButton("Download RLE", Download, () => download(board))}
      ${textButton("Copy RLE", Copy, () => copy(board, "the pattern", board.link.call("save", "rle")))}
    </div>`;
}
