// What the page itself has to say: an alert, its progress, and what a command or a listing prints.
import { byId, make } from "./dom.js";
import { text } from "./texts.js";

const MOST_LINES = 2000, MOST_CHARACTERS = 200000; // of the output: the last ones stay
const alert = byId("alert"), link = byId("alert-link", HTMLInputElement), output = byId("output");

byId("dismiss").onclick = dismiss;
link.onfocus = () => link.select();

/** @param {string} words @param {{retry?: () => void, label?: string, url?: string}} extras */
export function say(words, { retry, label, url } = {}) {
  byId("alert-text").textContent = words.replace(/^\p{Ll}+(?= )/u, (word) => word[0].toUpperCase() + word.slice(1));
  byId("retry").hidden = !retry;
  byId("retry").textContent = label ?? text("retry");
  byId("retry").onclick = retry ?? null;
  link.hidden = !url;
  link.value = url ?? "";
  alert.classList.toggle("link", Boolean(url || label));
  alert.hidden = false;
}

/** A link on show follows its place. @param {string} url */
export function updateLink(url) {
  if (!alert.hidden && !link.hidden && link.value !== url) say(text("link"), { url });
}

export function dismissLink() {
  if (!link.hidden) dismiss();
}

export function dismiss() {
  if (alert.contains(document.activeElement)) byId("screen").focus({ preventScroll: true });
  alert.hidden = true;
}

/** @param {string | null} words @param {number} [share] without one, the bar only moves */
export function showProgress(words, share) {
  const progress = byId("progress", HTMLProgressElement);
  byId("loading").hidden = words === null;
  byId("loading-text").textContent = words;
  if (share === undefined) progress.removeAttribute("value");
  else progress.value = share;
}

/** What has been printed, in runs of one kind. @type {{kind: string, words: string}[]} */
let printed = [];
let painting = 0;

/** A loop may print faster than a page can paint. @param {string} words @param {string} kind */
export function print(words, kind = "") {
  const last = printed.at(-1);
  if (last?.kind === kind) last.words += words;
  else printed.push({ kind, words });
  painting ||= setTimeout(paintOutput, 100);
}

function dropFirstLines() {
  let lines = MOST_LINES, characters = MOST_CHARACTERS;
  const kept = [];
  for (const { kind, words } of printed.reverse()) {
    const last = words.slice(-characters).split("\n").slice(-lines - 1);
    kept.push({ kind, words: last.join("\n") });
    lines -= last.length - 1;
    characters -= words.length;
    if (lines <= 0 || characters <= 0 || kept.length === MOST_LINES) break;
  }
  printed = kept.reverse();
}

function paintOutput() {
  clearTimeout(painting);
  painting = 0;
  dropFirstLines();
  output.replaceChildren(...printed.map(({ kind, words }) => make("span", { class: kind }, words)));
  output.hidden = !printed.length;
  output.scrollTop = output.scrollHeight;
}

/** Python's `input`, where there is no machine. @param {string} question @param {(line: string) => void} onAnswer */
export function ask(question, onAnswer) {
  const field = make("input", { id: "answer", "aria-label": question || text("answer"), autocomplete: "off" });
  print(question);
  paintOutput();
  output.append(field);
  field.focus();
  field.onkeydown = ({ key, isComposing }) => {
    if (key !== "Enter" || isComposing) return;
    print(`${field.value}\n`, "typed");
    onAnswer(field.value);
    paintOutput();
  };
}

/** The listing that asked has been stopped. */
export function withdrawQuestion() {
  document.getElementById("answer")?.remove();
}

export function clearOutput() {
  printed = [];
  paintOutput();
}
