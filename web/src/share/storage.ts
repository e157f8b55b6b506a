// What is kept on this device: the link to the latest work, and the user's own files.
// Copies of the site on one origin each keep their own.

import type { SourceFile } from "../state/types";

const NAME = `shortleaf ${new URL(".", document.baseURI).pathname}`;
const FILES = "files";
/** Enough for Back, and for a few tabs. */
const MOST_KEPT = 10;

/** Browsers can be set to refuse all storage, and the page then works without it. */
function ifAllowed<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}

export const latestLink = () => ifAllowed(() => localStorage.getItem(NAME));

export function keepLink(link: string): void {
  ifAllowed(() => (link ? localStorage.setItem(NAME, link) : localStorage.removeItem(NAME)));
}

/** Ids sort by age. */
export const newId = () => `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))}`;

export async function keepFiles(id: string, files: SourceFile[]): Promise<void> {
  await transact("readwrite", (store) => {
    const keys = store.getAllKeys();
    keys.onsuccess = () => {
      for (const old of keys.result.slice(0, 1 - MOST_KEPT)) store.delete(old);
      store.put(files, id);
    };
    return keys;
  });
}

export const keptFiles = (id: string) =>
  transact<SourceFile[] | undefined>("readonly", (store) => store.get(id));

export async function clearStorage(): Promise<void> {
  keepLink("");
  await transact("readwrite", (store) => store.clear());
}

let database: Promise<IDBDatabase> | undefined;

async function transact<T>(
  mode: IDBTransactionMode,
  act: (store: IDBObjectStore) => IDBRequest<T>,
): Promise<T> {
  database ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const transaction = (await database).transaction(FILES, mode);
  const request = act(transaction.objectStore(FILES));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}
