// Makes the app work offline, and offers a new release once it is whole in the cache.
import type { Controller } from "../../board/controller.js";
import type { Autosave } from "../keeping/autosave.js";
import { warnOfAutosave } from "../keeping/warning.js";

export async function workOffline(board: Controller, autosave: Autosave): Promise<void> {
  // There is none on plain HTTP or from a file, and the app works as well without.
  const registration = await Promise.resolve()
    .then(() => navigator.serviceWorker.register("service-worker.js"))
    .catch(() => undefined);
  if (!registration) return;
  const update = async (): Promise<void> => {
    const failure = await autosave.save();
    if (failure) return warnOfAutosave(board, failure, true);
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("update");
  };
  const offer = (): void => {
    const isNew = registration.waiting && navigator.serviceWorker.controller;
    if (!isNew || board.state.notice?.problem) return;
    board.notify({
      text: "A new Glidery is ready. Your board comes along.",
      offer: { name: "Update", run: update },
    });
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
}
