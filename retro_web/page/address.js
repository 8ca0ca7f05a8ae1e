// The address bar and the history's entry. They follow the place that the worker reports.
import facts from "./facts.js";

const BUILD = new URL(".", import.meta.url).pathname;
const LATEST = `retro-listings state ${location.pathname}`;
// Safari allows a hundred changes of the address in thirty seconds.
const BURST = 30, MS_PER_CHANGE = 500;

/**
 * @typedef {object} State
 * @property {any} [place]
 * @property {string} [build] that wrote the place
 * @property {string} [files] the key of the open files, in opened.js
 * @property {string} [listing] the path of the Python listing in the editor
 * @property {boolean} [isolating] the page is reloading under the service worker
 * @property {string} [game] an earlier release's: the name of the kept file in hand
 */

/** The present entry. The browser's own copy of it may be half a second behind. */
let url = new URL(location.href), state = /** @type {State} */ (history.state ?? {});
let busyUntil = 0, delayed = 0;

export const parameters = () => url.searchParams;
export const entry = () => ({ url: url.href, state });

export function mode() {
  if (parameters().get("program") === "python") return "python";
  return parameters().has("command") ? "command" : "game";
}

export function isKiosk(of = url) {
  const value = of.searchParams.get("kiosk");
  return value !== null && !/^(0|false|no|off)$/i.test(value) && !of.searchParams.get("program");
}

/** What the worker needs of the entry. A place's details suit only the build that wrote them. */
export function request() {
  const place = state.place && state.build !== BUILD ? { ...state.place, details: {}, trail: [] } : state.place;
  return { query: url.search.slice(1), fragment: url.hash.slice(1), place: place ?? null, game: state.game ?? null };
}

/** @param {string} query with its fragment, if it has one */
export function urlOf(query) {
  return new URL(query ? `${location.pathname}?${query}` : location.pathname, location.href).href;
}

/** The same address, with the person's own settings as they are now. @param {string} other */
export function withOwnSettings(other) {
  const link = new URL(other);
  for (const name of facts.personal) {
    const value = parameters().get(name);
    if (value === null) link.searchParams.delete(name);
    else link.searchParams.set(name, value);
  }
  return link.href;
}

/** @param {string} address @param {State} newState */
export function replace(address, newState) {
  take(address, newState);
  const wait = busyUntil - BURST * MS_PER_CHANGE - performance.now();
  if (wait <= 0) flush();
  else delayed ||= setTimeout(flush, wait);
}

/** @param {string} address @param {State} newState */
export function push(address, newState) {
  if (delayed) flush();
  take(address, newState);
  history.pushState(stored(), "", url);
}

/** Change some of the state. @param {State} changes */
export function note(changes) {
  take(url.href, { ...state, ...changes });
  flush();
}

/** @param {string} address @param {any} place @param {boolean} isAnotherProgram */
export function followPlace(address, place, isAnotherProgram) {
  if (isAnotherProgram) push(urlOf(address), { place, build: BUILD });
  else replace(urlOf(address), { place, build: BUILD, files: state.files });
}

const stored = () => ({ version: 1, ...state });

function flush() {
  clearTimeout(delayed);
  delayed = 0;
  busyUntil = Math.max(busyUntil, performance.now()) + MS_PER_CHANGE;
  history.replaceState(stored(), "", url);
}

/** @param {string} address @param {State} newState */
function take(address, newState) {
  [url, state] = [new URL(address), newState];
  try {
    sessionStorage.setItem(LATEST, JSON.stringify({ version: 1, url: url.href, state }));
  } catch {
    // The history's own copy will do.
  }
}

/** After Back or Forward. A kiosk's visitor is sent straight back. @param {() => void} onArrival */
export function listenToHistory(onArrival) {
  addEventListener("popstate", () => {
    clearTimeout(delayed);
    delayed = 0;
    if (isKiosk()) return returnToKiosk();
    // An address that was typed is taken as it is.
    replace(history.state ? withOwnSettings(location.href) : location.href, history.state ?? {});
    onArrival();
  });
  // A page that the browser has put to sleep may have missed a new release, or a kiosk's start.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    if (!resumeKiosk()) take(url.href, state);
    location.reload();
  });
}

const pushGuard = () => history.pushState({ version: 1, guard: true }, "", url);

/** Back leads from the kiosk's second entry to its first, and from there forward again. */
export function guardKiosk() {
  if (!history.state?.guard) pushGuard();
}

function returnToKiosk() {
  if (location.href !== url.href) pushGuard();
  else if (!history.state?.guard) history.forward();
}

/** @returns {{url?: string, state?: State} & State} */
function latest() {
  try {
    return JSON.parse(sessionStorage.getItem(LATEST) ?? "null") ?? {};
  } catch {
    return {};
  }
}

/** If this tab is a kiosk, whichever of its entries this is. */
function resumeKiosk() {
  const last = latest().url;
  if (!last || !isKiosk(new URL(last))) return false;
  take(last, {});
  flush();
  return true;
}

/** A reload takes this tab's latest entry: the history's copy may be late, or lost to isolation. */
export function open() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const last = latest();
  if (visit?.type === "back_forward" && resumeKiosk()) return;
  if (visit?.type !== "reload") take(url.href, state);
  else if (last.url) take(last.url, last.state ?? {});
  else take(url.href, history.state ?? last); // an earlier release kept the state alone
  if (facts.isAnExhibition && asksForNothing()) parameters().set("kiosk", "");
  if (url.href !== location.href) flush();
}

function asksForNothing() {
  return !url.hash && !["kiosk", "program", "lesson", "basic"].some((name) => parameters().has(name));
}
