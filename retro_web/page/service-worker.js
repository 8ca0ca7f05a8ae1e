// Keeps a copy of the site for use offline, and adds the headers that a static host does not send.
// The build fills in these three.
const BUILD = "{{build}}";
const FILES = ["{{files}}"];
const HEADERS = { blank: "{{headers}}" };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Other sites may share this origin, and its caches.
const PREFIX = `retro-listings ${SCOPE} `;
const PATIENCE_MS = 3000;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

/** @type {Promise<void> | null} */
let copying = null;

worker.addEventListener("message", (event) => event.waitUntil(serve(event)));

/** A page asks for the offline copy, and says which build it runs. @param {ExtendableMessageEvent} event */
async function serve({ source, data }) {
  try {
    await (copying ??= keepCopy().finally(() => (copying = null)));
  } catch {
    return source?.postMessage("failed");
  }
  await dropOlderCopies(data?.build);
  source?.postMessage("kept");
}

worker.addEventListener("fetch", (event) => {
  const name = event.request.url.split(/[?#]/)[0].slice(SCOPE.length) || "index.html";
  const inBuild = /^build-[0-9a-f]{12}\//.test(name);
  if (event.request.url.startsWith(SCOPE) && (inBuild || FILES.includes(name))) {
    event.respondWith(answer(event.request, SCOPE + name, inBuild).then(withHeaders));
  }
});

/** The page is the last file, so that no copy is used before it is whole. */
async function keepCopy() {
  const cache = await caches.open(PREFIX + BUILD);
  for (const name of FILES) {
    if (await cache.match(SCOPE + name)) continue;
    const response = await fetch(SCOPE + name, name.startsWith(BUILD) ? {} : { cache: "reload" });
    const ofThisBuild = name !== "index.html" || (await response.clone().text()).includes(BUILD);
    if (!response.ok || !ofThisBuild) throw new Error(name);
    await cache.put(SCOPE + name, response);
  }
}

/** The newest first. */
async function copies() {
  return (await caches.keys()).filter((key) => key.startsWith(PREFIX)).reverse();
}

/** A page may run an older build for days, and fetch its tables at any time. So those stay until
 * the only open page runs this one. @param {string | undefined} askersBuild */
async function dropOlderCopies(askersBuild) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (askersBuild !== BUILD || pages.filter(({ url }) => url.startsWith(SCOPE)).length > 1) return;
  for (const key of await copies()) if (key !== PREFIX + BUILD) await caches.delete(key);
}

/** @param {string} url */
async function newestCopy(url) {
  for (const cacheName of await copies()) {
    const copy = await caches.match(url, { cacheName });
    if (copy) return copy;
  }
  return undefined;
}

/**
 * A build's files never change. Any other comes from the network if that answers in time.
 * @param {Request} request @param {string} url @param {boolean} inBuild
 */
async function answer(request, url, inBuild) {
  const copy = await newestCopy(url).catch(() => undefined);
  // A new request: WebKit's own asks "if modified", and no worker starts from a relayed 304.
  const ask = () => fetch(request.url, { redirect: request.redirect, cache: inBuild ? "default" : "no-cache" });
  if (!copy) return ask();
  if (inBuild) return copy;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  const fresh = ask().then((response) => (response.status >= 400 ? copy : response));
  return Promise.race([fresh.catch(() => copy), late]);
}

/** @param {Response} response */
function withHeaders(response) {
  if (!response.status) return response; // a redirection, which cannot be read
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(HEADERS)) headers.set(name, value);
  return new Response(response.body, { status: response.status, headers });
}
