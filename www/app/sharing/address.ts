// Opens what the page's address brings: a link's board, or the file that `?src=` names.
import { type GlideryError, isRefusal, refusal } from "../../api/errors.js";
import type { Controller } from "../../board/controller.js";
import { fetchPattern } from "../../board/fetch.js";
import { bring } from "../../board/files.js";
import type { Call } from "../../board/line.js";
import { welcomesMotion } from "../../board/scenes.js";
import type { Autosave } from "../keeping/autosave.js";
import { holdsBoard, readFragment } from "./fragment.js";

export async function openLink(board: Controller, call: Call, autosave: Autosave): Promise<void> {
  if (!holdsBoard(location.hash)) return;
  try {
    const { file, settings } = readFragment(location.hash, board.drawn.look.theme);
    await call("unpack", { file }, { ...settings, running: settings.running && welcomesMotion() }).catch(
      (error: GlideryError) =>
        Promise.reject(refusal(error.code, `This link cannot be opened. ${error.message}`)),
    );
    board.update({ showsHint: false });
    // Word of a record that was set aside matters more.
    if (!board.state.notice?.offer) board.notify({ text: "Opened the link.", offersUndo: true });
    forgetOnceStored(autosave);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    board.complain(error, "Your board is unchanged.");
  }
}

export async function openSource(board: Controller, autosave: Autosave): Promise<void> {
  const src = new URLSearchParams(location.search).get("src");
  if (!src || holdsBoard(location.hash)) return;
  const read = (): Promise<Uint8Array> =>
    fetchPattern(src, (bytes) => board.line.call("checkFileSize", bytes));
  const name = src.split(/[?#]/)[0]?.split("/").at(-1) || "the file";
  if (await bring(board, { name, read })) forgetOnceStored(autosave);
}

/** Otherwise a reload would open it again, over what has been made of it. */
async function forgetOnceStored(autosave: Autosave): Promise<void> {
  const address = new URL(location.href);
  if ((await autosave.save()) !== undefined || location.href !== address.href) return;
  address.hash = "";
  address.searchParams.delete("src");
  history.replaceState(null, "", address);
}
