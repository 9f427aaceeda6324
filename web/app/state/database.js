// Texts that are too long for localStorage, in IndexedDB.

const TABLE = "texts";

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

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
 * @param {IDBTransactionMode} mode
 * @param {(table: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<string | undefined>} Settles once the change is on disk.
 */
async function transact(mode, ask) {
  const database = await (opening ??= openDatabase());
  const transaction = database.transaction(TABLE, mode);
  const request = ask(transaction.objectStore(TABLE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {string} key */
export const getLong = (key) => transact("readonly", (table) => table.get(key));

/** @type {(key: string, text: string) => Promise<unknown>} */
export const putLong = (key, text) => transact("readwrite", (table) => table.put(text, key));

/** @param {string} key */
export const deleteLong = (key) => transact("readwrite", (table) => table.delete(key));
