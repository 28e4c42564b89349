// The games' logs, in IndexedDB. `pocket/browser.py` describes these functions.

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {IDBDatabase | undefined} */
let database;

function connect() {
  const opening = indexedDB.open("celebrities", 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("entries");
    opening.result.createObjectStore("games", { keyPath: "code" });
  };
  return result(opening);
}

/**
 * Resolves once the work is on the disk.
 * @template T @param {IDBTransactionMode} mode @param {(entries: IDBObjectStore, games: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  try {
    database ??= await connect();
    const transaction = database.transaction(["entries", "games"], mode, { durability: "strict" });
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("The write was abandoned"));
    });
    const working = work(transaction.objectStore("entries"), transaction.objectStore("games"));
    return (await Promise.all([working, committed]))[0];
  } catch (error) {
    // A phone may close the connection behind a page that is out of sight, so the next try makes a new one.
    database?.close();
    database = undefined;
    throw error;
  }
}

/** @param {string} code @param {number} after */
const entriesOf = (code, after) => IDBKeyRange.bound([code, after + 1], [code, Infinity]);

export const log = {
  /** @param {string} code @param {number} sequence @param {string} entry */
  append: (code, sequence, entry) =>
    transact("readwrite", async (entries, games) => {
      const now = Date.now() / 1000;
      const game = (await result(games.get(code))) ?? { code, opened: now, length: 0 };
      if (sequence !== game.length + 1) return false;
      entries.add(entry, [code, sequence]);
      games.put({ ...game, length: sequence, changed: now });
      return true;
    }),

  /** @param {string} code @param {number} after */
  read: (code, after) =>
    transact("readonly", async (entries) =>
      JSON.stringify(await result(entries.getAll(entriesOf(code, after)))),
    ),

  /** @param {string} code */
  erase: (code) =>
    transact("readwrite", async (entries, games) => {
      entries.delete(entriesOf(code, 0));
      games.delete(code);
    }),

  games: () => transact("readonly", async (_, games) => JSON.stringify(await result(games.getAll()))),
};
