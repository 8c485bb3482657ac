// Brings back the board of the last visit.
import { ValiError } from "valibot";
import { isRefusal, refusal } from "../../api/errors.js";
import type { Controller } from "../../board/controller.js";
import type { Call } from "../../board/line.js";
import { welcomesMotion } from "../../board/scenes.js";
import { lastClaim } from "./claim.js";
import type { Card } from "./form.js";
import { contents, filesOf, setAside } from "./shelf.js";

/** Storage that has not answered by then is left out, and the page starts without it. */
const PATIENCE_MS = 3000;
/** A board that brings the tab down as it opens must not do so for ever. */
const MOST_TRIES = 3;

/** Returns the card of the board, if there was one. It throws where storage is blocked. */
export async function restore(board: Controller, call: Call): Promise<Card | undefined> {
  const timeout = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
  const { cards, unreadable } = await Promise.race([contents(), timeout]);
  const tryToResume = async (card: Card): Promise<boolean> => {
    try {
      if (countTries(card.id, false) > MOST_TRIES) throw refusal("memory", "It never finishes opening.");
      await resume(call, card);
      countTries(card.id, true);
      return true;
    } catch (error) {
      // An engine that has failed says nothing about the record.
      if (board.state.failure || !(isRefusal(error) || error instanceof ValiError)) throw error;
      unreadable.push(card.id);
      countTries(card.id, true);
      return false;
    }
  };

  const loose = cards.filter(({ title }) => title === undefined);
  let card = loose.find(({ id }) => id === lastClaim()) ?? loose[0];
  const beforeReset = card?.summary.population === "0" && loose.find(({ id }) => id === card?.previous);
  const canUndo = beforeReset && beforeReset !== card && (await tryToResume(beforeReset));
  if (canUndo) await call("forgetHistory");
  if (card && !(await tryToResume(card))) card = canUndo ? beforeReset : undefined;
  else if (canUndo)
    board.notify({ text: "The board from before this one can be had back.", offersUndo: true });
  else if (card) await call("forgetHistory");

  if (unreadable.length > 0) {
    await Promise.allSettled(unreadable.map(setAside));
    const offer = { name: "Show", run: () => board.update({ panel: "mine", notice: undefined }) };
    board.notify({
      text: "A saved board could not be read. It has been set aside, unchanged.",
      problem: true,
      offer,
    });
  }
  return card;
}

export async function resume(call: Call, { id, savedAt, edited, previous, settings }: Card): Promise<void> {
  const running = settings.running && welcomesMotion();
  await call("resume", await filesOf(id), { ...settings, running }, { id, savedAt, edited, previous });
}

/** Notes that a try begins or is over. Returns how many in a row have not come to an end. */
function countTries(id: string, isOver: boolean): number {
  try {
    const key = `glidery.tries.${id}`;
    const tries = Number(localStorage.getItem(key)) + 1;
    if (isOver) localStorage.removeItem(key);
    else localStorage.setItem(key, String(tries));
    return tries;
  } catch {
    return 0;
  }
}
