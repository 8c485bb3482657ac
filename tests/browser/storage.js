// The app's IndexedDB, from the outside.
import { expect } from "./fixtures.js";

/** Writes these records, then returns all. Bytes are given as `{ bytes: base64 }`. */
export function records(page, written = {}) {
  return page.evaluate(async (written) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const opening = indexedDB.open("glidery");
    opening.onupgradeneeded = () => opening.result.createObjectStore("boards");
    const database = await done(opening);
    const store = database.transaction("boards", "readwrite").objectStore("boards");
    const revive = (_, value) =>
      value?.bytes ? Uint8Array.from(atob(value.bytes), (c) => c.charCodeAt(0)) : value;
    for (const [key, value] of Object.entries(JSON.parse(written, revive))) store.put(value, key);
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    database.close();
    const plain = (_, value) =>
      value instanceof Uint8Array ? { bytes: btoa(String.fromCharCode(...value)) } : value;
    return JSON.parse(JSON.stringify(Object.fromEntries(keys.map((key, at) => [key, values[at]])), plain));
  }, JSON.stringify(written));
}

/** Waits until a stored card has these parts. */
export async function expectStored(page, parts) {
  await expect
    .poll(async () => Object.values(await records(page)))
    .toContainEqual(expect.objectContaining(parts));
}

export function withSummary(parts) {
  return { summary: expect.objectContaining(parts) };
}
