// Says when the board has died out or settled.
import type { Controller, Notice } from "../../board/controller.js";
import { readable } from "../../board/views/numbers.js";
import type { Fate } from "../worker/oracle.js";

export function announceFates(board: Controller): void {
  let announced: { stretch: string; notice: Notice } | undefined;
  board.watchers.push(({ fate }) => {
    const { notice } = board.state;
    if (!fate && notice && notice === announced?.notice) board.notify(undefined);
    // A problem or an offer must not be pushed aside.
    if (
      !fate ||
      fate.stretch === announced?.stretch ||
      notice?.problem ||
      notice?.offersUndo ||
      notice?.offer
    )
      return;
    announced = { stretch: fate.stretch, notice: { text: fateInWords(fate) } };
    board.notify(announced.notice);
  });
}

export function fateInWords(fate: Fate): string {
  const when = `${fate.isLoose ? "by" : "at"} generation ${readable(fate.generation)}`;
  if (fate.kind === "died out") return `Died out ${when}.`;
  return `Settled ${when}, with period ${readable(BigInt(fate.period))}${fate.hasShips ? ", and spaceships flying off" : ""}.`;
}
