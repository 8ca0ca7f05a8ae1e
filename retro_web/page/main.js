// The page: it follows its address, keeps the worker going, and passes things between the two.
import * as address from "./address.js";
import { mode } from "./address.js";
import { byId } from "./dom.js";
import { Editor } from "./editor.js";
import { download, listenForFiles, packed } from "./files.js";
import { listen, offerKeyboard } from "./input.js";
import * as notices from "./notices.js";
import { clearOutput, dismiss, print, say, showProgress } from "./notices.js";
import { isolate, keepCopy } from "./offline.js";
import * as opened from "./opened.js";
import { canBlock, Python } from "./python.js";
import { paint, rest } from "./scene.js";
import * as sound from "./sound.js";
import * as store from "./store.js";
import { browserLanguage, isLanguage, speak, text } from "./texts.js";
import { listenToTools, showTools } from "./tools.js";
import * as workbench from "./workbench.js";

const MEGABYTE = 1 << 20;
const ANSWER_MS = 800; // a worker that takes longer to change program is caught in a loop
const REST_MS = 1500; // a program that takes longer to want a key is in a demo, or in a loop

/** @type {Python | null} */
let python = null;
/** @type {((report: object) => void)[]} */
const awaitingReport = [];
/** What was last asked of the worker. `fallback` is where to go if it fails before it shows. */
let run = { number: 0, started: false, shown: false, program: "", fallback: /** @type {(() => void) | null} */ (null) };
let answering = false, ranPython = false, copying = false, storageWarned = false;
/** The files that the worker is looking at. @type {opened.Files} */
let offeredFiles = [];
/** What the person does while the program starts again in another font. @type {object[] | null} */
let heldInput = null;

const editor = new Editor(keep, () => start(), onListing);

// The worker

function stop() {
  python?.stop();
  python = null;
  answering = ranPython = false;
  [0, 1, 2].forEach(sound.hush);
  showProgress(null);
  notices.withdrawQuestion();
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
async function start(fallback = null) {
  const number = run.number + 1, isPython = mode() === "python", parameters = address.parameters();
  run = { number, started: false, shown: false, program: "", fallback };
  clearOutput();
  if (isPython) rest(text("running"));
  if (mode() === "command") print(`$ python -m ${parameters.get("program")} ${parameters.get("command")}\n`, "typed");
  const key = address.entry().state.files;
  const files = key ? await opened.get(key) : null;
  const fonts = opened.fonts.length ? await Promise.all(opened.fonts.map(opened.get)) : [];
  if (run.number !== number) return;
  const request = {
    type: "start",
    number,
    ...address.request(),
    language: browserLanguage(),
    reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    isTouched: matchMedia("(pointer: coarse)").matches,
    files,
    fonts: fonts.filter(Boolean),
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
      if (run.started) sendHeldInput();
      return showProgress(mode() === "command" ? text("working") : null);
    case "keep":
      return keep(message.name, message.text);
    case "download":
      return download(message.name, Uint8Array.from(atob(message.data), (c) => c.charCodeAt(0)));
    case "hush":
      return sound.hush(message.channel);
    case "undownloaded":
    case "crashed":
      console.error(message.text ?? message.type);
      workbench.showEditor(mode() === "python"); // nothing would keep what was typed in a workbench
      stop();
      return say(text(message.type), { retry: () => (message.type === "crashed" ? again() : location.reload()) });
    case "refused":
      return say(message.text);
    case "link":
      return share(message.query ?? address.request().query);
    case "pick":
      return byId("picker").click();
    case "go":
      return go(message.query);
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
    case "place":
      return onPlace(message);
    case "ask":
      return notices.ask(message.text, (line) => python?.send({ type: "answer", text: line }));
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
      if (run.shown || mode() !== "game" || !address.request().query) return say(message.text, { retry: again });
      if (run.fallback) run.fallback();
      else go("", { replace: true });
      return say(message.text);
  }
}

/** The screen stays as it is, so the person may well go on typing: no key must be lost. */
async function restartInPlace() {
  const number = run.number;
  heldInput ??= [];
  python?.send({ type: "KeyUp", values: [""] }); // or a key that is down now would repeat
  // A report comes once the program has taken every key, and has told the place that they led to.
  await Promise.race([report(), new Promise((resolve) => setTimeout(resolve, REST_MS))]);
  if (run.number === number) start();
}

function sendHeldInput() {
  for (const signal of heldInput ?? []) python?.send(signal);
  heldInput = null;
}

function again() {
  dismiss();
  start();
}

/** @param {Partial<Scene>} changes */
function onScene(changes) {
  const scene = paint(changes);
  if (mode() === "game") workbench.paint(scene, changes);
  offerKeyboard(scene.typing || mode() === "python");
  if (changes.tools) byId("more").hidden = !changes.tools.length;
  if (changes.dialog) showTools(false);
  run.shown = true;
  copyOnce();
}

/** The menu opens a game, and a game returns to it, by itself: each gets an entry of the history.
 * So does a lesson, whose place is the menu's.
 * @param {{place: {program: string, flags: {lesson?: string}}, address: string, link: string}} message */
function onPlace({ place, address: query, link }) {
  const program = place.flags.lesson ? "lesson" : place.program;
  const isAnotherProgram = Boolean(run.program) && program !== run.program;
  document.body.dataset.program = run.program = program;
  address.followPlace(query, place, isAnotherProgram);
  if (isAnotherProgram) notices.dismissLink();
  else notices.updateLink(linkTo(link));
}

function onEnded() {
  showProgress(null);
  copyOnce();
  if (mode() === "python") rest(text("stopped"));
  else if (mode() === "game" && !address.parameters().has("until")) go("");
}

function copyOnce() {
  if (!copying) setTimeout(keepCopy, 1000);
  copying = true;
}

// The address

/** @param {string} query @param {{replace?: boolean, state?: address.State, fallback?: () => void}} how */
function go(query, { replace = false, state = {}, fallback } = {}) {
  const url = address.urlOf(query);
  if (replace) address.replace(url, state);
  else address.push(address.withOwnSettings(url), state);
  follow(fallback);
}

/** @param {() => void} [fallback] */
function follow(fallback) {
  heldInput = null; // it was meant for the screen that is being left
  document.body.dataset.mode = mode();
  document.body.dataset.program = "";
  document.body.classList.toggle("kiosk", address.isKiosk());
  if (address.isKiosk()) address.guardKiosk();
  workbench.showEditor(mode() === "python");
  notices.dismissLink();
  rest("");
  if (mode() === "python") openEditor();
  else start(fallback);
}

/** The listing that was in hand, or else the link's example, or else the latest. */
function openEditor() {
  const inHand = address.entry().state.listing, example = address.parameters().get("example");
  const wasInHand = inHand !== undefined && editor.has(inHand);
  const examplePath = example === null ? null : `examples/${example}`;
  const path = wasInHand ? inHand : examplePath;
  if (path !== null && editor.has(path)) {
    editor.choose(path);
    if (example && path === examplePath) return runExample(example, !wasInHand);
  } else {
    editor.openLatest();
    if (path !== null) say(text("noExample"));
  }
  clearOutput();
  stopListing(text("pressRun"));
}

/** Only what the site itself carries runs unasked. @param {string} example @param {boolean} byALink */
function runExample(example, byALink) {
  const mine = byALink && editor.changedCopyOf(example);
  if (mine) {
    const openMine = () => {
      dismiss();
      editor.choose(mine);
      stopListing(text("pressRun"));
    };
    say(text("changedExample"), { retry: openMine, label: text("openMine") });
  }
  start();
}

/** The address names an example only for as long as that is what the editor shows. @param {string} path */
function onListing(path) {
  if (mode() !== "python") return;
  const url = new URL(address.entry().url);
  if (path !== `examples/${url.searchParams.get("example")}`) url.searchParams.delete("example");
  address.replace(url.href, { listing: path });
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

/** @param {File[]} files */
async function openFiles(files) {
  if (address.isKiosk()) return python?.send({ type: "Dropped", values: [""] });
  dismiss();
  const listing = files.find(({ name }) => /\.py$/i.test(name));
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (size > (listing ? 1 : 32) * MEGABYTE) return say(text("tooLarge"));
  try {
    if (listing) {
      return go("program=python", { state: { listing: editor.add(listing.name, await listing.text()) } });
    }
    offeredFiles = await Promise.all(files.map(packed));
    (python && mode() === "game" ? python : launch()).send({ type: "files", files: offeredFiles });
  } catch {
    say(text("unreadable"));
  }
}

/** @param {string | null} program none for a font, which serves whatever is running */
async function onOpened(program) {
  const before = address.entry(), key = await opened.keep(offeredFiles);
  const fallback = () => {
    address.replace(before.url, before.state);
    follow();
  };
  if (program) return go(`program=${program}`, { state: { files: key }, fallback });
  opened.addFont(key);
  if (mode() === "game") restartInPlace();
}

/** @param {string} query */
const linkTo = (query) => new URL(`index.html${query && "?"}${query}`, location.href).href;

/** @param {string} query */
async function share(query) {
  const url = linkTo(query);
  say(text("link"), { url });
  await navigator.clipboard?.writeText(url).then(() => say(text("copied"), { url }), () => {});
}

// The start

function wire() {
  let lastKey = "";
  /** @type {Signal} */
  const signal = (type, ...values) => {
    // A listing may hold its worker so fast that no key reaches it, so only the page can stop it.
    if (type === "KeyDown" && mode() === "python") {
      const twice = values[0] === "Escape" && lastKey === "Escape";
      lastKey = twice ? "" : String(values[0]);
      if (twice) return stopListing(text("stopped"));
    }
    if (heldInput) heldInput.push({ type, values });
    else if (run.started) python?.send({ type, values });
  };
  listen(signal);
  workbench.listen(signal);
  listenForFiles(openFiles);
  listenToTools();
  address.listenToHistory(follow);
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
    else if (mode() === "command" || !python) share(address.request().query);
    else python.send({ type: "share" });
  };
  addEventListener("click", () => {
    if (address.isKiosk()) document.documentElement.requestFullscreen?.().catch(() => {});
  });
  // Either could lead a visitor to another page.
  for (const type of ["contextmenu", "drop"]) {
    addEventListener(type, (event) => address.isKiosk() && event.preventDefault());
  }
}

function firstLanguage() {
  const remembered = /"language": "(\w+)"/.exec(store.files.get("settings.json")?.[1] ?? "")?.[1];
  return [address.parameters().get("lang"), remembered].find(isLanguage) ?? browserLanguage();
}

/** @returns {Promise<object>} */
function report() {
  return new Promise((resolve) => {
    awaitingReport.push(resolve);
    python?.send({ type: "report" });
  });
}

store.open((file) => isTheWorkers(file) && python?.send({ type: "restore", files: [file] }));
address.open();
speak(firstLanguage());
if (canBlock()) {
  // Only here: a page that is about to reload would never answer.
  Object.assign(window, { retro: { report } });
  address.note({ isolating: false });
  wire();
  follow();
} else if (!(await isolate())) {
  showProgress(null);
  say(text(isSecureContext ? "unable" : "insecure"));
}
