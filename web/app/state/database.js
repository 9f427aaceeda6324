// Texts that are too long for localStorage, in IndexedDB.

const TABLE = "texts";

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("portalchess");
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Each transaction has its own connection, since WebKit closes those of a hidden tab.
 * @param {IDBTransactionMode} mode
 * @param {(table: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<string | undefined>} Settles once the change is on disk.
 */
async function transact(mode, ask) {
  const database = await openDatabase();
  const transaction = database.transaction(TABLE, mode);
  const request = ask(transaction.objectStore(TABLE));
  // The connection closes once the transaction has ended.
  database.close();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @type {typeof transact} A connection can also be lost while it is in use. */
const transactOrRetry = (mode, ask) => transact(mode, ask).catch(() => transact(mode, ask));

/** @param {string} key */
export const getLong = (key) => transactOrRetry("readonly", (table) => table.get(key));

/** @type {(key: string, text: string) => Promise<unknown>} */
export const putLong = (key, text) => transact("readwrite", (table) => table.put(text, key));

/** @param {string} key */
export const deleteLong = (key) => transact("readwrite", (table) => table.delete(key));
