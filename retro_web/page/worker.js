// Starts Pyodide, and lends its Python a way to talk to the page and to wait for it.
import facts from "./facts.js";
import { Mailbox } from "./mailbox.js";

/** @param {object} message */
const tell = (message) => self.postMessage(JSON.stringify(message));
/** @param {string} path */
const address = (path) => new URL(path, import.meta.url).href;

/** @type {string[]} */
const inbox = [];
let wake = () => {};
const yielding = new MessageChannel(); // a timer would take four milliseconds
yielding.port1.onmessage = () => wake();

/** Wait by returning to the event loop. @param {number} ms @returns {Promise<string>} */
function receive(ms) {
  return new Promise((resolve) => {
    const soon = ms < 1 || inbox.length;
    const timer = soon ? 0 : setTimeout(() => wake(), ms);
    wake = () => {
      wake = () => {};
      clearTimeout(timer);
      resolve(`[${inbox.splice(0).join()}]`);
    };
    if (soon) yielding.port2.postMessage(0);
  });
}

/** A table is asked for in the middle of a search, which cannot yield. @param {string} path */
function download(path) {
  const request = new XMLHttpRequest();
  request.open("GET", address(path), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}

// A listing that prints without end is held to this pace, or its messages would fill the memory.
const MS_PER_WRITE = 0.05, MS_PER_CHARACTER = 0.0005, BURST_MS = 200, LONGEST_WRITE = 200000;
let printingUntil = 0;

/** What Python prints goes at once, even half a line. @param {boolean} error */
function writer(error) {
  const decoder = new TextDecoder();
  return (/** @type {Uint8Array} */ bytes) => {
    const text = decoder.decode(bytes, { stream: true }).slice(-LONGEST_WRITE);
    tell({ type: "output", text, error });
    printingUntil = Math.max(printingUntil, performance.now() - BURST_MS);
    printingUntil += MS_PER_WRITE + text.length * MS_PER_CHARACTER;
    while (performance.now() < printingUntil);
    return bytes.length;
  };
}

/** Fetch all that the start needs at once, and count its bytes as they come. */
function startDownloads() {
  const total = Object.values(facts.downloads).reduce((a, b) => a + b);
  let done = 0;
  const bodies = Object.entries(facts.downloads).map(async ([name, size]) => {
    const response = await fetch(address(name));
    if (!response.ok || !response.body) throw new Error(name);
    const bytes = new Uint8Array(size), reader = response.body.getReader();
    let length = 0;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      bytes.set(piece.value, length);
      length += piece.value.length;
      done += piece.value.length;
      tell({ type: "progress", share: done / total });
    }
    if (length !== size) throw new Error(name);
    return bytes;
  });
  Promise.all(bodies).catch(() => tell({ type: "undownloaded" }));
  return new Map(Object.keys(facts.downloads).map((name, i) => [address(name), bodies[i]]));
}

/** @param {Mailbox | null} mailbox */
async function start(mailbox) {
  const downloads = startDownloads(), fromNetwork = self.fetch.bind(self);
  // Pyodide gets its files from those downloads, whatever type the server gave them.
  self.fetch = async (resource, options) => {
    const body = downloads.get(String(resource));
    const headers = { "Content-Type": "application/wasm" };
    return body ? new Response(await body, { headers }) : fromNetwork(resource, options);
  };
  const scripts = ["python/pyodide.js", "python/pyodide.asm.js"].map((name) => import(address(name)));
  const loaded = await Promise.all(scripts).catch(() => tell({ type: "undownloaded" }));
  if (!loaded) return;
  const pyodide = await loaded[0].loadPyodide({
    indexURL: address("python/"),
    createPyodideModule: loaded[1].default,
    env: { HOME: "/home/pyodide", XDG_DATA_HOME: "/data", PYTHONUNBUFFERED: "1" },
    stdin: () => null,
  });
  pyodide.setStdout({ write: writer(false) });
  pyodide.setStderr({ write: writer(true) });
  pyodide.FS.writeFile("/programs.zip", await downloads.get(address("python/programs.zip")));
  downloads.clear();
  pyodide.globals.set("bridge", {
    send: (/** @type {string} */ message) => self.postMessage(message),
    receive: mailbox
      ? (/** @type {number} */ ms) => mailbox.read(ms, () => tell({ type: "read" }))
      : receive,
    download,
  });
  await pyodide.runPythonAsync(`
import sys
sys.path.insert(0, "/programs.zip")
from retro_web.worker.main import Worker
Worker(bridge).serve()`);
}

self.onmessageerror = () => tell({ type: "crashed", text: "memory could not be shared" });
self.onmessage = ({ data }) => {
  if (typeof data === "string") {
    inbox.push(data);
    wake();
  } else {
    start(data.memory ? new Mailbox(data.memory) : null).catch((error) => {
      tell({ type: "crashed", text: String(error?.message ?? error) });
    });
  }
};
