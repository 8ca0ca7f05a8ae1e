// The browser's copy of the data folder: an item of localStorage for each file, so that two tabs
// never write over each other. Its value is {"version": 1, "time": milliseconds, "text": ...}.

const PREFIX = `retro-listings ${new URL(".", location.href).pathname} `;

/** @typedef {[name: string, text: string | null, time: number]} KeptFile */

/** All the files. It outlives the worker, even where the browser refuses to store anything. */
export const files = /** @type {Map<string, KeptFile>} */ (new Map());

/** @param {string} key @param {string | null} value @returns {KeptFile | null} */
function take(key, value) {
  const name = key.slice(PREFIX.length);
  if (!key.startsWith(PREFIX) || /(^|\/)\.*(\/|$)/.test(name)) return null;
  let item = { text: null, time: 0 };
  try {
    item = JSON.parse(value ?? "null") ?? item;
  } catch {
    return null;
  }
  /** @type {KeptFile} */
  const file = [name, typeof item.text === "string" ? item.text : null, Number(item.time) || 0];
  if (file[1] === null) files.delete(name);
  else files.set(name, file);
  return file;
}

/** @param {(file: KeptFile) => void} onChange for what another tab writes */
export function open(onChange) {
  addEventListener("storage", ({ key, newValue }) => {
    const file = key && take(key, newValue);
    if (file) onChange(file);
  });
  try {
    for (const key of Object.keys(localStorage)) take(key, localStorage.getItem(key));
  } catch {
    // Forbidden storage is said when there is first something to keep.
  }
}

let lastTime = 0;

/** Safari deletes a site's storage after a week without a visit, unless it is asked not to.
 * Firefox deletes none, and would put a question to the pupil. */
function askToPersist() {
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
}

/** Returns whether the browser took it. @param {string} name @param {string | null} text */
export function keep(name, text) {
  if (!lastTime) askToPersist();
  lastTime = Math.max(Date.now(), lastTime + 1);
  const value = text === null ? null : JSON.stringify({ version: 1, time: lastTime, text });
  take(PREFIX + name, value);
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, value);
    return true;
  } catch {
    return false;
  }
}
