// A Scene as HTML. The worker sends only the parts that have changed.
import { fitCard } from "./card.js";
import { byId, make, makeShape, refill } from "./dom.js";
import { frame, paintMarks, paintPicture } from "./screen.js";
import { speak, text } from "./texts.js";

const scene = /** @type {Scene} */ ({});
const SPOKEN_AFTER_MS = 400; // a screen reader should not hear every half-drawn screen
const FRENCH_SPACES = / (?=[:;?!»])|(?<=«) /g; // no line may break at one
let speaking = 0;

/** @param {Partial<Scene>} changes */
export function paint(changes) {
  Object.assign(scene, changes);
  if (changes.language) speak(scene.language);
  if (changes.title) document.title = byId("kiosk-title").textContent = scene.title;
  if (changes.bar || changes.title) paintBar();
  if (changes.tools) refill(byId("tools"), scene.tools.map(offer));
  if ("editor" in changes) fill(byId("editor-actions"), scene.editor?.actions ?? [], offer);
  if ("panel" in changes) paintPage(byId("panel"), scene.panel);
  if ("dialog" in changes) paintPage(byId("dialog"), scene.dialog);
  if ("guide" in changes) paintGuide(scene.guide);
  if (changes.look) document.documentElement.style.setProperty("--text", String(scene.look.text_size / 100));
  if ("pointing" in changes) byId("screen").dataset.pointing = scene.pointing;
  if ("is_a_show" in changes) document.body.classList.toggle("show", scene.is_a_show);
  if ("is_a_show" in changes || "panel" in changes || changes.look) fitCard();
  if ("close_up" in changes) frame(scene.close_up);
  if (changes.picture || changes.look) paintPicture(scene.picture, scene.look);
  if (changes.marks) paintMarks(scene.marks);
  if (changes.text) {
    speaking ||= setTimeout(() => {
      speaking = 0;
      byId("screen-text").textContent = scene.text.join("\n").trim();
    }, SPOKEN_AFTER_MS);
  }
  return scene;
}

/** What stands in the bar while no program does. @param {string} message */
export function rest(message) {
  scene.bar = { message, message_actions: [], actions: [] };
  paintBar();
  for (const id of ["panel", "dialog"]) paintPage(byId(id), null);
  paintGuide(null);
  refill(byId("tools"), []);
  paintMarks([]);
  frame(null);
}

function paintBar() {
  const message = byId("message"), words = scene.bar.message || scene.title || "";
  if (message.textContent !== words) message.textContent = words;
  message.classList.toggle("faint", !scene.bar.message);
  fill(byId("message-actions"), scene.bar.message_actions, offer);
  fill(byId("actions"), scene.bar.actions, offer);
}

/** @type {WeakMap<HTMLElement, string[]>} */
const made = new WeakMap();

/** Make again only the children whose data has changed: a button must outlast a press on it.
 * @template T @param {HTMLElement} parent @param {T[]} items @param {(item: T) => HTMLElement} maker */
function fill(parent, items, maker) {
  const keys = items.map((item) => JSON.stringify(item)), before = made.get(parent) ?? [];
  made.set(parent, keys);
  if (keys.length !== before.length) return refill(parent, items.map(maker));
  keys.forEach((key, i) => {
    if (key === before[i]) return;
    const old = parent.children[i], fresh = maker(items[i]);
    const command = old.contains(document.activeElement) && document.activeElement?.getAttribute("data-command");
    old.replaceWith(fresh);
    if (typeof command !== "string") return;
    const same = [fresh, ...fresh.querySelectorAll("button")].find((b) => b.dataset.command === command);
    (same ?? byId("screen", HTMLElement)).focus({ preventScroll: true });
  });
}

/** @param {Offer} action */
function offer({ label, buttons, how, aims }) {
  const element = buttons.length === 1 ? singleButton(label, buttons[0]) : group(label, buttons, how);
  element.classList.toggle("aims", aims);
  return element;
}

/** @param {string} label @param {Offer["buttons"][0]} button */
function singleButton(label, { cap, command }) {
  return make("button", { "data-command": command }, ...(cap ? [make("kbd", {}, cap), " "] : []), label);
}

/** @param {string} label @param {Offer["buttons"]} buttons @param {string} how */
function group(label, buttons, how) {
  const keys = buttons.map(({ cap, command }) =>
    make("button", { "data-command": command, "aria-label": `${label} ${cap}` }, make("kbd", {}, cap)));
  return make("span", { class: "group" }, ...(how ? [make("b", {}, how)] : keys), make("span", {}, label));
}

/** @param {HTMLElement} parent @param {Page | null} page */
function paintPage(parent, page) {
  parent.hidden = !page;
  parent.setAttribute("aria-label", page?.title ?? "");
  /** @type {(Block | {kind: "top", title: string, tabs: Row[]})[]} */
  const parts = page ? [{ kind: "top", title: page.title, tabs: page.tabs }, ...page.blocks] : [];
  fill(parent, parts, (part) => (part.kind === "top" ? top(part.title, part.tabs) : block(part)));
  parent.querySelector(".list [aria-current=true]")?.scrollIntoView({ block: "nearest" });
  const running = parent.querySelector(".listing [aria-current=true]");
  if (running instanceof HTMLElement) running.parentElement?.scrollTo(0, running.offsetTop - 80);
}

/** Another step is read from its top. @param {Page | null} page */
function paintGuide(page) {
  const guide = byId("guide"), isAnother = guide.getAttribute("aria-label") !== page?.title;
  document.body.classList.toggle("guided", Boolean(page));
  paintPage(guide, page);
  if (isAnother) guide.scrollTo(0, 0);
}

/** @param {string} title @param {Row[]} tabs */
function top(title, tabs) {
  if (!tabs.length) return make("h2", {}, title);
  const buttons = tabs.map(row);
  buttons.at(-1)?.setAttribute("aria-label", text("close"));
  return make("div", { class: "tabs" }, make("h2", { class: "unseen" }, title), ...buttons);
}

/** @param {Row} choice */
function row({ cells, command, chosen }) {
  const attributes = { "data-command": command, "aria-current": String(chosen) };
  return make("button", attributes, ...cells.flatMap((cell) => [make("span", {}, cell), " "]));
}

/** @param {Block} part @returns {HTMLElement} */
function block(part) {
  switch (part.kind) {
    case "heading":
      return make("h3", {}, part.text);
    case "text":
    case "note":
      return make("p", { class: part.kind }, part.text.replace(FRENCH_SPACES, "\u00a0"));
    case "actions":
      return make("div", { class: "actions" }, ...part.actions.map(offer));
    case "list":
      return make("div", { class: "list" }, ...part.rows.map(row));
    case "table": {
      const rows = part.rows.map((cells, y) =>
        make("tr", {}, ...cells.map((cell, x) => make(part.headed && !(x && y) ? "th" : "td", {}, cell))));
      const kind = part.rows.some((cells) => cells.length > 2) ? "grid" : "pairs";
      const classes = part.is_code ? `${kind} code` : kind;
      return make("table", { class: classes }, make("caption", {}, part.title), make("tbody", {}, ...rows));
    }
    case "trace":
      return make("div", { class: "trace", tabindex: "0" }, trace(part.calls));
    case "listing": {
      const lines = part.lines.map((line, i) => codeLine(line, i === part.current));
      return make("ol", { class: "listing", tabindex: "0" }, ...lines);
    }
    case "columns": {
      const columns = part.columns.map(({ title, lines }) =>
        make("section", {}, make("h3", {}, title), block({ kind: "listing", lines, current: null })));
      return make("div", { class: "columns" }, ...columns);
    }
    case "drawing":
      return make("figure", {}, make("h3", {}, part.title), drawing(part.title, part.size, part.strokes));
    case "logo":
      return make("img", { class: "logo", alt: "", src: `data:image/png;base64,${part.file}` }); // a JPEG passes too
    case "lens":
      return lens(part.colours, part.outlined);
  }
}

/** If it wraps, the rest hangs under its own indent. @param {string} line @param {boolean} isCurrent */
function codeLine(line, isCurrent) {
  const item = make("li", { "aria-current": String(isCurrent) }, line);
  item.style.setProperty("--hang", `${Math.min(line.length - line.trimStart().length + 2, 18)}ch`);
  return item;
}

/** Each run of calls stands under its routine's name. @param {string[][]} calls */
function trace(calls) {
  return make("dl", {}, ...calls.flatMap(([routine, call], i) => [
    ...(routine === calls[i - 1]?.[0] ? [] : [make("dt", {}, routine)]),
    make("dd", {}, call),
  ]));
}

/** @param {Colour[][]} colours @param {number[]} outlined */
function lens(colours, [left, high, width, height]) {
  const ZOOM = 24, canvas = make("canvas", { class: "lens", "aria-hidden": "true" });
  [canvas.width, canvas.height] = [ZOOM * colours[0].length, ZOOM * colours.length];
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  colours.forEach((line, y) => line.forEach((colour, x) => {
    pen.fillStyle = `rgb(${colour})`;
    pen.fillRect(ZOOM * x + 1, ZOOM * y + 1, ZOOM - 2, ZOOM - 2);
  }));
  Object.assign(pen, { strokeStyle: "#ff4696", lineWidth: 5 });
  pen.strokeRect(ZOOM * left, ZOOM * high, ZOOM * width, ZOOM * height);
  return canvas;
}

/** @param {string} title @param {number[]} size @param {Stroke[]} strokes */
function drawing(title, size, strokes) {
  const shapes = strokes.map(({ shape, at: [x, y, a, b], colour, text: words }) => {
    const ink = `rgb(${colour})`;
    if (shape === "line") return makeShape("line", { x1: x, y1: y, x2: a, y2: b, stroke: ink });
    if (shape === "box") return makeShape("rect", { x, y, width: a, height: b, fill: ink });
    return makeShape("text", { x, y, "font-size": 0.9 * a, fill: ink }, words ?? "");
  });
  return makeShape("svg", { viewBox: `0 0 ${size.join(" ")}`, role: "img", "aria-label": title }, ...shapes);
}
