// What the page itself has to say: an alert, its progress, and what a command or a listing prints.
import { byId, make } from "./dom.js";

const MOST_LINES = 2000;
const alert = byId("alert"), link = byId("alert-link", HTMLInputElement), output = byId("output");

byId("dismiss").onclick = dismiss;
link.onfocus = () => link.select();

/** @param {string} words @param {{retry?: () => void, url?: string}} extras */
export function say(words, { retry, url } = {}) {
  byId("alert-text").textContent = words.replace(/^\p{Ll}+(?= )/u, (word) => word[0].toUpperCase() + word.slice(1));
  byId("retry").hidden = !retry;
  byId("retry").onclick = retry ?? null;
  link.hidden = !url;
  link.value = url ?? "";
  alert.classList.toggle("link", Boolean(url));
  alert.hidden = false;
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

/** @type {HTMLElement[]} */
let unpainted = [];

/** A loop may print faster than a page can paint. @param {string} line @param {string} kind */
export function print(line, kind = "") {
  if (!unpainted.length) {
    setTimeout(() => {
      output.append(...unpainted.splice(0).slice(-MOST_LINES));
      while (output.childElementCount > MOST_LINES) output.firstElementChild?.remove();
      output.hidden = !output.childElementCount;
      output.scrollTop = output.scrollHeight;
    }, 50);
  }
  unpainted.push(make("span", { class: kind }, `${line}\n`));
}

export function clearOutput() {
  unpainted = [];
  output.replaceChildren();
  output.hidden = true;
}
