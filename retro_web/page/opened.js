// The files that the user has opened, kept so that a reload finds them. They may be too large for
// localStorage, so they are in IndexedDB: version 1 has one store, of lists of files by a dated key.

const NAME = `retro-listings ${new URL(".", location.href).pathname}`, STORE = "opened";
const FONTS = `${NAME} fonts`;
const MOST_KEPT = 12;

/** @typedef {{name: string, data: string, pixels: string}[]} Files */

/** Those of this page, which it has even where the browser stores nothing. */
const atHand = /** @type {Map<string, Files>} */ (new Map());

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransactionMode} access */
async function openStore(access) {
  const opening = indexedDB.open(NAME, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await result(opening), transaction = database.transaction(STORE, access);
  database.close(); // once the transaction is over
  return transaction.objectStore(STORE);
}

/** Returns their key. If they cannot be stored, the next reload says so. @param {Files} files */
export async function keep(files) {
  const key = new Date().toISOString();
  atHand.set(key, files);
  try {
    const store = await openStore("readwrite");
    for (const old of (await result(store.getAllKeys())).slice(0, 1 - MOST_KEPT)) store.delete(old);
    await result(store.put(files, key));
  } catch {
    // They are at hand all the same.
  }
  return key;
}

/** @param {string} key @returns {Promise<Files | null>} */
export async function get(key) {
  try {
    return atHand.get(key) ?? (await result((await openStore("readonly")).get(key))) ?? null;
  } catch {
    return null;
  }
}

/** The keys of this tab's fonts, which serve every program. @type {string[]} */
export const fonts = [];

/** @param {string} key */
export function addFont(key) {
  fonts.push(key);
  try {
    sessionStorage.setItem(FONTS, JSON.stringify(fonts));
  } catch {
    // It lasts until a reload.
  }
}

try {
  fonts.push(...JSON.parse(sessionStorage.getItem(FONTS) ?? "[]"));
} catch {
  // Storage is forbidden.
}
