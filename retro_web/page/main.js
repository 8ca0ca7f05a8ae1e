// The page: it follows its address, keeps the worker going, and passes things between the two.
import { byId } from "./dom.js";
import { Editor } from "./editor.js";
import { download, listenForFiles, packed } from "./files.js";
import { listen, offerKeyboard } from "./input.js";
import { clearOutput, dismiss, print, say, showProgress } from "./notices.js";
import { isolate, keepCopy } from "./offline.js";
import { canBlock, Python } from "./python.js";
import { paint, rest } from "./scene.js";
import * as sound from "./sound.js";
import * as store from "./store.js";
import { browserLanguage, isLanguage, speak, text } from "./texts.js";

const MEGABYTE = 1 << 20;
const ANSWER_MS = 800; // a worker that takes longer to change program is caught in a loop
const FOR_EVERY_PROGRAM = ["lang", "speed", "monitor", "scanlines", "aspect", "mute", "no-flash", "text-size"];

/** @type {Python | null} */
let python = null;
/** @type {((report: object) => void)[]} */
const awaitingReport = [];
/** What was last asked of the worker. `fallback` is where to go if it fails before it shows. */
let run = { number: 0, started: false, shown: false, fallback: /** @type {(() => void) | null} */ (null) };
let answering = false, ranPython = false, copying = false, storageWarned = false;

const address = () => new URLSearchParams(location.search);
const mode = () => (address().get("program") === "python" ? "python" : address().has("command") ? "command" : "game");
const editor = new Editor(keep, () => start());

// The worker

function stop() {
  python?.stop();
  python = null;
  answering = ranPython = false;
  [0, 1, 2].forEach(sound.hush);
  showProgress(null);
}

function launch() {
  stop();
  showProgress(text("loading"), 0);
  python = new Python(onMessage);
  python.send({ type: "restore", files: [...store.files.values()].filter(isTheWorkers) });
  return python;
}

/** @param {store.KeptFile} file */
const isTheWorkers = ([name]) => !name.startsWith("listings/");

/** Run what the address asks for. @param {(() => void) | null} fallback */
function start(fallback = null) {
  const number = run.number + 1, isPython = mode() === "python";
  run = { number, started: false, shown: false, fallback };
  clearOutput();
  if (mode() === "command") print(`$ python -m ${address().get("program")} ${address().get("command")}`, "typed");
  const request = {
    type: "start",
    number,
    query: location.search.slice(1),
    fragment: location.hash.slice(1),
    language: browserLanguage(),
    reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    game: history.state?.game ?? null,
    file: Boolean(history.state?.file),
    ...(isPython ? editor.listing : {}),
  };
  // A listing may have changed anything in its Python, so no game comes after one.
  const worker = python && (isPython || !ranPython) ? python : launch();
  worker.send(request);
  if (answering) {
    setTimeout(() => {
      if (run.number !== number || run.started || python !== worker) return;
      stop();
      start(fallback);
    }, ANSWER_MS);
  }
  ranPython = isPython;
  if (awaitingReport.length) worker.send({ type: "report" });
  byId("screen").focus({ preventScroll: !isPython }); // on a phone it is below the editor
}

/** @param {any} message */
function onMessage(message) {
  switch (message.type) {
    case "progress":
      return message.share < 1 ? showProgress(text("loading"), message.share) : showProgress(text("starting"));
    case "ready":
      answering = true;
      if (mode() === "python") copyOnce();
      return showProgress(null);
    case "started":
      run.started = message.number === run.number;
      return showProgress(mode() === "command" ? text("working") : null);
    case "keep":
      return onKeep(message);
    case "download":
      return download(message.name, Uint8Array.from(atob(message.data), (c) => c.charCodeAt(0)));
    case "hush":
      return sound.hush(message.channel);
    case "undownloaded":
    case "crashed":
      console.error(message.text ?? message.type);
      stop();
      return say(text(message.type), { retry: () => (message.type === "crashed" ? again() : location.reload()) });
    case "refused":
      return say(message.text);
    case "link":
      return share(message.query);
    case "pick":
      return byId("picker").click();
    case "visit":
      return location.assign(message.address);
    case "opened":
      return onOpened(message.program);
    default:
      if (run.started) onRunMessage(message);
  }
}

/** What counts only if it comes from the run last asked for. @param {any} message */
function onRunMessage(message) {
  switch (message.type) {
    case "scene":
      return onScene(message.changes);
    case "sound":
      return sound.play(message);
    case "output":
      return print(message.text, message.error ? "error" : "");
    case "report":
      return awaitingReport.splice(0).forEach((resolve) => resolve(message.report));
    case "ended":
      return onEnded();
    case "failed":
      showProgress(null);
      if (run.shown || mode() !== "game" || !location.search) return say(message.text, { retry: again });
      if (run.fallback) run.fallback();
      else go("", { replace: true });
      return say(message.text);
  }
}

function again() {
  dismiss();
  start();
}

/** @param {Partial<Scene>} changes */
function onScene(changes) {
  const scene = paint(changes);
  offerKeyboard(scene.typing || mode() === "python");
  if (changes.tools) byId("more").hidden = !changes.tools.length;
  // The menu opens a game, and a game returns to it, by itself: the address follows them.
  if (changes.program && run.shown && mode() === "game" && !address().has("kiosk")) {
    history.pushState({}, "", `?${linkTo(scene.program === "menu" ? "" : `program=${scene.program}`)}`);
  }
  run.shown = true;
  copyOnce();
}

function onEnded() {
  showProgress(null);
  copyOnce();
  if (mode() === "python") rest(text("stopped"));
  else if (mode() === "game" && !address().has("until")) go("");
}

function copyOnce() {
  if (!copying) setTimeout(keepCopy, 1000);
  copying = true;
}

// The address

/** A query, with the flags of the present one that suit any program. @param {string} query */
function linkTo(query) {
  const link = new URLSearchParams(query);
  for (const [name, value] of address()) if (FOR_EVERY_PROGRAM.includes(name)) link.set(name, value);
  return link;
}

/** @param {string} query @param {{replace?: boolean, state?: object, fallback?: () => void}} how */
function go(query, { replace = false, state = {}, fallback } = {}) {
  const link = String(replace && !query ? "" : linkTo(query));
  history[replace ? "replaceState" : "pushState"](state, "", link ? `?${link}` : location.pathname);
  follow(fallback);
}

/** @param {() => void} [fallback] */
function follow(fallback) {
  document.body.dataset.mode = mode();
  document.body.classList.toggle("kiosk", address().has("kiosk"));
  byId("editor").hidden = mode() !== "python";
  rest("");
  if (mode() !== "python") return start(fallback);
  const example = address().get("example");
  if (!editor.open(example)) say(text("noExample"));
  else if (example) return start(); // only what the site itself carries runs unasked
  clearOutput();
  stopListing(text("pressRun"));
}

/** Stop at once, whatever the listing is doing, and have a fresh Python ready. @param {string} why */
function stopListing(why) {
  run.number++;
  run.started = false;
  launch();
  rest(why);
}

// What is kept, opened and shared

/** @param {string} name @param {string | null} content */
function keep(name, content) {
  if (store.keep(name, content) || storageWarned) return;
  storageWarned = true;
  say(text("noStorage"));
}

/** @param {{name: string, text: string | null, inHand: boolean}} file */
function onKeep({ name, text: content, inHand }) {
  keep(name, content);
  if (run.started && inHand) history.replaceState({ game: name }, "");
}

/** @param {File[]} files */
async function openFiles(files) {
  dismiss();
  const listing = files.find(({ name }) => /\.py$/i.test(name));
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (size > (listing ? 1 : 32) * MEGABYTE) return say(text("tooLarge"));
  try {
    if (listing) {
      editor.add(listing.name, await listing.text());
      return go("program=python");
    }
    const request = { type: "files", files: await Promise.all(files.map(packed)) };
    (python && mode() === "game" ? python : launch()).send(request);
  } catch {
    say(text("unreadable"));
  }
}

/** @param {string | null} program none for a font, which serves whatever is running */
function onOpened(program) {
  const state = history.state, query = location.search;
  const fallback = () => {
    history.replaceState(state, "", query || location.pathname);
    follow();
  };
  if (program) go(`program=${program}`, { state: { file: true }, fallback });
  else if (mode() === "game") start();
}

/** @param {string} query */
async function share(query) {
  const url = new URL(`index.html${query && "?"}${query}`, location.href).href;
  say(text("link"), { url });
  await navigator.clipboard?.writeText(url).then(() => say(text("copied"), { url }), () => {});
}

// The start

function wire() {
  let lastKey = "";
  listen((type, ...values) => {
    // A listing may hold its worker so fast that no key reaches it, so only the page can stop it.
    if (type === "KeyDown" && mode() === "python") {
      const twice = values[0] === "Escape" && lastKey === "Escape";
      lastKey = twice ? "" : String(values[0]);
      if (twice) return stopListing(text("stopped"));
    }
    if (run.started) python?.send({ type, values });
  });
  listenForFiles(openFiles);
  addEventListener("popstate", () => follow());
  for (const [id, query] of [["home", ""], ["python", "program=python"]]) {
    byId(id).onclick = (event) => {
      event.preventDefault();
      dismiss();
      go(query);
    };
  }
  byId("stop").onclick = () => stopListing(text("stopped"));
  byId("share").onclick = () => {
    if (mode() === "python") say(text("noPythonInLinks"));
    else if (mode() === "command" || !python) share(location.search.slice(1));
    else python.send({ type: "share" });
  };
  const showTools = (/** @type {boolean} */ shown) => {
    byId("tools").hidden = !shown;
    byId("more").setAttribute("aria-expanded", String(shown));
  };
  byId("more").onclick = ({ detail }) => {
    showTools(byId("tools").hidden);
    if (detail) byId("screen").focus({ preventScroll: true });
  };
  byId("machine").addEventListener("click", () => showTools(false));
  addEventListener("click", () => {
    if (address().has("kiosk")) document.documentElement.requestFullscreen?.().catch(() => {});
  });
}

function firstLanguage() {
  const remembered = /"language": "(\w+)"/.exec(store.files.get("settings.json")?.[1] ?? "")?.[1];
  return [address().get("lang"), remembered].find(isLanguage) ?? browserLanguage();
}

/** The first reload under the service worker isolates the page, which costs it its history's state. */
function carryStateOverReloads() {
  const key = `retro-listings state ${location.pathname}`;
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  /** @param {() => void} use */
  const ifAllowed = (use) => {
    try {
      use();
    } catch {
      // Without storage there is no kept game to go on with.
    }
  };
  addEventListener("pagehide", () => ifAllowed(() => sessionStorage.setItem(key, JSON.stringify(history.state))));
  if (visit?.type === "reload" && !history.state) {
    ifAllowed(() => history.replaceState(JSON.parse(sessionStorage.getItem(key) ?? "null"), ""));
  }
}

/** @returns {Promise<object>} */
function report() {
  return new Promise((resolve) => {
    awaitingReport.push(resolve);
    python?.send({ type: "report" });
  });
}

Object.assign(window, { retro: { report } });
store.open((file) => isTheWorkers(file) && python?.send({ type: "restore", files: [file] }));
speak(firstLanguage());
carryStateOverReloads();
if (canBlock()) {
  history.replaceState({ ...history.state, isolating: false }, "");
  wire();
  follow();
} else if (!(await isolate())) {
  showProgress(null);
  say(text(isSecureContext ? "unable" : "insecure"));
}
