// The record that this tab writes to. A Web Lock keeps other tabs from writing to it too.
import { newId } from "./shelf.js";

const PREFIX = "glidery/";
const TAB_KEY = "glidery.board";

let held: { id: string; release(): void } | undefined;

/** Returns the id to write to: the wanted one, or a new one if another tab may have it. */
export async function claim(wanted: string | undefined): Promise<string> {
  if (wanted !== undefined && held?.id === wanted) return wanted;
  held?.release();
  const release = wanted === undefined ? undefined : await lock(wanted);
  const id = (release && wanted) || newId();
  held = { id, release: release ?? (await lock(id)) ?? (() => {}) };
  try {
    sessionStorage.setItem(TAB_KEY, id);
  } catch {
    // A reload then finds the newest board of any tab.
  }
  return id;
}

/** What this tab had before it was reloaded. */
export function lastClaim(): string | undefined {
  try {
    return sessionStorage.getItem(TAB_KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function ownClaim(): string | undefined {
  return held?.id;
}

export async function claimsOfAllTabs(): Promise<string[]> {
  const locks = (await navigator.locks?.query().catch(() => undefined))?.held ?? [];
  return [held?.id ?? "", ...locks.map(({ name = "" }) => name.slice(PREFIX.length))];
}

/** Gives a way to release the lock, or nothing if it is taken. On plain HTTP there are none, and all succeed. */
function lock(id: string): Promise<(() => void) | undefined> {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(() => {});
    navigator.locks
      .request(PREFIX + id, { ifAvailable: true }, (lock) =>
        lock ? new Promise<void>((release) => resolve(release)) : resolve(undefined),
      )
      .catch(() => resolve(undefined));
  });
}
