// The service worker: an offline copy of the site and, where it is needed, an isolated page.
import * as address from "./address.js";
import { byId } from "./dom.js";
import { text } from "./texts.js";

const BUILD = new URL(".", import.meta.url).pathname.split("/").at(-2);
const FIRST_WAIT_MS = 2000, LONGEST_WAIT_MS = 30000;
const WORDS = /** @type {const} */ ({
  copying: "offlineCopying", ready: "offlineReady", failed: "offlineFailed", impossible: "offlineImpossible",
});

let waitMs = FIRST_WAIT_MS, retry = 0;

/** @returns {Promise<ServiceWorkerRegistration | undefined>} */
async function registered() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
    return await navigator.serviceWorker.ready;
  } catch {
    return navigator.serviceWorker?.getRegistration().catch(() => undefined); // there is no network
  }
}

/** @param {keyof typeof WORDS} state */
function show(state) {
  Object.assign(byId("offline").dataset, { text: WORDS[state], state });
  byId("offline").textContent = text(WORDS[state]);
  if (state === "ready") document.body.dataset.offline = state;
}

function tryAgainLater() {
  show("failed");
  clearTimeout(retry);
  retry = setTimeout(ask, waitMs);
  waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS);
}

async function ask() {
  clearTimeout(retry);
  const worker = (await registered())?.active;
  if (!worker) return tryAgainLater();
  worker.postMessage({ build: BUILD });
  // The browser may end a service worker without a word.
  if (!document.body.dataset.offline) retry = setTimeout(ask, LONGEST_WAIT_MS);
}

export function keepCopy() {
  if (!navigator.serviceWorker) return show("impossible"); // plain http, or a private window
  show("copying");
  navigator.serviceWorker.onmessage = ({ data }) => {
    clearTimeout(retry);
    if (data === "kept") show("ready");
    else if (!document.body.dataset.offline) tryAgainLater();
    else retry = setTimeout(ask, LONGEST_WAIT_MS); // for a newer release: this one's copy is whole
  };
  navigator.serviceWorker.oncontrollerchange = ask;
  addEventListener("online", ask);
  ask();
}

/** Reload under the service worker, once only. Returns whether the page is reloading. */
export async function isolate() {
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, 10000));
  const tried = address.entry().state.isolating;
  const reloads = !tried && Boolean(await Promise.race([registered(), tooLate]));
  address.note({ isolating: reloads });
  if (reloads) location.reload();
  return reloads;
}
