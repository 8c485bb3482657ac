// The boards in IndexedDB. Each write is one transaction, so a tab that dies leaves the last whole save.
import { createStore, delMany, get, getMany, keys, set, setMany, type UseStore, update } from "idb-keyval";
import { is, parse } from "valibot";
import { gzip } from "../../api/gzip.js";
import { Card, Cells, type Files, Preferences, VERSION } from "./form.js";

const GZIP_FROM = 2 ** 16;
/** Of the boards that were saved as they went, this many with work in them stay, and as many without. */
const KEPT_OF_EACH = 30;

export type Contents = {
  /** The newest first. */
  cards: Card[];
  /** The ids of the records that were set aside. */
  aside: string[];
  /** The ids of those that cannot be read and are not yet set aside. */
  unreadable: string[];
};

let database: UseStore | undefined;

/** Opens it at first use, since that throws where storage is blocked. */
const store: UseStore = async (mode, work) => {
  database ??= createStore("glidery", "boards");
  return database(mode, work);
};

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join("");
}

export async function contents(): Promise<Contents> {
  const all = (await keys(store)).map(String);
  const idsUnder = (kind: string): string[] =>
    all.filter((key) => key.startsWith(`${kind}/`)).map((key) => key.slice(kind.length + 1));
  const aside = idsUnder("aside");
  const ids = idsUnder("card").filter((id) => !aside.includes(id));
  const records = await getMany<unknown>(
    ids.map((id) => `card/${id}`),
    store,
  );
  const cards = records.filter(
    (record, index): record is Card => is(Card, record) && record.id === ids[index],
  );
  const isUnreadable = (id: string, index: number): boolean =>
    records[index] !== undefined && !cards.some((card) => card.id === id);
  return { cards: cards.sort((a, b) => b.savedAt - a.savedAt), aside, unreadable: ids.filter(isUnreadable) };
}

/** It differs from what a tab remembers if another has written or deleted the record since. */
export async function savedAtOf(id: string): Promise<number | undefined> {
  return (await get<Card>(`card/${id}`, store))?.savedAt;
}

/** Throws if the record cannot be read. */
export async function filesOf(id: string): Promise<Files> {
  return parse(Cells, await get(`cells/${id}`, store));
}

/** Without files, those of the record stay. */
export async function put(card: Card, files?: Files): Promise<void> {
  const entries: [string, Card | Cells][] = [[`card/${card.id}`, card]];
  if (files) {
    const run = files.run && { ...files.run, anchors: await Promise.all(files.run.anchors.map(shrunk)) };
    entries.push([`cells/${card.id}`, { version: VERSION, file: await shrunk(files.file), run }]);
  }
  await setMany(entries, store);
}

async function shrunk(file: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = file as Uint8Array<ArrayBuffer>;
  const isGzipped = bytes[0] === 0x1f;
  return bytes.length < GZIP_FROM || isGzipped ? bytes : gzip(bytes);
}

export async function preferences(): Promise<Preferences | undefined> {
  const record = await get("preferences", store);
  return is(Preferences, record) ? record : undefined;
}

/** A preference that cannot be stored is not worth a word. */
export function prefer(change: Partial<Preferences>): void {
  update<Preferences>("preferences", (old) => ({ ...old, ...change, version: VERSION }), store).catch(
    () => {},
  );
}

/** The record stays as it is, for a person or a later release to read. Nothing restores or prunes it. */
export function setAside(id: string): Promise<void> {
  return set(`aside/${id}`, Date.now(), store);
}

/** The card and the cells, whatever they hold. */
export function rawRecord(id: string): Promise<unknown[]> {
  return getMany([`card/${id}`, `cells/${id}`], store);
}

export function takeBack(id: string): Promise<void> {
  return delMany([`aside/${id}`], store);
}

export function remove(...ids: string[]): Promise<void> {
  return delMany(
    ids.flatMap((id) => [`card/${id}`, `cells/${id}`, `aside/${id}`]),
    store,
  );
}

/** Removes the oldest of the boards that were saved as they went, except those that a tab has open. */
export async function prune(inUse: string[]): Promise<void> {
  const loose = (await contents()).cards.filter(
    ({ id, title }) => title === undefined && !inUse.includes(id),
  );
  const holdsWork = ({ edited, summary }: Card): boolean => edited && summary.population !== "0";
  const kinds = [loose.filter(holdsWork), loose.filter((card) => !holdsWork(card))];
  await remove(...kinds.flatMap((cards) => cards.slice(KEPT_OF_EACH)).map(({ id }) => id));
}
