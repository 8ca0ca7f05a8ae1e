// The service worker: an offline copy of the site and, where it is needed, an isolated page.

/** @returns {Promise<ServiceWorkerRegistration | undefined>} */
async function registered() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
    return await navigator.serviceWorker.ready;
  } catch {
    return undefined; // plain http, or a private window
  }
}

export async function keepCopy() {
  const registration = await registered();
  if (!registration) return;
  const ask = () => registration.active?.postMessage("keep");
  navigator.serviceWorker.onmessage = () => (document.body.dataset.offline = "ready");
  navigator.serviceWorker.oncontrollerchange = ask;
  ask();
}

/** Reload under the service worker, once only. Returns whether the page is reloading. */
export async function isolate() {
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, 10000));
  const tried = history.state?.isolating;
  const reloads = !tried && Boolean(await Promise.race([registered(), tooLate]));
  history.replaceState({ ...history.state, isolating: reloads }, "");
  if (reloads) location.reload();
  return reloads;
}
