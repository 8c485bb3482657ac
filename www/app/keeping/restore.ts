// Brings back the board of the last visit.
import { ValiError } from "valibot";
import { isRefusal } from "../../api/errors.js";
import type { Controller } from "../../board/controller.js";
import type { Call } from "../../board/link.js";
import { welcomesMotion } from "../../board/scenes.js";
import { lastClaim } from "./claim.js";
import type { Card } from "./form.js";
import { contents, filesOf, setAside } from "./shelf.js";

/** Storage that has not answered by then counts as blocked, and the page starts without it. */
const PATIENCE_MS = 3000;

/** Returns the card of the board, if there was one. It throws where storage is blocked. */
export async function restore(board: Controller, call: Call): Promise<Card | undefined> {
  const timeout = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
  const { cards, unreadable } = await Promise.race([contents(), timeout]);
  const tryToResume = async (card: Card): Promise<boolean> => {
    try {
      await resume(call, card);
      return true;
    } catch (error) {
      // An engine that has failed says nothing about the record.
      if (board.state.failure || !(isRefusal(error) || error instanceof ValiError)) throw error;
      unreadable.push(card.id);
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

export async function resume(call: Call, { id, edited, settings }: Card): Promise<void> {
  await call(
    "resume",
    await filesOf(id),
    { ...settings, running: settings.running && welcomesMotion() },
    id,
    edited,
  );
}
